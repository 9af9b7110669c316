//! Storing the main board's game after each move.

use std::time::Duration;

use bevy::prelude::*;

use super::{Clock, Help, MainBoard, Origin, Playable, Round, Session, results};
use crate::game::flow::{GameSystems, Menu};
use crate::game::persistence::SaveStore;
use crate::save::{Attempt, PlayDetails, Record};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, Recording.after(GameSystems::CheckEnd));
    let systems = (results::remember_help, results::count_game, store);
    app.add_systems(Update, systems.after(Recording).before(GameSystems::UpdateUi));
}

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    app.add_systems(Update, (record::<M>, results::keep_best::<M>).chain().in_set(Recording));
}

/// The systems that each mode has its own copy of.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Recording;

/// On the main board: its game as it was last stored.
#[derive(Component)]
pub(crate) struct LatestRecord {
    pub(crate) record: Record,
    /// Whether it is saved and counted. A deal that was only looked at sets no saved game aside.
    pub(super) is_kept: bool,
    played: Duration,
}

/// A crash gives back at most this much of the clock.
const EVERY: Duration = Duration::from_secs(5);

fn record<M: Playable>(
    mut commands: Commands,
    board: Single<
        (Entity, Ref<Session<M>>, Ref<Help>, &Round, &Clock, Option<&LatestRecord>),
        With<MainBoard>,
    >,
    (menu, exits): (Res<State<Menu>>, MessageReader<AppExit>),
) {
    let (board, session, help, round, clock, latest) = board.into_inner();
    let is_old = latest.is_none_or(|latest| {
        clock.left().is_some() && clock.played - latest.played >= EVERY
            || clock.has_run_out() != latest.record.details().timed_out
    });
    if !(is_old
        || session.is_changed()
        || help.is_changed()
        || menu.is_changed()
        || !exits.is_empty())
    {
        return;
    }
    let earlier = latest.map(|latest| &latest.record).or(round.record.as_deref());
    let facts = PlayDetails {
        origin: round.origin.stored().unwrap_or_default(),
        level_id: round.level_id,
        attempt: earlier.map_or_else(|| Attempt(rand::random()), |record| record.details().attempt),
        played: clock.played_with(session.game().time_earned()),
        timed_out: clock.has_run_out(),
        relaxed: help.relaxed,
        hints: help.hints,
        used_undo: help.used_undo,
        saw_verdict: help.saw_verdict,
        helped_before: help.helped_before,
    };
    let record = Record::of::<M>(&round.level, round.seed, &session, facts);
    let is_begun = !session.actions().is_empty()
        || help.hints > 0
        || matches!(round.origin, Origin::Run(run) if run.stage > 0);
    let is_kept = is_begun && round.is_played() && round.origin.stored().is_some();
    commands.entity(board).insert(LatestRecord { record, is_kept, played: clock.played });
}

fn store(latest: Single<&LatestRecord, Changed<LatestRecord>>, saves: Res<SaveStore>) {
    if latest.is_kept && !latest.record.is_finished() {
        saves.save_game(latest.record.clone());
    }
}
