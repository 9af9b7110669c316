//! The screens, one file or folder for each `Screen`. The editors and `play` bring their own.

mod calendar;
mod deleting;
mod free_play;
mod levels;
mod packs;
mod race;
mod records;
mod replays;
mod title;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, levels::plugin, packs::plugin, free_play::plugin));
    app.add_plugins((race::plugin, calendar::plugin, records::plugin, replays::plugin));
}
