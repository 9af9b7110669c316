//! What every board shares: tiles on a grid, fitting the window, pointing, marks and motion.

mod cursor;
pub(super) mod effects;
mod fit;
mod floaters;
mod lay_out;
mod marks;
pub(super) mod motion;
mod parts;
mod pointer;

use bevy::prelude::*;

pub use cursor::Cursor;
pub(super) use fit::{Board, BoardArea, Fit, spot};
pub(super) use lay_out::Table;
pub(super) use marks::{Halo, Lit, unmark};
pub use marks::{Hinted, Selected};
pub use parts::{GridPos, Tile};
pub(super) use parts::{Layer, Part};
pub(super) use pointer::Gesture;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        cursor::plugin,
        effects::plugin,
        floaters::plugin,
        fit::plugin,
        marks::plugin,
        motion::plugin,
        pointer::plugin,
    ));
}
