//! Watching: a bot, or the deal's winning line, makes the moves.

use bevy::prelude::*;

use super::intent::Intents;
use super::standing::is_settled;
use super::{Holds, InPlay, Intent, Playable, Round, Session};
use crate::game::board::motion::Tempo;
use crate::game::flow::{Frame, Screen};
use crate::game::jobs::Job;
use crate::game::rest::{Need, Wake};
use crate::rules::Rng;
use crate::{Move, Player, Status, Verdict};

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    app.add_systems(
        Update,
        choose_move::<M>.run_if(is_settled).in_set(Frame::Judge).in_set(InPlay::of::<M>()),
    );
}

/// Who moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pilot {
    Player,
    WinningLine,
    Bot(Player),
}

/// Seconds between a board coming to rest and the next move, for the eye to follow.
const BREATH: f32 = 0.35;

fn choose_move<M: Playable>(
    mut commands: Commands,
    (session, round, tempo): (Res<Session<M>>, Res<Round>, Res<Tempo>),
    mut wake: ResMut<Wake>,
    mut waited: Local<f32>,
) {
    let game = session.game().clone();
    if round.pilot == Pilot::Player || game.status() != Status::Playing {
        return;
    }
    wake.need(Need::Frame);
    *waited += tempo.seconds;
    if *waited < BREATH {
        return;
    }
    *waited = 0.0;
    let (on_line, bot) = match (round.pilot, session.verdict()) {
        (Pilot::Bot(bot), _) => (None, bot),
        (_, Some(Verdict::Solved(line))) => (line.first().copied(), Player::Expert),
        _ => (None, Player::Expert),
    };
    let mut rng = Rng::new(round.seed.branch(session.turn().0 as u64));
    let work = move || on_line.or_else(|| M::move_of(&game.choose(bot, &mut rng)?));
    commands.spawn((Job::new(work, make_move), Holds, DespawnOnExit(Screen::Playing)));
}

fn make_move(In(chosen): In<Option<Move>>, mut intents: ResMut<Intents>) {
    intents.0.extend(chosen.map(Intent::Play));
}
