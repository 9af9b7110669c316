//! The list of saved replays, with the unfinished games after them.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use jiff::ZonedDateTime;

use super::unfinished;
use crate::game::flow::{Screen, go};
use crate::game::input::Shortcut;
use crate::game::jobs::{Answer, Job};
use crate::game::persistence::SaveStore;
use crate::game::play::{Modes, Round};
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, Toast, grouped, say};
use crate::level::printable_path;
use crate::rules::Cancel;
use crate::save::{FileError, Record, replays};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Replays), spawn);
}

fn spawn(mut commands: Commands, saves: Res<SaveStore>, modes: Res<Modes>) {
    let (files, width) = (replays(&saves.home), px(640));
    let (folder, modes) = (saves.home.replays(), Modes(modes.0.clone()));
    let page =
        Node { padding: UiRect::vertical(px(20)), align_items: AlignItems::Center, ..column(14.0) };
    commands.spawn((full(page), DespawnOnExit(Screen::Replays))).with_children(|page| {
        page.spawn(page_heading(say!("replays"), width, go(Screen::Title)));
        let words = if files.is_empty() {
            say!("replays-none")
        } else {
            say!("replays-folder", folder = folder.as_path())
        };
        page.spawn((BODY.text(words), WRAPPED, Node { width, ..default() }));
        page.spawn(open_button());
        scrolling(page, width, 8.0, |list| {
            let read = move |cancel: &Cancel| {
                let files = files.into_iter().take_while(|_| !cancel.is_cancelled());
                Vec::from_iter(files.map(|file| (label(&file, &modes), file)))
            };
            let saved = list.spawn(Node { flex_shrink: 0.0, ..column(8.0) }).id();
            list.commands().spawn(Job::child_of(saved, read, fill));
            unfinished::section(list, &saves.home);
        });
    });
}

fn fill((In(list), In(labelled)): Answer<Vec<(Phrase, PathBuf)>>, mut commands: Commands) {
    for (label, file) in labelled {
        let open = move |world: &mut World| {
            let file = file.clone();
            let job = Job::new(move |_| Record::open(&file), watch);
            world.spawn((job, DespawnOnExit(Screen::Replays)));
        };
        commands.spawn((button(label, Shortcut::None, open), ChildOf(list)));
    }
}

/// The game's mode, level and score, and when it was saved.
/// A file that is damaged, or that the player has renamed, goes by its own name.
fn label(file: &Path, modes: &Modes) -> Phrase {
    let stem = printable_path(file.file_stem().unwrap_or_default());
    let record = Record::open(file).ok().filter(|it| stem.contains(&format!("-{}", it.seed())));
    let game = record.and_then(|record| {
        let mode = (modes.named(record.level().mode())?.profile.name)();
        let score = grouped(record.outcome().score.0);
        Some(say!("replay-of", mode = mode, level = Round::resumed(record).name(18), score = score))
    });
    let saved = file.metadata().and_then(|facts| facts.modified()).ok();
    let saved = saved.and_then(|time| ZonedDateTime::try_from(time).ok());
    let saved = saved.map(|time| time.strftime("%F %R").to_string()).unwrap_or_default();
    say!("side-by-side", first = game.unwrap_or(shortened(&stem, 44).into()), second = saved)
}

fn watch(In(opened): In<Result<Record, FileError>>, world: &mut World) {
    match opened {
        Ok(record) => Round::replay(record).begin(world),
        Err(error) => world.trigger(Toast(error.to_string().into())),
    }
}
