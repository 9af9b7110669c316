//! A level's board and rules, before any deal.

use serde::{Deserialize, Serialize};

use super::board::LinkBoard;
use super::combo::Earnings;
use super::{Pace, Shift, Token, solver};
use crate::rules::{Cell, Grid, Score};

/// A level's board and rules. The reader has checked its limits, that the number of tiles is even,
/// and that there are enough `?` cells to complete every odd typed kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) board: Grid<Token>,
    /// How many kinds are dealt. By default enough for four of each, where pictures allow.
    pub(crate) kinds: Option<u8>,
    pub(crate) shift: Shift,
    pub(crate) outside: bool,
    pub(crate) shuffles: Option<u32>,
}

impl Setup {
    pub(crate) fn pairs(&self) -> usize {
        self.undealt().tiles_left() / 2
    }

    /// Tiles that no deal and no shuffle can ever free, as when walls seal one in.
    pub(crate) fn sealed_in(&self) -> Vec<Cell> {
        let board = self.undealt();
        solver::sealed_in(&if self.shuffles == Some(0) { board } else { board.blank() })
    }

    /// The most that a game can score, with every pair quick.
    pub(crate) fn best_score(&self) -> Score {
        self.score_at(Pace::Quick)
    }

    /// The least that a win can score, with no combo.
    pub(crate) fn least_score(&self) -> Score {
        self.score_at(Pace::Steady)
    }

    fn score_at(&self, pace: Pace) -> Score {
        let mut earnings = Earnings::default();
        for _ in 0..self.pairs() {
            earnings.count_pair(pace);
        }
        earnings.score
    }

    /// The board with a blank tile for each `?`.
    pub(super) fn undealt(&self) -> LinkBoard {
        LinkBoard::new(&self.board, self.shift, self.outside)
    }
}
