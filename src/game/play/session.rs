//! Dealing a round or restoring it, and the game by the rules from then on.

use std::sync::Arc;

use bevy::prelude::*;

use super::standing::Help;
use super::{Clock, InPlay, Modes, Notice, Origin, Pilot, Playable, Round, looks};
use crate::game::board::{Board, Halo, Selected, Table, unmark};
use crate::game::flow::{Frame, Screen};
use crate::game::jobs::Job;
use crate::game::kept::Kept;
use crate::game::theme::{Scenery, Toast, say};
use crate::rules::{History, Turn};
use crate::save::{Progress, Settings, Unplayable};
use crate::{Position, Verdict};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Jumped>().add_systems(OnEnter(Screen::Playing), prepare);
}

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    app.add_systems(OnEnter(Screen::Playing), deal::<M>);
    app.add_systems(OnExit(Screen::Playing), |mut commands: Commands| {
        commands.remove_resource::<Session<M>>()
    });
    let follow = (unmark::<Selected>, lay_out::<M>).run_if(on_message::<Jumped>);
    app.add_systems(Update, follow.in_set(Frame::Follow).in_set(InPlay::of::<M>()));
}

/// The game by the rules: the truth that the entities follow.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Session<M: Playable>(History<M>);

/// The position changed all at once, as by a deal, a shuffle or an undo.
#[derive(Message)]
pub(crate) struct Jumped;

/// The position of the level in play, by the rules. The entities may still be catching up with it.
pub fn position(world: &World) -> Option<Position> {
    world.get_resource::<Modes>()?.0.iter().find_map(|mode| (mode.position)(world))
}

/// A run condition: the position is another than when it last looked.
pub(super) fn moved_on<M: Playable>(
    session: Option<Res<Session<M>>>,
    mut last: Local<Option<Arc<M>>>,
) -> bool {
    let now = session.map(|session| session.game().clone());
    let is_same = now.as_ref().map(Arc::as_ptr) == last.as_ref().map(Arc::as_ptr);
    *last = now;
    !is_same
}

fn prepare(
    mut commands: Commands,
    round: Res<Round>,
    settings: Res<Kept<Settings>>,
    progress: Res<Kept<Progress>>,
) {
    let facts = round.record.as_ref().map(|record| record.facts()).unwrap_or_default();
    let relaxed = if round.record.is_some() {
        facts.relaxed
    } else {
        settings.relaxed && round.origin != Origin::Free
    };
    let limit = round.level.time_limit.filter(|_| round.pilot == Pilot::Player && !relaxed);
    let best_before = progress.best(round.level.fingerprint());
    commands.insert_resource(Clock::new(limit, facts.played));
    commands.insert_resource(Help {
        hints: facts.hints,
        used_undo: facts.used_undo,
        relaxed,
        best_before,
    });
    commands.insert_resource(Scenery(
        round.playlist.as_ref().map_or(0, |list| list.levels[list.index].chapter),
    ));
}

fn deal<M: Playable>(mut commands: Commands, round: Res<Round>) {
    let Some(setup) = M::setup(&round.level).cloned() else { return };
    let (seed, record) = (round.seed, round.record.clone());
    let work = move || {
        record.map_or_else(|| Ok(History::new(M::deal(&setup, seed))), |record| record.restore())
    };
    commands.spawn((Job::new(work, set_table::<M>), DespawnOnExit(Screen::Playing)));
}

fn set_table<M: Playable>(
    In(history): In<Result<History<M>, Unplayable>>,
    mut commands: Commands,
    (round, mut clock): (Res<Round>, ResMut<Clock>),
    mut jumps: MessageWriter<Jumped>,
) {
    let mut history = match history {
        Ok(history) => history,
        Err(why) => {
            commands.trigger(Toast(why.to_string().into()));
            return commands.queue(super::leave);
        }
    };
    if round.pilot == Pilot::Replay {
        history.go_to(Turn(0));
    }
    clock.earn(history.game().time_earned());
    let board = Board { size: history.game().board().size(), margin: M::PROFILE.margin };
    commands.spawn((board, Halo(M::halo()), DespawnOnExit(Screen::Playing)));
    commands.insert_resource(Notice(match history.verdict().filter(|_| round.record.is_none()) {
        Some(Verdict::Unsolvable) => Some(say!("deal-unwinnable")),
        Some(Verdict::Unknown) => Some(say!("deal-unproved")),
        _ => None,
    }));
    commands.insert_resource(Session(history));
    jumps.write(Jumped);
}

pub(super) fn lay_out<M: Playable>(mut table: Table, session: Res<Session<M>>) {
    table.lay_out(&looks::<M>(session.game()));
}
