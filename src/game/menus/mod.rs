//! The menus that open over a screen, one file or folder for each `Menu`. A race brings its own.

mod credits;
mod main_round;
mod pause;
mod result;
mod rules;
mod seed;
mod settings;
mod tiles;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((credits::plugin, pause::plugin, result::plugin, rules::plugin));
    app.add_plugins((seed::plugin, settings::plugin, tiles::plugin));
}
