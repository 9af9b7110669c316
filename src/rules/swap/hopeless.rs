//! Positions that counting alone shows to be lost.

use super::board::SwapBoard;
use super::cells::Cells;
use super::setup::Rules;
use super::swaps::Swaps;
use super::{Goal, MAX_KINDS, Piece, Progress, Spouted, Swap};
use crate::rules::{Kind, Loss, Status};

impl Swap {
    /// Searches leave this out, since they drop a hopeless position by themselves.
    pub(super) fn end_if_hopeless(&mut self) {
        if self.status == Status::Playing && !self.plays_on && self.is_hopeless() {
            self.status = Status::Lost(Loss::GoalOutOfReach);
            self.swaps = Swaps::default();
        }
    }

    /// Whether some goal is beyond any line of moves. It never errs on the side of yes.
    pub(super) fn is_hopeless(&self) -> bool {
        // Points, and all of an obstacle, are never out of reach. Treasures are counted all the
        // same, since that count is charged to the meter, and so has a say in which deal is found.
        let needs_no_count =
            |goal: Goal| matches!(goal, Goal::Score(_) | Goal::All(_)) && !goal.seeks_treasures();
        self.goals.list.iter().filter(|&&goal| !needs_no_count(goal)).any(|&goal| {
            let left = self.left(goal);
            left > 0 && self.is_out_of_reach(Progress { goal, left })
        })
    }

    #[inline(never)]
    fn is_out_of_reach(&self, Progress { goal, left }: Progress) -> bool {
        let board = &self.board;
        let pieces = &board.pieces;
        match goal {
            Goal::Collect { kind, .. } => {
                left > self.rules.most_collected(kind, board, Cells::NONE)
            }
            Goal::Count(obstacle, _) => {
                left > board.count_of(obstacle) && !board.can_get_more(obstacle)
            }
            Goal::Pearls(_) if board.spouts_pearls() => false,
            Goal::Pearls(_) => left > (pieces.pearls() - board.stranded_pearls()).len(),
            Goal::Clear if self.rules.refill => true,
            // With no blast to be had and nothing to overgrow them, gems go only in threes.
            Goal::Clear if pieces.specials().is_empty() && !board.can_be_overgrown() => {
                let counts = Kind::first(MAX_KINDS).map(|kind| pieces.of_kind(kind).len());
                let makes_special = |count| self.rules.specials && count >= 4;
                !counts.clone().any(makes_special)
                    && counts.clone().any(|count| matches!(count, 1 | 2))
            }
            Goal::Clear | Goal::Score(_) | Goal::All(_) => false,
        }
    }
}

impl Rules {
    /// Whether new gems of `kind` keep coming.
    pub(super) fn supplies(&self, kind: Kind, board: &SwapBoard) -> bool {
        let is_of_kind =
            |piece| matches!(piece, Spouted::Typed(Piece::Gem(dropped, _)) if dropped == kind);
        self.refill && self.weights.has(kind) || board.has_spout(is_of_kind)
    }

    /// No more gems of `kind` than this can be cleared, even if all of `dealt` are of that kind.
    pub(super) fn most_collected(&self, kind: Kind, board: &SwapBoard, dealt: Cells) -> u32 {
        if self.supplies(kind, board) {
            return u32::MAX;
        }
        let gems = board.pieces.of_kind(kind) | dealt;
        // A new special is one more gem of its kind. It takes four gems or locks, and gives one.
        let stuff = gems.len() + (gems & board.obstacles.locks).len();
        gems.len() + if self.specials { stuff.saturating_sub(1) / 3 } else { 0 }
    }
}
