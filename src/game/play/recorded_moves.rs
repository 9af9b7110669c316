//! The source of moves that reads them from a recorded game.

use std::time::Duration;

use bevy::prelude::*;

use super::bots::{Bot, Thinking};
use super::incoming::{IncomingMoves, MoveSources, TimedMove};
use super::playback::Playback;
use super::round::{Notice, Round};
use super::session::{RecordedMoves, Session};
use super::status::RoundStatus;
use crate::game::board::OnBoard;
use crate::game::flow::GameSystems;
use crate::game::modes::Playable;
use crate::game::words::say;
use crate::rules::{Player, Speed};

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    app.add_systems(Update, offer_recorded_moves::<M>.in_set(MoveSources));
    app.add_systems(Update, tell_place::<M>.in_set(GameSystems::CheckEnd));
}

/// A move that was recorded with no time takes as long as this bot would over it.
const STAND_IN: Bot = Bot { player: Player::Typical, speed: Speed::TYPICAL };

fn offer_recorded_moves<M: Playable>(
    mut commands: Commands,
    boards: Query<(Entity, &RecordedMoves, &Session<M>, &Round, &mut IncomingMoves, Has<Playback>)>,
    thinking: OnBoard<With<Thinking>>,
) {
    for (board, RecordedMoves(record), session, round, mut incoming, is_watched) in boards {
        if !incoming.is_waiting() || thinking.any(board) {
            continue;
        }
        let Some(action) = session.next_action() else {
            incoming.end();
            continue;
        };
        let turn = session.turn();
        let untimed = TimedMove { turn, chosen: M::move_of(action), after: Duration::ZERO };
        match session.times().nth(turn.0).flatten().filter(|_| record.has_times()) {
            Some(time) => {
                let earlier = session.times().take(turn.0).flatten().max().unwrap_or_default();
                incoming.offer(TimedMove { after: time.saturating_sub(earlier), ..untimed });
            }
            None if is_watched => incoming.offer(untimed),
            None => STAND_IN.think(&mut commands, board, session, round, Some(untimed)),
        }
    }
}

/// A watcher sees how far the game has come.
fn tell_place<M: Playable>(
    boards: Query<(&Session<M>, &RoundStatus, &mut Notice), (With<RecordedMoves>, With<Playback>)>,
) {
    for (session, status, mut notice) in boards {
        if status.is_settled {
            let place =
                say!("replay-place", made = session.turn().0, all = session.actions().len());
            notice.set_if_neq(Notice(Some(place)));
        }
    }
}
