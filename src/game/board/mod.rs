//! What every board shares: tiles on a grid, its place in the window, pointing, marks and motion.

mod cell_sprite;
mod commands;
mod cursor;
mod drag_pan;
mod effects;
mod entity;
mod fade;
mod floaters;
mod marks;
mod motion;
mod painting;
mod picking;
mod placement;
mod pointer;
mod streak;
mod travel;
mod view;
mod viewport;
mod zoom;
mod zoom_buttons;

use bevy::prelude::*;

pub(crate) use cell_sprite::{CellSprite, Layer, TileKind, cell_centre};
pub use cell_sprite::{GridPos, Tile};
pub(crate) use commands::BoardCommands;
pub(crate) use cursor::ConfinesCursor;
pub use cursor::Cursor;
pub(crate) use drag_pan::DragToPan;
pub(crate) use effects::{Beam, EffectCommands, Effects};
pub(crate) use entity::{Board, OnBoard};
pub(crate) use marks::{Halo, Highlighted, Unmark};
pub use marks::{Hinted, Selected};
pub(crate) use motion::{AnimationSpeed, Appear, Land, Pop, Pulse, Shake, Tween, Vanish, vanish};
pub(crate) use placement::BoardArea;
pub(crate) use pointer::{BoardInput, Gesture};
pub(crate) use streak::Streak;
pub(crate) use travel::{Track, Travel};

use painting::Painted;
use placement::Placement;
use view::View;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Board, View>();
    app.register_required_components::<Board, Placement>();
    app.register_required_components::<Board, Painted>();
    app.register_required_components::<Board, AnimationSpeed>();
    app.add_plugins((cursor::plugin, pointer::plugin, marks::plugin, placement::plugin));
    app.add_plugins((effects::plugin, floaters::plugin, motion::plugin, travel::plugin));
    app.add_plugins((drag_pan::plugin, viewport::plugin, zoom::plugin, zoom_buttons::plugin));
}
