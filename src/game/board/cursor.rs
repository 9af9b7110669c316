//! The cursor with which a keyboard or gamepad points at cells.

use bevy::prelude::*;

use super::pointer::Sight;
use super::{Board, BoardArea, Gesture, GridPos, Hinted, Layer, Part, spot};
use crate::game::flow::Frame;
use crate::game::input::{Focus, ReadControls, Steered, Steers};
use crate::game::theme::{Art, Drawing};
use crate::rules::{Cell, Direction};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn).add_observer(go_to_hint);
    app.add_systems(PreUpdate, steer.after(ReadControls));
    app.add_systems(Update, show.in_set(Frame::Show));
}

/// The cell that the keyboard or gamepad points at. It is seen only while they are in use.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor(pub Cell);

fn spawn(added: On<Add, Board>, mut commands: Commands, boards: Query<&Board>) {
    let Ok(Board { size, .. }) = boards.get(added.entity) else { return };
    let middle = Cell::new(size.rows.div_ceil(2), size.columns.div_ceil(2));
    let part =
        Part { size: Vec2::splat(1.2), ..Part::new(Art::of(Drawing::Cursor), Layer::Effect) };
    commands.spawn((
        Cursor(middle),
        part.sprite(spot(middle)),
        Visibility::Hidden,
        ChildOf(added.entity),
    ));
}

fn go_to_hint(hinted: On<Add, Hinted>, tiles: Query<&GridPos>, mut cursor: Single<&mut Cursor>) {
    cursor.0 = tiles.get(hinted.entity).map_or(cursor.0, |place| place.0);
}

fn steer(
    mut steering: MessageReader<Steered>,
    mut cursor: Single<&mut Cursor>,
    sight: Sight,
    mut gestures: MessageWriter<Gesture>,
) {
    for &steered in steering.read() {
        let cell = cursor.0;
        match steered {
            Steered::Go(direction) => cursor.0 = cell.step(direction).unwrap_or(cell),
            Steered::Peek => _ = gestures.write(Gesture::Peek(sight.tile_at(spot(cell)))),
            Steered::Confirm => {
                let click = sight
                    .tile_at(spot(cell))
                    .into_iter()
                    .flat_map(|tile| [Gesture::Press(tile), Gesture::Tap(tile)]);
                gestures.write_batch(click.chain([Gesture::Stroke { cell, first: true }]));
            }
        }
    }
}

fn show(
    cursor: Single<(&mut Cursor, &mut Transform, &mut Visibility)>,
    area: Single<(Entity, &mut Steers), With<BoardArea>>,
    board: Single<&Board>,
    focus: Res<Focus>,
) {
    let ((mut cursor, mut transform, mut visibility), (area, mut steers)) =
        (cursor.into_inner(), area.into_inner());
    let cell = Cell::new(
        cursor.0.row.clamp(1, board.size.rows),
        cursor.0.column.clamp(1, board.size.columns),
    );
    cursor.0 = cell;
    transform.translation = spot(cell).extend(transform.translation.z);
    visibility.set_if_neq(if focus.is_seen_on(area) {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
    let is_open =
        |&direction: &Direction| cell.step(direction).is_some_and(|next| board.size.contains(next));
    steers.set_if_neq(Steers { can_go: Direction::ALL.into_iter().filter(is_open).collect() });
}
