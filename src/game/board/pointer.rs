//! Turning a mouse or a finger into gestures on tiles.
//!
//! It reads the pointer's own stream, since Bevy's picking looks only once a frame at what lies
//! under the pointer: of two clicks in one frame, the first would land on the second's tile.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::picking::PickingSystems;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;

use super::marks::Pointed;
use super::motion::{Land, Tween};
use super::{Board, Fit, Tile, unmark};
use crate::game::input::Modal;
use crate::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Gesture>();
    app.add_systems(
        PreUpdate,
        read_pointer.after(PickingSystems::Input).before(PickingSystems::Hover),
    );
}

/// What the player did on the board. Tiles are those that were seen there, moving or not.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    Press(Entity),
    /// Pressed and let go with no drag between.
    Tap(Entity),
    /// Pulled towards a neighbour, if there is one that way.
    Drag {
        tile: Entity,
        onto: Option<Entity>,
    },
    /// A right click, on a tile or beside all of them.
    Peek(Option<Entity>),
    /// The pointer is down on a cell, whatever it holds. `first` begins a stroke.
    Stroke {
        cell: Cell,
        first: bool,
    },
}

/// How far, in cells, the pointer goes before a press is a drag.
const DRAG: f32 = 0.4;
/// A finger has no right button, so it stays down this long instead.
const LONG_PRESS: Duration = Duration::from_millis(450);

#[derive(SystemParam)]
pub(super) struct Sight<'w, 's> {
    board: Query<'w, 's, (&'static Board, &'static Fit)>,
    tiles: Query<'w, 's, (Entity, &'static Transform), With<Tile>>,
    modals: Query<'w, 's, (), With<Modal>>,
}

impl Sight<'_, '_> {
    fn cell_at(&self, spot: Vec2) -> Option<Cell> {
        let cell = Cell::new((-spot.y).round() as u8, spot.x.round() as u8);
        self.board.single().ok()?.0.size.contains(cell).then_some(cell)
    }

    pub(super) fn tile_at(&self, spot: Vec2) -> Option<Entity> {
        self.cell_at(spot)?;
        let away = |transform: &Transform| (transform.translation.xy() - spot).abs().max_element();
        let near = self.tiles.iter().filter(|(_, transform)| away(transform) <= 0.5);
        near.min_by(|a, b| away(a.1).total_cmp(&away(b.1))).map(|(tile, _)| tile)
    }
}

/// The primary button, while it is down.
struct Hold {
    since: Duration,
    from: Vec2,
    cell: Option<Cell>,
    /// Until it is dragged.
    tile: Option<Entity>,
}

fn read_pointer(
    mut commands: Commands,
    mut inputs: MessageReader<PointerInput>,
    mut gestures: MessageWriter<Gesture>,
    sight: Sight,
    time: Res<Time<Real>>,
    mut held: Local<Option<Hold>>,
) {
    let Some((_, fit)) = sight.board.single().ok().filter(|_| sight.modals.is_empty()) else {
        *held = None;
        return inputs.clear();
    };
    let mut last = None;
    for input in inputs.read() {
        let spot = fit.to_board(input.location.position);
        last = Some(spot);
        match (input.action, &mut *held) {
            (PointerAction::Press(PointerButton::Primary), _) => {
                let hold = held.insert(Hold {
                    since: time.elapsed(),
                    from: spot,
                    cell: sight.cell_at(spot),
                    tile: sight.tile_at(spot),
                });
                gestures.write_batch(hold.tile.map(Gesture::Press));
                hold.tile
                    .into_iter()
                    .for_each(|tile| _ = commands.entity(tile).try_insert(Tween::new(Land)));
                gestures.write_batch(hold.cell.map(|cell| Gesture::Stroke { cell, first: true }));
            }
            (PointerAction::Press(PointerButton::Secondary), _) => {
                gestures.write(Gesture::Peek(sight.tile_at(spot)));
            }
            (PointerAction::Move { .. }, Some(hold)) => {
                let pull = spot - hold.from;
                if let Some(tile) = hold.tile.take_if(|_| pull.abs().max_element() > DRAG) {
                    let way =
                        if pull.x.abs() > pull.y.abs() { Vec2::X } else { Vec2::Y } * pull.signum();
                    gestures.write(Gesture::Drag { tile, onto: sight.tile_at(hold.from + way) });
                }
                if let Some(cell) =
                    sight.cell_at(spot).filter(|&cell| hold.cell.is_some_and(|last| last != cell))
                {
                    hold.cell = Some(cell);
                    gestures.write(Gesture::Stroke { cell, first: false });
                }
            }
            (PointerAction::Release(PointerButton::Primary), _) => {
                let Some(Hold { since, tile: Some(tile), .. }) = held.take() else { continue };
                gestures.write(Gesture::Tap(tile));
                if input.pointer_id.is_touch() && time.elapsed() - since >= LONG_PRESS {
                    gestures.write(Gesture::Peek(Some(tile)));
                }
            }
            (PointerAction::Cancel, _) => *held = None,
            _ => {}
        }
    }
    if let Some(spot) = last {
        commands.queue(unmark::<Pointed>);
        if let Some(tile) = sight.tile_at(spot) {
            commands.entity(tile).try_insert(Pointed);
        }
    }
}
