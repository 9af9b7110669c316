//! The screens and menus that all modes share.

mod levels;
mod pause;
mod result;
mod shelf;
mod title;

use bevy::prelude::*;

pub(super) use shelf::Folders;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, levels::plugin, pause::plugin, result::plugin));
}
