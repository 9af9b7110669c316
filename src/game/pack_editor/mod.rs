//! The editor of a pack: its levels in order, their curve of difficulty, and tools to change both.

mod adding;
mod curve;
mod document;
mod figures;
mod list;
mod pace;
mod page;
mod selection;
mod tile_set;
mod tuning;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((document::plugin, page::plugin, list::plugin, curve::plugin));
    app.add_plugins((selection::plugin, adding::plugin, figures::plugin, tuning::plugin));
}
