//! Sources of moves that work them out: a bot, and the deal's winning line.

use std::time::Duration;

use bevy::prelude::*;

use super::clock::Clock;
use super::incoming::{IncomingMoves, MoveSources, TimedMove};
use super::round::Round;
use super::session::Session;
use crate::game::board::OnBoard;
use crate::game::jobs::{Done, job};
use crate::game::modes::Playable;
use crate::jobs::{ChooseMove, ChosenMove};
use crate::rules::{Player, Speed, Status, Verdict};

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    app.add_systems(Update, (offer_bot_moves::<M>, offer_winning_moves::<M>).in_set(MoveSources));
}

/// On a board: this bot plays it, taking as long over each move as it would at this speed.
#[derive(Component, Clone, Copy)]
#[require(IncomingMoves)]
pub(crate) struct Bot {
    pub(crate) player: Player,
    pub(crate) speed: Speed,
}

/// On a board: the moves are those that are known to win, or else the best guess.
#[derive(Component, Clone, Copy)]
#[require(IncomingMoves)]
pub(crate) struct WinningLine;

/// On a job that thinks of a board's next move.
#[derive(Component)]
pub(super) struct Thinking;

impl Bot {
    /// Has it think of its move, unless it is `told` which to make and only takes its time.
    pub(super) fn think<M: Playable>(
        self,
        commands: &mut Commands,
        board: Entity,
        session: &Session<M>,
        round: &Round,
        told: Option<TimedMove>,
    ) {
        let turn = session.turn();
        let request = ChooseMove {
            game: session.game().clone(),
            player: self.player,
            speed: self.speed,
            seed: round.seed.branch(turn.0 as u64),
        };
        let offer = move |done: On<Done<Option<ChosenMove>>>,
                          mut boards: Query<(&mut IncomingMoves, &mut Clock)>| {
            let Ok((mut incoming, mut clock)) = boards.get_mut(done.owner) else { return };
            match (told, done.answer) {
                (Some(told), own) => incoming
                    .offer(TimedMove { after: own.map_or(told.after, |own| own.after), ..told }),
                (None, Some(ChosenMove { chosen, after })) => {
                    incoming.offer(TimedMove { turn, chosen, after })
                }
                (None, None) => clock.is_finished = true,
            }
        };
        commands.spawn((job(request, offer), Thinking, ChildOf(board)));
    }
}

fn offer_bot_moves<M: Playable>(
    mut commands: Commands,
    boards: Query<(Entity, &Bot, &Session<M>, &Round, &IncomingMoves)>,
    thinking: OnBoard<With<Thinking>>,
) {
    for (board, bot, session, round, incoming) in boards {
        let can_move = session.game().status() == Status::Playing;
        if can_move && incoming.is_waiting() && !thinking.any(board) {
            bot.think(&mut commands, board, session, round, None);
        }
    }
}

fn offer_winning_moves<M: Playable>(
    mut commands: Commands,
    boards: Query<(Entity, &Session<M>, &Round, &mut IncomingMoves), With<WinningLine>>,
    thinking: OnBoard<With<Thinking>>,
) {
    const GUESSER: Bot = Bot { player: Player::Expert, speed: Speed::TYPICAL };
    for (board, session, round, mut incoming) in boards {
        let can_move = session.game().status() == Status::Playing;
        if !can_move || !incoming.is_waiting() || thinking.any(board) {
            continue;
        }
        match session.verdict().and_then(Verdict::first_move) {
            None => GUESSER.think(&mut commands, board, session, round, None),
            chosen => {
                incoming.offer(TimedMove { turn: session.turn(), chosen, after: Duration::ZERO })
            }
        }
    }
}
