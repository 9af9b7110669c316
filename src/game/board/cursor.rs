//! The cursor with which a keyboard or gamepad points at cells.

use bevy::prelude::*;

use super::cell_sprite::{CellSprite, GridPos, Layer, cell_centre};
use super::entity::Board;
use super::marks::Hinted;
use super::picking::BoardPicker;
use super::placement::BoardArea;
use super::pointer::{BoardInput, Gesture};
use super::view::View;
use crate::game::art::{Art, Drawing};
use crate::game::flow::GameSystems;
use crate::game::input::{Action, CursorAction, CursorArea, Focus};
use crate::rules::{Cell, Direction};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn).add_observer(go_to_hint).add_observer(take_action);
    app.add_systems(Update, show.in_set(GameSystems::UpdateUi));
}

/// The cell that the keyboard or gamepad points at. It is seen only while they are in use.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor(pub Cell);

/// On a [`BoardArea`]: past the board's edge the arrows do nothing, rather than reach the buttons.
#[derive(Component)]
pub(crate) struct ConfinesCursor;

/// On a board: its child that has the [`Cursor`].
#[derive(Component)]
struct BoardCursor(Entity);

fn spawn(added: On<Add, Board>, mut commands: Commands, boards: Query<&Board>) {
    let Ok(Board { size, .. }) = boards.get(added.entity) else { return };
    let middle = Cell::new(size.rows.div_ceil(2), size.columns.div_ceil(2));
    let frame = CellSprite::new(Art::of(Drawing::Cursor), Layer::Effect);
    let sprite = CellSprite { size: Vec2::splat(1.2), ..frame }.sprite(cell_centre(middle));
    let cursor = commands.spawn((Cursor(middle), sprite, Visibility::Hidden)).id();
    commands.entity(added.entity).add_child(cursor).insert(BoardCursor(cursor));
}

fn go_to_hint(
    hinted: On<Add, Hinted>,
    tiles: Query<(&GridPos, &ChildOf)>,
    boards: Query<&BoardCursor>,
    mut cursors: Query<&mut Cursor>,
) {
    if let Ok((&GridPos(cell), board)) = tiles.get(hinted.entity)
        && let Ok(mut cursor) = boards.get(board.0).and_then(|own| cursors.get_mut(own.0))
    {
        cursor.0 = cell;
    }
}

fn take_action(
    input: On<CursorAction>,
    mut commands: Commands,
    areas: Query<&BoardArea>,
    boards: Query<&BoardCursor>,
    picker: BoardPicker,
    mut cursors: Query<&mut Cursor>,
    mut views: Query<&mut View>,
) {
    let Ok(&BoardArea(board)) = areas.get(input.entity) else { return };
    let Ok(mut cursor) = boards.get(board).and_then(|own| cursors.get_mut(own.0)) else { return };
    let cell = cursor.0;
    let tile = picker.tile_at(board, cell_centre(cell));
    let mut send = |gesture| commands.trigger(BoardInput { board, gesture });
    match input.action {
        Action::Move(direction) => {
            cursor.0 = cell.step(direction).unwrap_or(cell);
            if let Ok(mut view) = views.get_mut(board) {
                view.reveal(Rect::from_center_size(cell_centre(cursor.0), Vec2::ZERO));
            }
        }
        Action::Highlight => send(Gesture::Highlight(tile)),
        Action::Confirm => {
            if let Some(tile) = tile {
                send(Gesture::Press(tile));
                send(Gesture::Tap(tile));
            }
            send(Gesture::Stroke { cell, first: true });
        }
        Action::Shortcut(_) | Action::View(_) | Action::Quit => {}
    }
}

fn show(
    areas: Query<(Entity, &BoardArea, &mut CursorArea, Has<ConfinesCursor>)>,
    boards: Query<(&Board, &View, &BoardCursor)>,
    mut cursors: Query<(&mut Cursor, &mut Transform, &mut Visibility)>,
    focus: Res<Focus>,
) {
    for (node, &BoardArea(board), mut area, is_confined) in areas {
        let Ok((Board { size, .. }, view, cursor)) = boards.get(board) else { continue };
        let Ok((mut cursor, mut at, mut visibility)) = cursors.get_mut(cursor.0) else { continue };
        // A pan takes the cursor along, so that it never picks a tile that is out of sight.
        let seen = view.nearest_in_sight(cell_centre(cursor.0));
        let row = (-seen.y as u8).clamp(1, size.rows);
        let column = (seen.x as u8).clamp(1, size.columns);
        let cell = Cell::new(row, column);
        cursor.0 = cell;
        at.set_if_neq(at.with_translation(cell_centre(cell).extend(at.translation.z)));
        let shown = if focus.is_on(node) { Visibility::Inherited } else { Visibility::Hidden };
        visibility.set_if_neq(shown);
        let is_open = |&way: &Direction| {
            is_confined || cell.step(way).is_some_and(|next| size.contains(next))
        };
        area.set_if_neq(CursorArea {
            can_go: Direction::ALL.into_iter().filter(is_open).collect(),
        });
    }
}
