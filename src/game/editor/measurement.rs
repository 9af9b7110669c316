//! Rating a level in the background. Games are played in batches, so rough figures come at once and
//! then get more exact.

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use crate::game::jobs::{Done, job};
use crate::jobs::{FindMoveLimits, MeasurePuzzle, PlayGames};
use crate::level::Level;
use crate::rating::{Detail, MoveLimits, PuzzleEffort, Rating, Tally, Trial, Tuner};
use crate::rules::{Player, Seed, Speed};

/// A batch of games ends after this long, so that the work can be shown and called off.
const BATCH: Duration = Duration::from_millis(100);

/// What is known of one level so far. The jobs that add to it are its entity's children.
#[derive(Component)]
pub(super) struct Measurement {
    pub(super) level: Arc<Level>,
    pub(super) seed: Seed,
    pub(super) pace: Speed,
    pub(super) rating: Rating,
    pub(super) is_puzzle: bool,
    trial: Trial,
    /// How many games each bot plays.
    plays: u32,
}

impl Measurement {
    pub(super) fn new(level: Arc<Level>, seed: Seed, pace: Speed, plays: u32) -> Self {
        let trial = Trial::new(&level, seed).at_speed(pace);
        Self { rating: Rating::new(&level), level, seed, pace, is_puzzle: false, trial, plays }
    }

    /// A job that has a bot play its next batch of games, and so on until it has played all.
    pub(super) fn games(&self, player: Player, detail: Detail) -> impl Bundle + use<> {
        let games = self.played_by(player)..self.plays;
        let request = PlayGames { trial: self.trial.clone(), player, games, detail, time: BATCH };
        (job(request, take_games), Batch { player, detail })
    }

    /// A job that finds how hard the level is as a puzzle, if it is one.
    pub(super) fn puzzle_effort(&self) -> impl Bundle + use<> {
        job(MeasurePuzzle { level: self.level.clone(), seed: self.seed }, take_puzzle_effort)
    }

    /// A job that corrects the suggested moves, if any are suggested. It plays the same games as
    /// the button Tune does.
    fn move_limits(&self) -> Option<impl Bundle + use<>> {
        let tightest_limit = self.rating.tightest_limit()?;
        let tuner = Tuner { speed: self.pace, ..Tuner::QUICK };
        let request = FindMoveLimits { level: self.level.clone(), tightest_limit, tuner };
        Some(job(request, take_move_limits))
    }

    fn played_by(&self, player: Player) -> u32 {
        self.rating.tally(player).map_or(0, |tally| tally.plays() as u32)
    }
}

/// On a job that plays a batch of games: which bot plays, and how much it records.
#[derive(Component, Clone, Copy)]
struct Batch {
    player: Player,
    detail: Detail,
}

fn take_games(
    mut done: On<Done<Tally>>,
    mut commands: Commands,
    batches: Query<&Batch>,
    mut measurements: Query<&mut Measurement>,
) {
    let Ok(&Batch { player, detail }) = batches.get(done.entity) else { return };
    let Ok(mut measurement) = measurements.get_mut(done.owner) else { return };
    measurement.rating.add(player, mem::take(&mut done.answer));
    if measurement.played_by(player) < measurement.plays {
        commands.spawn((measurement.games(player, detail), ChildOf(done.owner)));
    } else if detail == Detail::Full
        && let Some(job) = measurement.move_limits()
    {
        commands.spawn((job, ChildOf(done.owner)));
    }
}

fn take_move_limits(done: On<Done<Option<MoveLimits>>>, mut measurements: Query<&mut Measurement>) {
    if let Ok(mut measurement) = measurements.get_mut(done.owner) {
        measurement.rating.set_move_limits(done.answer);
    }
}

fn take_puzzle_effort(
    done: On<Done<Option<PuzzleEffort>>>,
    mut measurements: Query<&mut Measurement>,
) {
    if let Ok(mut measurement) = measurements.get_mut(done.owner) {
        measurement.is_puzzle = done.answer.is_some();
        measurement.rating.set_puzzle_effort(done.answer);
    }
}
