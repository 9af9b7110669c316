//! Telling the referee how each board stands, and ending the game for both once one has reached the goal.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::series::Racer;
use crate::game::input::Side;
use crate::game::play::{Clock, IncomingMoves, PlayedBy, RoundStatus};
use crate::referee::{self, Standing};
use crate::rules::Status;

#[derive(SystemParam)]
pub(super) struct Standings<'w, 's>(
    Query<'w, 's, (&'static Racer, &'static RoundStatus, &'static Clock)>,
);

impl Standings<'_, '_> {
    /// Left and right, once both are dealt.
    pub(super) fn both(&self) -> Option<[Standing; 2]> {
        let of_side = |side| {
            let (_, now, clock) = self.0.iter().find(|(racer, ..)| racer.0 == side)?;
            Some(standing_of(now, clock))
        };
        Some([of_side(Side::Left)?, of_side(Side::Right)?])
    }
}

fn standing_of(now: &RoundStatus, clock: &Clock) -> Standing {
    Standing::of(now.status, now.score, now.share_done, clock.last_move())
}

/// A bot or a ghost first makes the moves that were due by then.
pub(super) fn stop_the_loser(boards: Query<(&RoundStatus, &mut Clock, Option<&IncomingMoves>)>) {
    let standings = Vec::from_iter(boards.iter().map(|(now, clock, _)| standing_of(now, clock)));
    let Some(finish) = referee::finish_time(&standings) else { return };
    let may_be_in_time = |incoming: &IncomingMoves| {
        incoming.due().is_none_or(|due| referee::is_in_time(due, finish))
    };
    for (now, mut clock, incoming) in boards {
        let is_catching_up = now.status == Status::Playing && incoming.is_some_and(may_be_in_time);
        if !now.status.is_over() && !is_catching_up {
            clock.is_finished = true;
        }
    }
}

/// Once the player's game is over, they need not sit through the opponent's thinking.
pub(super) fn skip_waits(
    people: Query<&RoundStatus, With<PlayedBy>>,
    opponents: Query<(&IncomingMoves, &RoundStatus, &mut Clock)>,
) {
    if people.iter().all(|now| now.status.is_over()) {
        for (incoming, now, mut clock) in opponents {
            if let Some(due) = incoming.due().filter(|_| now.is_settled && !clock.has_run_out()) {
                clock.played = clock.played.max(due);
            }
        }
    }
}
