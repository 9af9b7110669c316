//! The screens and menus that all modes share.

mod calendar;
mod campaign;
mod catalog;
mod count_up;
mod credits;
mod daily;
mod earlier_results;
mod endless;
mod free_play;
mod level_card;
mod levels;
mod my_levels;
mod open_file;
mod pack_tiles;
mod packs;
mod pause;
mod race;
mod race_boards;
mod records;
mod replays;
mod result;
mod rules;
mod run;
mod seed;
mod settings;
mod stars;
pub(super) mod thumbnail;
mod tiles;
mod title;
mod unfinished;
mod warnings;

use std::path::PathBuf;

use bevy::prelude::*;

pub(super) use catalog::CampaignFolder;
pub(super) use open_file::{LevelForPack, play_file};
pub(super) use race::begin_race;

use super::flow::{Screen, go};
use super::play::ModeInfo;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<catalog::VisitedPacks>();
    app.add_plugins((
        title::plugin,
        levels::plugin,
        (packs::plugin, pack_tiles::plugin, endless::plugin),
        free_play::plugin,
        race::plugin,
        calendar::plugin,
        records::plugin,
        replays::plugin,
        warnings::plugin,
    ));
    app.add_plugins((
        count_up::plugin,
        credits::plugin,
        open_file::plugin,
        pause::plugin,
        result::plugin,
        rules::plugin,
        seed::plugin,
        settings::plugin,
        stars::plugin,
        thumbnail::plugin,
        tiles::plugin,
    ));
}

/// The mode whose levels, free play, calendar or records are shown.
#[derive(Resource, Deref)]
struct SelectedMode(ModeInfo);

/// The folder or zip of the pack that is edited, or whose map is shown in place of the mode's.
/// Its tile set is read whenever this changes.
#[derive(Resource)]
pub(super) struct SelectedPack(pub(super) PathBuf);

/// A command that goes to a pack's map, or to its editor.
pub(super) fn show_pack(path: PathBuf, screen: Screen) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        world.insert_resource(SelectedPack(path.clone()));
        world.resource_mut::<catalog::VisitedPacks>().0.insert(path.clone());
        go(screen)(world);
    }
}

/// A command that goes to one of `mode`'s screens.
fn choose(mode: ModeInfo, screen: Screen) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        world.insert_resource(SelectedMode(mode));
        go(screen)(world);
    }
}
