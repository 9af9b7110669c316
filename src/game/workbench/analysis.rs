//! Finding out about the level in the background, afresh after each change.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::document::LevelDocument;
use crate::game::flow::{GameSystems, Screen};
use crate::game::jobs::Job;
use crate::game::play::Modes;
use crate::game::theme::binding;
use crate::rating::{Detail, Finding, PuzzleEffort, Rating, Trial, check};
use crate::rules::{Cancel, Deal, Kind, Speed};
use crate::{Level, Player, Seed, Tally};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>().add_plugins(binding::plugin::<Analysis>);
    app.add_systems(OnEnter(Screen::Workbench), |mut analysis: ResMut<Analysis>| {
        *analysis = default()
    });
    app.add_systems(
        Update,
        start_over.in_set(GameSystems::UpdateEntities).run_if(in_state(Screen::Workbench)),
    );
}

/// How many games each bot plays, as `duilian rate` does unless told otherwise.
const PLAYS: u32 = 1000;
/// A batch ends after this long, so that figures come soon and the work can be called off.
const BATCH: Duration = Duration::from_millis(100);

/// What is known so far. All of it is about the present draft.
#[derive(Resource, Default)]
pub(super) struct Analysis {
    subject: Option<AnalysedDeal>,
    /// What the `?` cells were dealt, and whether it can be won.
    pub(super) deal: Option<Deal<Vec<Kind>>>,
    pub(super) rating: Option<Rating>,
    pub(super) findings: Vec<Finding>,
}

#[derive(Clone)]
struct AnalysedDeal {
    level: Arc<Level>,
    seed: Seed,
    pace: Speed,
}

#[derive(Component)]
struct AnalysisJob;

fn work(job: Job) -> impl Bundle {
    (job, AnalysisJob, DespawnOnExit(Screen::Workbench))
}

fn start_over(
    mut commands: Commands,
    (document, modes): (Res<LevelDocument>, Res<Modes>),
    mut analysis: ResMut<Analysis>,
    jobs: Query<Entity, With<AnalysisJob>>,
) {
    let &LevelDocument { seed, pace, .. } = &*document;
    let subject = document.level.clone().ok().map(|level| AnalysedDeal { level, seed, pace });
    let identity =
        |subject: &AnalysedDeal| (Arc::as_ptr(&subject.level), subject.seed, subject.pace);
    if subject.as_ref().map(identity) == analysis.subject.as_ref().map(identity) {
        return;
    }
    for job in jobs {
        commands.entity(job).despawn();
    }
    *analysis = Analysis { subject: subject.clone(), ..default() };
    let Some(AnalysedDeal { level, .. }) = subject else { return };
    analysis.rating = Some(Rating::new(&level));
    // Jobs start in this order, and the typical player's figures are those that the author waits for.
    let trial = Trial::new(&level, seed).at_speed(pace);
    commands.spawn(work(batch(trial.clone(), Player::Typical, 0)));
    if let Some(&mode) = modes.named(document.draft.mode()) {
        let level = level.clone();
        commands.spawn(work(Job::new(move |cancel| (mode.deal)(&level, seed, cancel), take_deal)));
    }
    for player in [Player::Casual, Player::Random, Player::Expert] {
        commands.spawn(work(batch(trial.clone(), player, 0)));
    }
    commands
        .spawn(work(Job::new(move |cancel| PuzzleEffort::of(&level, seed, cancel), take_thought)));
}

fn take_thought(In(thought): In<Option<PuzzleEffort>>, mut analysis: ResMut<Analysis>) {
    if let Some(rating) = &mut analysis.rating {
        rating.set_puzzle_effort(thought);
    }
}

fn take_deal(In(deal): In<Option<Deal<Vec<Kind>>>>, mut analysis: ResMut<Analysis>) {
    analysis.deal = deal;
}

struct Batch {
    trial: Trial,
    player: Player,
    first: u32,
    tally: Tally,
}

fn batch(trial: Trial, player: Player, first: u32) -> Job {
    // Only the typical player's games give the chart and the heat.
    let detail = if player == Player::Typical { Detail::Full } else { Detail::Outcome };
    let play = move |cancel: &Cancel| {
        let tally = trial.clone().until(cancel).play_for(BATCH, player, first..PLAYS, detail);
        Batch { trial, player, first, tally }
    };
    Job::new(play, take_batch)
}

fn take_batch(
    In(Batch { trial, player, first, tally }): In<Batch>,
    mut commands: Commands,
    mut analysis: ResMut<Analysis>,
) {
    let Analysis { subject: Some(subject), rating: Some(rating), .. } = &mut *analysis else {
        return;
    };
    let next = first + tally.plays() as u32;
    rating.add(player, tally);
    if next < PLAYS {
        commands.spawn(work(batch(trial, player, next)));
    }
    // Checking cannot be cut into batches, so it waits until the slowest bot has given a figure.
    if first == 0 && player == Player::Expert {
        let level = subject.level.clone();
        commands.spawn(work(Job::new(move |cancel| check(&level, cancel, |_| {}), take_findings)));
    }
}

fn take_findings(In(findings): In<Vec<Finding>>, mut analysis: ResMut<Analysis>) {
    analysis.findings = findings;
}
