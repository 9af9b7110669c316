//! A board with no move is shuffled, after a wait that is its cost.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use crate::game::activity::Changes;
use crate::game::board::OnBoard;
use crate::game::play::{Clock, Intent, Intents, Notice, RecordedMoves, RoundStatus};
use crate::game::words::say;
use crate::referee::SHUFFLE_COST;
use crate::rules::Status;

/// On a board, from its shuffle until it has a move again.
#[derive(Component)]
pub(super) struct Shuffled;

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct RacedBoard {
    entity: Entity,
    now: &'static RoundStatus,
    clock: &'static mut Clock,
    intents: &'static mut Intents,
    notice: &'static mut Notice,
    is_shuffled: Has<Shuffled>,
}

/// A child of a board, while the seconds to its shuffle are counted.
#[derive(Component)]
#[require(Changes::SeveralTimesASecond)]
pub(super) struct ShuffleWait;

/// A ghost's shuffles are among its moves.
pub(super) fn shuffle(
    mut commands: Commands,
    boards: Query<RacedBoard, Without<RecordedMoves>>,
    waits: OnBoard<With<ShuffleWait>>,
) {
    for mut board in boards {
        let wait = (board.clock.last_move() + SHUFFLE_COST).saturating_sub(board.clock.played);
        let is_stuck = board.now.status == Status::Stuck;
        if is_stuck && !board.is_shuffled && !wait.is_zero() {
            let seconds = wait.as_secs_f32().ceil() as u32;
            board.notice.set_if_neq(Notice(Some(say!("race-stuck", seconds = seconds))));
            if !waits.any(board.entity) {
                commands.spawn((ShuffleWait, ChildOf(board.entity)));
            }
            continue;
        }
        for ended in waits.iter(board.entity) {
            commands.entity(ended).despawn();
        }
        if !is_stuck {
            commands.entity(board.entity).remove::<Shuffled>();
        } else if board.is_shuffled {
            // No arrangement of these tiles has a move.
            board.clock.is_finished |= board.now.is_settled;
        } else {
            board.intents.push(Intent::Shuffle);
            commands.entity(board.entity).insert(Shuffled);
        }
    }
}
