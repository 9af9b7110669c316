//! New levels for the pack: generated, blank, copied, or opened from elsewhere.

use bevy::prelude::*;

use super::document::{Editing, PackDocument, change};
use super::tuning::TargetWins;
use crate::game::flow::Screen;
use crate::game::input::Shortcut;
use crate::game::jobs::Job;
use crate::game::play::Modes;
use crate::game::screens::LevelForPack;
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, Toast, palette, say};
use crate::generate::{Taken, tuned};
use crate::level::{Draft, content_of};
use crate::rating::WinRate;
use crate::{Level, Seed};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|opened: On<LevelForPack>, mut commands: Commands| {
        let level = opened.0.clone();
        commands.queue(move |world: &mut World| add(world, level.name(), level.text()));
    });
    app.add_systems(Update, show_generating.in_set(Editing));
}

#[derive(Component)]
struct Generating;

#[derive(Component)]
struct GeneratingLabel;

pub(super) fn buttons(bar: &mut ChildSpawnerCommands, modes: &Modes) {
    let mut keys = ('1'..='9').map(Shortcut::Key).chain(std::iter::repeat(Shortcut::None));
    bar.spawn((SMALL.text(say!("pack-generate")), ONE_LINE));
    for (mode, key) in modes.0.iter().zip(&mut keys) {
        bar.spawn(button((mode.profile.name)(), key, add_generated(mode.profile.word)));
    }
    let gap = Node { margin: UiRect::left(px(12)), ..default() };
    bar.spawn((SMALL.text(say!("pack-blank")), ONE_LINE, gap));
    for (mode, key) in modes.0.iter().zip(&mut keys) {
        let template = Draft::template(mode.profile.word).unwrap_or_default();
        bar.spawn(button((mode.profile.name)(), key, move |world| add(world, "level", template)));
    }
    bar.spawn((GeneratingLabel, SMALL.coloured(palette::GOLD).text(""), ONE_LINE));
}

fn show_generating(
    mut label: Single<&mut Phrase, With<GeneratingLabel>>,
    jobs: Query<(), With<Generating>>,
) {
    label.set_if_neq(if jobs.is_empty() { Phrase::default() } else { say!("endless-making") });
}

/// Puts a level after the selected one, and selects it.
fn add(world: &mut World, name: &str, text: &str) {
    change(world, |pack, selected, writes| pack.add(selected, name, text.into(), writes));
}

fn add_generated(mode: &'static str) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        let wins = WinRate::percent(world.resource::<TargetWins>().one);
        let pack = &world.resource::<PackDocument>().pack;
        let pace = pack.pace();
        let mut taken = Taken::default();
        pack.levels().for_each(|level| taken.add(level));
        let job =
            Job::new(move |cancel| tuned(taken, mode, wins, pace, Seed::fresh(), cancel), take);
        world.spawn((Generating, job, DespawnOnExit(Screen::PackEditor)));
    }
}

fn take(In(text): In<Option<String>>, world: &mut World) {
    match text.and_then(|text| Level::parse("level.ron", text).ok()) {
        Some(level) => add(world, level.name(), level.text()),
        None => world.trigger(Toast(say!("pack-not-generated"))),
    }
}

/// The copy of "Pond" is called "Pond 2", or has the next number that is free.
pub(super) fn copy_selected(world: &mut World) {
    let document = world.resource::<PackDocument>();
    let Some(entry) = document.entry(document.selected).cloned() else { return };
    change(world, |pack, selected, writes| {
        let (level, mut draft) =
            (entry.level?, Draft::parse(&entry.file, &content_of(&entry.file)?)?);
        let stem = shortened(
            level.name().trim_end_matches(|it: char| it.is_ascii_digit() || it == ' '),
            40,
        );
        let mut names = (2..).map(|number: u32| format!("{stem} {number}").trim().to_owned());
        let name = names.find(|name| pack.levels().all(|it| it.name() != name)).unwrap_or_default();
        draft.set_line("name", &name);
        pack.add(selected, &stem, draft.to_bytes(), writes)
    });
}
