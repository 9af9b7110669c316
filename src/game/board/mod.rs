//! What every board shares: tiles on a grid, its place in the window, pointing, marks and motion.

mod cell_sprite;
mod commands;
mod cursor;
mod drag_pan;
mod effect_motion;
mod effects;
mod entity;
mod faces;
mod floaters;
mod marks;
mod motion;
mod orientation;
mod painting;
mod picking;
mod placement;
mod pointer;
mod streak;
mod travel;
mod tray;
mod view;
mod viewport;
mod zoom;
mod zoom_buttons;

use bevy::prelude::*;

pub(crate) use cell_sprite::{CellSprite, Layer, TileFace, TileKind, cell_centre};
pub use cell_sprite::{GridPos, Tile};
pub(crate) use commands::BoardCommands;
pub use cursor::Cursor;
pub(crate) use cursor::{ConfinesCursor, PutCursor};
pub(crate) use drag_pan::DragToPan;
pub(crate) use effects::{Beam, EffectCommands, Effects};
pub(crate) use entity::{Board, CellNames, OnBoard};
pub(crate) use faces::FACE_BOTTOM;
pub(crate) use marks::{Halo, Highlighted, Unmark};
pub use marks::{Hinted, Selected};
pub(crate) use motion::{
    AnimationSpeed, Appear, Flip, Jolt, Land, Pulse, Shake, Tween, Vanish, vanish,
};
pub(crate) use orientation::{MayTurn, Orientation};
pub(crate) use placement::{BoardArea, Placement};
pub(crate) use pointer::{BoardInput, Gesture};
pub(crate) use streak::Streak;
pub(crate) use travel::{Track, Travel};
pub(crate) use view::View;
pub(crate) use zoom_buttons::Miniature;

use painting::Painted;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Board, View>();
    app.register_required_components::<Board, Placement>();
    app.register_required_components::<Board, Orientation>();
    app.register_required_components::<Board, Painted>();
    app.register_required_components::<Board, AnimationSpeed>();
    app.add_plugins((cursor::plugin, pointer::plugin, marks::plugin, placement::plugin));
    app.add_plugins((
        tray::plugin,
        faces::plugin,
        effects::plugin,
        floaters::plugin,
        motion::plugin,
        travel::plugin,
    ));
    app.add_plugins((drag_pan::plugin, viewport::plugin, zoom::plugin, zoom_buttons::plugin));
}
