//! Who is ahead, and ending the game for both once one has reached the goal.

use std::cmp::Reverse;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Racer;
use super::series::ahead;
use crate::game::input::Side;
use crate::game::pacing::FramePacing;
use crate::game::play::{Clock, Help, Paced, RoundStatus};
use crate::{Score, Status};

/// How one side's game stands.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    /// When it reached the goal.
    pub(super) time: Option<Duration>,
    pub(super) score: Score,
    pub(super) share_done: Option<f32>,
    pub(super) hints: u32,
    pub(super) is_over: bool,
}

#[derive(SystemParam)]
pub(super) struct Outcomes<'w, 's>(
    Query<'w, 's, (&'static Racer, &'static RoundStatus, &'static Clock, &'static Help)>,
);

impl Outcomes<'_, '_> {
    /// Left and right, once both are dealt.
    pub(super) fn both(&self) -> Option<[Outcome; 2]> {
        let [left, right] = Side::BOTH.map(|side| {
            let (_, now, clock, help) = self.0.iter().find(|(racer, ..)| racer.0 == side)?;
            let RoundStatus { score, share_done, status, .. } = *now;
            Some(Outcome {
                time: goal_time(now, clock),
                score,
                share_done,
                hints: help.hints,
                is_over: status.is_over(),
            })
        });
        Some([left?, right?])
    }
}

/// The first to reach the goal, or if neither did, the higher score.
pub(super) fn winner([left, right]: [Outcome; 2]) -> Option<Side> {
    ahead(match [left.time, right.time] {
        [None, None] => left.score.cmp(&right.score),
        [left, right] => left.map(Reverse).cmp(&right.map(Reverse)),
    })
}

fn goal_time(now: &RoundStatus, clock: &Clock) -> Option<Duration> {
    (now.status == Status::Won && now.share_done.is_some()).then(|| as_shown(clock.last_move()))
}

/// Times count to the hundredth of a second that the result shows.
fn as_shown(time: Duration) -> Duration {
    Duration::new(time.as_secs(), time.subsec_millis() / 10 * 10_000_000)
}

/// A bot or a ghost first makes the moves that were due by then.
pub(super) fn stop_the_loser(
    boards: Query<(&RoundStatus, &mut Clock, Option<&Paced>)>,
    mut pacing: ResMut<FramePacing>,
) {
    let Some(end) = boards.iter().filter_map(|(now, clock, _)| goal_time(now, clock)).min() else {
        return;
    };
    for (now, mut clock, paced) in boards {
        let is_behind_time = now.status == Status::Playing
            && paced.is_some_and(|paced| paced.due().is_none_or(|due| as_shown(due) <= end));
        if !now.status.is_over() && !is_behind_time {
            clock.is_finished = true;
            pacing.request_frame();
        }
    }
}

/// Once the player's game is over, they need not sit through the opponent's thinking.
pub(super) fn skip_waits(
    people: Query<&RoundStatus, Without<Paced>>,
    opponents: Query<(&Paced, &RoundStatus, &mut Clock)>,
    mut pacing: ResMut<FramePacing>,
) {
    if people.iter().all(|now| now.status.is_over()) {
        for (paced, now, mut clock) in opponents {
            if let Some(due) = paced.due().filter(|_| now.is_settled && !clock.has_run_out()) {
                clock.played = clock.played.max(due);
                pacing.request_frame();
            }
        }
    }
}
