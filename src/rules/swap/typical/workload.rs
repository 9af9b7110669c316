//! How much is left to do for each goal, as a person sizes it up at a glance.

use super::goal_cells::blocked_cells;
use crate::rules::swap::cells::Cells;
use crate::rules::swap::judge::{Promise, WANTED_LAYER};
use crate::rules::swap::{Goal, Progress, Swap};

/// In a game with no goals, so many points count as a whole goal's worth.
const POINTS_WORTH_A_GOAL: f64 = 1500.0;

/// What is left to do in one position.
pub(super) struct Workload {
    /// One for each goal of the level.
    tasks: Vec<Task>,
    points: u32,
}

#[derive(Clone, Copy)]
struct Task {
    /// As the goal's counter shows it.
    left: u32,
    /// It also knows layers, a pearl's way down, and what stands in the way.
    work: Promise,
    /// Where something stands in the way.
    blocked: Cells,
}

impl Workload {
    pub(super) fn of(game: &Swap) -> Self {
        let task = |progress: Progress| {
            Task::of(game, progress, blocked_cells(progress.goal, &game.board))
        };
        Self { tasks: game.each_goal().map(task).collect(), points: game.score.0 }
    }

    /// The share of each unmet goal that is done by the position `after`, summed over those goals.
    /// It is below 0 where more is then left to do.
    pub(super) fn gain(&self, after: &Swap) -> f64 {
        if self.tasks.is_empty() {
            return f64::from(after.score.0 - self.points) / POINTS_WORTH_A_GOAL;
        }
        let tasks = self.tasks.iter().zip(after.each_goal());
        let unmet = tasks.filter(|(task, _)| task.left > 0);
        unmet
            .map(|(task, progress)| task.share_done_by(Task::of(after, progress, task.blocked)))
            .sum()
    }
}

impl Task {
    fn of(game: &Swap, progress: Progress, blocked: Cells) -> Self {
        let Progress { goal, left } = progress;
        // It takes planning to see which kinds a move leaves stranded, and the work on treasures
        // is mostly out of sight. So only the counters of those goals are looked at.
        let has_only_a_counter = goal == Goal::Clear || goal.seeks_treasures();
        if left == 0 || has_only_a_counter {
            return Self { left, work: left.into(), blocked };
        }
        let hits_in_the_way =
            if blocked.is_empty() { 0 } else { game.board.hindrances_on(blocked) };
        let work = game.work(progress) + WANTED_LAYER * Promise::from(hits_in_the_way);
        Self { left, work, blocked }
    }

    fn share_done_by(self, after: Self) -> f64 {
        let of_the_work = 1.0 - after.work as f64 / self.work.max(1) as f64;
        let of_the_counter = 1.0 - f64::from(after.left) / f64::from(self.left);
        if after.left < self.left { of_the_work.max(of_the_counter) } else { of_the_work }
    }
}
