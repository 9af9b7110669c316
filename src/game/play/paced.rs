//! Opponents that move in their own time: the typical player at some speed, or the ghost of a game.

use std::time::Duration;

use bevy::prelude::*;

use super::intent::Intents;
use super::{Clock, Controller, Intent, Playable, Round, Session};
use crate::game::board::OnBoard;
use crate::game::flow::GameSystems;
use crate::game::jobs::{Answer, Job};
use crate::game::pacing::{FramePacing, NextFrame};
use crate::rules::{Cancel, Rng, Speed, Turn};
use crate::{Move, Player, Status};

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    app.add_systems(
        Update,
        plan_move::<M>.after(GameSystems::ApplyRules).before(GameSystems::CheckEnd),
    );
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, make_move.in_set(GameSystems::CheckEnd));
}

/// A board that is shuffled in a race waits this long for it.
pub(crate) const SHUFFLE_COST: Duration = Duration::from_secs(3);

/// On the board of a [`Controller::Typical`] or a [`Controller::Ghost`].
#[derive(Component, Default)]
pub(crate) struct Paced {
    pub(super) plan: Option<Plan>,
    /// Still to be added to the time of a move.
    delay: Duration,
    /// When its last move or shuffle was due.
    last_due: Duration,
}

/// The next move. It counts as made when it is due, however late the frame that shows it.
pub(super) struct Plan {
    turn: Turn,
    /// Without one, it is a recorded shuffle.
    pub(super) chosen: Option<Move>,
    /// By the board's clock.
    pub(super) due: Duration,
    /// The last part of the wait, in which the cursor goes to the two tiles.
    pub(super) reach: Duration,
    pub(super) is_made: bool,
}

impl Plan {
    const LONGEST_REACH: Duration = Duration::from_millis(900);

    fn new(turn: Turn, chosen: Option<Move>, since: Duration, after: Duration) -> Self {
        // In a game played alone, the clock stands while the board is stuck.
        let after = if chosen.is_none() { after.max(SHUFFLE_COST) } else { after };
        let reach = (after / 2).min(Self::LONGEST_REACH);
        Self { turn, chosen, due: since.saturating_add(after), reach, is_made: false }
    }
}

impl Paced {
    /// When the next move comes by the board's clock, once it is chosen.
    pub(crate) fn due(&self) -> Option<Duration> {
        self.plan.as_ref().map(|plan| plan.due)
    }

    pub(crate) fn delay(&mut self, by: Duration) {
        self.delay += by;
    }
}

#[derive(Component)]
struct PlanJob;

fn plan_move<M: Playable>(
    mut commands: Commands,
    boards: Query<(Entity, &Session<M>, &Round, &mut Clock, &mut Paced)>,
    jobs: OnBoard<With<PlanJob>>,
) {
    for (board, session, round, mut clock, mut paced) in boards {
        let turn = session.turn();
        let since = clock.last_move().max(paced.last_due);
        paced.plan.take_if(|plan| plan.turn != turn || clock.has_run_out());
        if paced.plan.is_some() || clock.has_run_out() || jobs.any(board) {
            continue;
        }
        let recorded = session.next_action().map(M::move_of);
        let has_times = round.record.as_ref().is_some_and(|record| record.has_times());
        let time = session.times().nth(turn.0).flatten().filter(|_| has_times);
        let speed = match (round.controller, recorded, time) {
            (Controller::Typical(speed), ..) if session.game().status() == Status::Playing => speed,
            (Controller::Typical(_), ..) => continue,
            (_, Some(_), None) => Speed::TYPICAL,
            (_, Some(chosen), Some(time)) => {
                let earlier = session.times().take(turn.0).flatten().max().unwrap_or_default();
                paced.plan = Some(Plan::new(turn, chosen, since, time.saturating_sub(earlier)));
                continue;
            }
            (_, None, _) => {
                clock.is_finished = true;
                continue;
            }
        };
        let (game, mut rng) = (session.game().clone(), Rng::new(round.seed.branch(turn.0 as u64)));
        let work = move |_: &Cancel| {
            let typical = game.next_action(Player::Typical, speed, &mut rng);
            let own = typical.as_ref().map(|it| M::move_of(&it.action));
            let after = typical.map(|it| it.after).unwrap_or_default();
            Some(Plan::new(turn, recorded.or(own)?, since, after))
        };
        commands.spawn((Job::child_of(board, work, keep_plan), PlanJob));
    }
}

fn keep_plan(
    (In(board), In(plan)): Answer<Option<Plan>>,
    mut boards: Query<(&mut Paced, &mut Clock)>,
) {
    if let Ok((mut paced, mut clock)) = boards.get_mut(board) {
        clock.is_finished |= plan.is_none();
        paced.plan = plan;
    }
}

fn make_move(
    boards: Query<(&mut Paced, &mut Clock, &mut Intents)>,
    mut pacing: ResMut<FramePacing>,
) {
    for (paced, mut clock, mut intents) in boards {
        let Paced { plan: Some(plan @ Plan { is_made: false, .. }), delay, last_due } =
            paced.into_inner()
        else {
            continue;
        };
        plan.due += std::mem::take(delay);
        if clock.left() == Some(Duration::ZERO) && !clock.allows(plan.due) {
            clock.is_finished = true;
            pacing.request_frame();
        } else if clock.played >= plan.due {
            plan.is_made = true;
            *last_due = plan.due;
            intents.push(plan.chosen.map_or(Intent::Redo, Intent::Play));
        }
        pacing.request(NextFrame::within(plan.due.saturating_sub(clock.played + plan.reach)));
    }
}
