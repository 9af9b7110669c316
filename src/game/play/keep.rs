//! Storing the game in hand after each move, and its result when it is won.

use std::time::Duration;

use bevy::prelude::*;

use super::session::moved_on;
use super::standing::Help;
use super::{Clock, Origin, Pilot, Playable, Round, Session};
use crate::Status;
use crate::game::flow::{Frame, Menu};
use crate::game::kept::{Kept, Vault};
use crate::save::{Best, Facts, Progress, Record};

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    let is_due = moved_on::<M>
        .or_eager(resource_changed::<Help>)
        .or_eager(state_changed::<Menu>)
        .or_eager(on_message::<AppExit>)
        .or_eager(clock_has_moved);
    app.add_systems(
        Update,
        keep::<M>.after(Frame::Judge).run_if(is_due).run_if(resource_exists::<Session<M>>),
    );
}

/// A crash gives back at most this much of the clock.
const EVERY: Duration = Duration::from_secs(5);

fn clock_has_moved(clock: Res<Clock>, mut last: Local<Duration>) -> bool {
    let is_due = clock.left().is_some() && clock.played.abs_diff(*last) >= EVERY;
    if is_due {
        *last = clock.played;
    }
    is_due
}

/// The round as it stands, if it is of the mode `M`.
pub(super) fn record<M: Playable>(world: &World) -> Option<Record> {
    let (session, round) = (world.get_resource::<Session<M>>()?, world.resource::<Round>());
    let (clock, help) = (world.resource::<Clock>(), world.resource::<Help>());
    let facts = Facts {
        origin: round.origin.stored().unwrap_or_default(),
        played: clock.played_with(session.game().time_earned()),
        timed_out: clock.has_run_out(),
        relaxed: help.relaxed,
        hints: help.hints,
        used_undo: help.used_undo,
    };
    Some(Record::of::<M>(&round.level, round.seed, session, facts))
}

fn keep<M: Playable>(world: &mut World) {
    let (round, session) = (world.resource::<Round>(), world.resource::<Session<M>>());
    // A level that was only looked at does not push out the game in hand.
    if round.pilot != Pilot::Player
        || round.origin.stored().is_none()
        || session.actions().is_empty() && world.resource::<Help>().hints == 0
    {
        return;
    }
    let (origin, mode) = (round.origin, M::PROFILE.word);
    // An endless game is never over, so its score counts as it grows.
    let is_endless = origin == Origin::Free
        && round.level.time_limit.is_none()
        && session.game().status_at_time_up() == Status::Won;
    let Some(record) = record::<M>(world) else { return };
    let (outcome, key) = (record.outcome(), record.level().fingerprint());
    if outcome.status == Status::Won || is_endless {
        let mut progress = Progress::clone(world.resource::<Kept<Progress>>());
        progress.record(key, Best { score: outcome.score, helped: record.facts().helped() });
        if let Origin::Daily(day) = origin {
            progress.record_daily(mode, day);
        }
        world
            .resource_mut::<Kept<Progress>>()
            .map_unchanged(|kept| &mut **kept)
            .set_if_neq(progress);
    }
    let mut vault = world.resource_mut::<Vault>();
    if outcome.status.is_over() { vault.forget_game(mode) } else { vault.keep_game(mode, record) }
}
