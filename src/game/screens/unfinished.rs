//! The list of unfinished games, among them those that another game on their board has set aside.

use std::path::PathBuf;

use bevy::prelude::*;

use super::catalog::Catalog;
use super::{SelectedMode, SelectedPack};
use crate::game::flow::{Screen, go};
use crate::game::input::Shortcut;
use crate::game::jobs::{Answer, Job};
use crate::game::play::{ModeInfo, Modes, Round};
use crate::game::theme::widgets::*;
use crate::game::theme::{Toast, say};
use crate::rules::Cancel;
use crate::save::{Home, UnfinishedGame, unfinished_games};

/// A part of a list, which stays empty if every game is finished.
pub(super) fn section(list: &mut ChildSpawnerCommands, home: &Home) {
    let section = list.spawn(Node { flex_shrink: 0.0, ..column(8.0) }).id();
    let home = home.clone();
    let read = move |cancel: &Cancel| {
        unfinished_games(&home).take_while(|_| !cancel.is_cancelled()).collect()
    };
    list.commands().spawn(Job::child_of(section, read, fill));
}

fn fill(
    (In(section), In(games)): Answer<Vec<UnfinishedGame>>,
    mut commands: Commands,
    modes: Res<Modes>,
) {
    commands.entity(section).with_children(|section| {
        let mut last_heading = None;
        for unfinished in games {
            if last_heading.replace(unfinished.is_set_aside) != Some(unfinished.is_set_aside) {
                let heading = match unfinished.is_set_aside {
                    true => say!("games-set-aside"),
                    false => say!("unfinished-games"),
                };
                section.spawn(NAME.text(heading));
            }
            if let Some(&mode) = modes.named(unfinished.game.level().mode()) {
                section.spawn(row(8.0)).with_children(|line| spawn_line(line, unfinished, mode));
            }
        }
    });
}

fn spawn_line(line: &mut ChildSpawnerCommands, unfinished: UnfinishedGame, mode: ModeInfo) {
    let game = &unfinished.game;
    let label = say!(
        "unfinished-game",
        level = Round::resumed(game.clone()).name(18),
        seed = game.seed().to_string(),
        moves = game.turn().0,
    );
    let set_aside = unfinished.is_set_aside.then(|| unfinished.file.clone());
    let press = move |world: &mut World| {
        _ = world.run_system_cached_with(resume, (unfinished.clone(), mode));
    };
    line.spawn(growing(grid(1, 0.0))).with_child(button(label, Shortcut::None, press));
    if let Some(file) = set_aside {
        let press = move |world: &mut World| ask_to_delete(world, file.clone());
        line.spawn(button(say!("delete"), Shortcut::None, press));
    }
}

fn resume(
    (In(unfinished), In(mode)): (In<UnfinishedGame>, In<ModeInfo>),
    mut commands: Commands,
    catalog: Catalog,
) {
    let round = catalog.round_of(unfinished.game, &catalog.campaign(mode.profile.word));
    commands.queue(move |world: &mut World| {
        select_map_of(&round, mode, world);
        if unfinished.is_set_aside { round.begin(world) } else { round.begin_or_resume(world) }
    });
}

/// Has leaving a resumed round lead to the map that its level is on.
pub(super) fn select_map_of(round: &Round, mode: ModeInfo, world: &mut World) {
    world.insert_resource(SelectedMode(mode));
    if let Some(playlist) = round.pack() {
        world.insert_resource(SelectedPack(playlist.pack.path().into()));
    }
}

#[derive(Component)]
struct Question;

fn ask_to_delete(world: &mut World, file: PathBuf) {
    let delete = move |world: &mut World| {
        if let Err(error) = std::fs::remove_file(&file) {
            world.trigger(Toast(say!("game-not-deleted", cause = error.to_string())));
        }
        go(Screen::Replays)(world);
    };
    let lifetime = (Question, DespawnOnExit(Screen::Replays));
    dialog(&mut world.commands(), lifetime, say!("delete-game-question"), |sheet| {
        sheet.spawn(main_button(say!("cancel"), Shortcut::Escape, close::<Question>));
        sheet.spawn(button(say!("delete"), Shortcut::None, delete));
    });
    world.flush();
}
