//! How far a position is from its goals.

use super::cells::Cells;
use super::{Goal, Obstacle, Swap};

/// How far a goal is from being met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    pub(crate) goal: Goal,
    /// Points, gems, cells, pearls, boulders or treasures still needed: 0 once it is met.
    pub(crate) left: u32,
}

impl Swap {
    /// One entry for each goal, in the level's order.
    pub(crate) fn progress(&self) -> Vec<Progress> {
        self.each_goal().collect()
    }

    #[inline]
    pub(super) fn each_goal(&self) -> impl Iterator<Item = Progress> {
        self.goals.list.iter().map(|&goal| Progress { goal, left: self.left(goal) })
    }

    #[inline]
    pub(super) fn unmet_goals(&self) -> impl Iterator<Item = Progress> {
        self.each_goal().filter(|progress| progress.left > 0)
    }

    /// A level with no goals is played for score, so it never has them met.
    #[inline]
    pub(super) fn goals_are_met(&self) -> bool {
        !self.goals.is_empty() && self.unmet_goals().next().is_none()
    }

    #[inline(never)]
    pub(super) fn left(&self, goal: Goal) -> u32 {
        match goal {
            Goal::Score(target) => target.0.saturating_sub(self.score.0),
            Goal::Collect { kind, count } => count.saturating_sub(self.goals.gems[kind.index()]),
            Goal::Pearls(count) => count.saturating_sub(self.goals.pearls),
            Goal::Clear if self.rules.refill => self.board.shape.floor.len().max(1),
            Goal::Clear => self.in_the_way(goal).len(),
            Goal::All(obstacle) => self.board.count_of(obstacle),
            Goal::Count(Obstacle::Honey, count) => {
                count.saturating_sub(self.board.obstacles.honey.len())
            }
            Goal::Count(obstacle, count) => {
                count.saturating_sub(self.goals.obstacles[obstacle as usize])
            }
        }
    }

    /// The cells that have to do with what is left of `goal`.
    pub(super) fn in_the_way(&self, goal: Goal) -> Cells {
        let pieces = &self.board.pieces;
        match goal {
            // Where a kind happens to lie is chance. Where play never got to is the board's doing.
            Goal::Score(_) | Goal::Collect { .. } => self.never_cleared,
            Goal::All(obstacle) | Goal::Count(obstacle, _) => self.board.cells_of(obstacle),
            Goal::Pearls(_) => pieces.pearls(),
            Goal::Clear => pieces.all() - pieces.barrels(),
        }
    }
}
