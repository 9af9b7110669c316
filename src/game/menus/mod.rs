//! The menus that open over a screen, one file or folder for each `Menu`. A race brings its own.

mod backup;
mod controls;
mod create;
mod credits;
mod main_round;
mod pause;
mod result;
mod rewards;
mod rules;
mod seed;
mod settings;
mod tiles;
mod ways;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((credits::plugin, pause::plugin, result::plugin, rules::plugin));
    app.add_plugins((controls::plugin, create::plugin, rewards::plugin, ways::plugin));
    app.add_plugins((backup::plugin, seed::plugin, settings::plugin, tiles::plugin));
}
