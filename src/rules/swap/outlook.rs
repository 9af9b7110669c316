//! Games that cannot be lost, and only take time.

use super::{Goal, MAX_KINDS, Progress, Swap};
use crate::rules::Kind;

impl Swap {
    /// Where playing on is sure to meet every goal, how much of the furthest one is done, from 0
    /// to 1. A game with no goals has no end, so none of it is done.
    ///
    /// It gives nothing where the board could yet run out of moves, where a goal asks for something
    /// of which the supply is limited, or where play has so far done nothing for a goal.
    pub(crate) fn sure_win_progress(&self) -> Option<f64> {
        if !self.always_has_a_move() {
            return None;
        }
        let mut least = if self.goals.is_empty() { 0.0 } else { 1.0 };
        for Progress { goal, left } in self.unmet_goals() {
            let wanted = self.wanted_of_an_endless_supply(goal).filter(|&wanted| wanted > left)?;
            least = f64::min(least, 1.0 - f64::from(left) / f64::from(wanted));
        }
        Some(least)
    }

    /// With more than two gems for each kind, some three are alike, and a shuffle makes a move of them.
    /// A prism counts too, since it makes a move with any gem.
    fn always_has_a_move(&self) -> bool {
        let board = &self.board;
        let kinds = Kind::first(MAX_KINDS).filter(|&kind| self.rules.weights.has(kind)).count();
        let gems = board.pieces.clearable() & board.loose();
        self.rules.refill && !board.can_be_overgrown() && gems.len() as usize > 2 * kinds
    }

    fn wanted_of_an_endless_supply(&self, goal: Goal) -> Option<u32> {
        match goal {
            Goal::Score(points) => Some(points.0),
            Goal::Collect { kind, count } => {
                self.rules.supplies(kind, &self.board).then_some(count)
            }
            Goal::Pearls(count) => self.board.spouts_pearls().then_some(count),
            Goal::Count(obstacle, count) => self.board.can_get_more(obstacle).then_some(count),
            Goal::All(_) | Goal::Clear => None,
        }
    }
}
