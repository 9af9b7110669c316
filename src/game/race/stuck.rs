//! A board with no move is shuffled, after a wait that is its cost.

use bevy::prelude::*;

use crate::Status;
use crate::game::pacing::{FramePacing, NextFrame};
use crate::game::play::{
    Clock, Controller, Intent, Intents, Notice, Round, RoundStatus, SHUFFLE_COST,
};
use crate::game::theme::say;

/// On a board, from its shuffle until it has a move again.
#[derive(Component)]
pub(super) struct Shuffled;

pub(super) fn shuffle(
    mut commands: Commands,
    boards: Query<(
        Entity,
        &Round,
        &RoundStatus,
        &mut Clock,
        &mut Intents,
        &mut Notice,
        Has<Shuffled>,
    )>,
    mut pacing: ResMut<FramePacing>,
) {
    for (board, round, now, mut clock, mut intents, mut notice, is_shuffled) in boards {
        // A ghost's shuffles are among its moves.
        if now.status != Status::Stuck || round.controller == Controller::Ghost {
            if is_shuffled {
                commands.entity(board).remove::<Shuffled>();
            }
            continue;
        }
        let wait = (clock.last_move() + SHUFFLE_COST).saturating_sub(clock.played);
        if is_shuffled {
            // No arrangement of these tiles has a move.
            clock.is_finished |= now.is_settled;
        } else if wait.is_zero() {
            intents.push(Intent::Shuffle);
            commands.entity(board).insert(Shuffled);
        } else {
            let seconds = wait.as_secs_f32().ceil() as u32;
            notice.set_if_neq(Notice(Some(say!("race-stuck", seconds = seconds))));
            pacing.request(NextFrame::Soon);
            continue;
        }
        pacing.request_frame();
    }
}
