//! Measuring each level in the background, one after another.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::document::{Editing, Figures, PackDocument};
use crate::game::flow::Screen;
use crate::game::jobs::Job;
use crate::game::theme::{Phrase, say};
use crate::level::Fingerprint;
use crate::rating::{Detail, PuzzleEffort, Rating, Trial, Tuner, parts_of};
use crate::rules::{Cancel, Speed};
use crate::{Level, Player, Tally};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, measure_next.in_set(Editing));
}

/// The figures of a level that is slow to play are shown after this long, and then sharpen.
const BATCH: Duration = Duration::from_millis(400);

#[derive(Component)]
struct Measuring;

/// The games of one level so far.
struct Measurement {
    key: Fingerprint,
    level: Arc<Level>,
    pace: Speed,
    trial: Trial,
    tally: Tally,
}

fn measure_next(
    mut commands: Commands,
    document: Res<PackDocument>,
    jobs: Query<(), With<Measuring>>,
) {
    let selected_first = document.levels.get(document.selected).into_iter().chain(&document.levels);
    let mut unknown = selected_first
        .filter_map(|(entry, key)| entry.level.as_ref().ok().zip(*key))
        .filter(|(_, key)| !document.figures.get(key).is_some_and(|figures| figures.is_final));
    if let Some((level, key)) = unknown.next().filter(|_| jobs.is_empty()) {
        let pace = document.pack.pace();
        let trial = Trial::new(level, Tuner::QUICK.seed).at_speed(pace);
        let tally = Tally::default();
        commands.spawn(next_batch(Measurement { key, level: level.clone(), pace, trial, tally }));
    }
}

fn next_batch(mut measurement: Measurement) -> impl Bundle {
    let work = move |cancel: &Cancel| {
        let figures = measurement.play_on(cancel);
        (measurement, figures)
    };
    (Measuring, Job::new(work, take_figures), DespawnOnExit(Screen::PackEditor))
}

impl Measurement {
    fn play_on(&mut self, cancel: &Cancel) -> Figures {
        let Tuner { seed, plays, .. } = Tuner::QUICK;
        let games = self.tally.plays() as u32..plays;
        let trial = self.trial.clone().until(cancel);
        self.tally.merge(trial.play_for(BATCH, Player::Typical, games, Detail::Outcome));
        let is_final = self.tally.plays() == u64::from(plays);
        let thought = if is_final { PuzzleEffort::of(&self.level, seed, cancel) } else { None };
        let mut rating = Rating::new(&self.level);
        rating.add(Player::Typical, self.tally.clone());
        rating.set_puzzle_effort(thought);
        Figures {
            wins: self.tally.win_rate(),
            difficulty: rating.difficulty(),
            is_puzzle: thought.is_some(),
            is_final,
        }
    }
}

fn take_figures(
    In(answer): In<(Measurement, Figures)>,
    mut commands: Commands,
    mut document: ResMut<PackDocument>,
) {
    let (measurement, figures) = answer;
    if measurement.pace != document.pack.pace() {
        return;
    }
    document.figures.insert(measurement.key, figures);
    if !figures.is_final {
        commands.spawn(next_batch(measurement));
    }
}

/// The figures of the level at `index`, in words.
pub(super) fn describe(document: &PackDocument, index: usize) -> Phrase {
    let Some(Figures { wins, difficulty, is_puzzle, .. }) = document.figures_of(index) else {
        let is_broken = document.entry(index).is_some_and(|entry| entry.level.is_err());
        return if is_broken { say!("pack-level-broken") } else { "…".into() };
    };
    let wins = if is_puzzle {
        say!("pack-puzzle")
    } else {
        say!("pack-wins", percent = parts_of(100, wins))
    };
    match difficulty {
        Some(it) => {
            say!("side-by-side", first = wins, second = say!("difficulty", level = u32::from(it)))
        }
        None => wins,
    }
}
