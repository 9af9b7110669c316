//! All that a position holds. The files beside this one each add what they do with it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::SwapBoard;
use super::cells::Cells;
use super::goal_counts::Goals;
use super::pieces::Pieces;
use super::setup::Rules;
use super::spouting::SpoutCounts;
use super::swaps::Swaps;
use super::{Portal, Spout};
use crate::rules::{Cell, Move, Rng, Score, Seed, Status};

/// A position. It holds the generator of the gems to come, so a copy goes on just as it would.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Swap {
    pub(super) rules: Rules,
    pub(super) goals: Goals,
    pub(super) board: SwapBoard,
    pub(super) rng: Rng,
    pub(super) spout_counts: SpoutCounts,
    pub(super) opening: Arc<Opening>,
    /// As found when the board last came to rest. There are none once the game is over.
    pub(super) swaps: Swaps,
    pub(super) status: Status,
    pub(super) moves_made: u32,
    /// With its cells in reading order. It draws the typical player's eye, and no rule reads it.
    pub(super) last_move: Option<Move>,
    /// The clearing step that the present move has reached.
    pub(super) step: u32,
    /// What the latest move cost to work out, in rounds of falling. Searches are bounded by it.
    pub(super) cost: u32,
    /// Without the `bonus`.
    pub(super) score: Score,
    pub(super) bonus: Score,
    pub(super) never_cleared: Cells,
    /// Whether play goes on once a goal is out of reach, as in the games that older releases stored.
    pub(crate) plays_on: bool,
}

/// The board before anything fell or cleared, and the seed of all chance since.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Opening {
    pub(super) pieces: Pieces,
    pub(super) luck: Seed,
}

impl Swap {
    pub(crate) fn moves_left(&self) -> Option<u32> {
        self.rules.moves.map(|limit| limit - self.moves_made)
    }

    /// Becomes a copy of an `earlier` position of the same deal. It keeps its share of what never
    /// changes, which is faster than to count one more owner and then one less.
    #[inline(always)]
    pub(super) fn go_back_to(&mut self, earlier: &Self) {
        self.rules = earlier.rules;
        self.goals.take_counts_of(&earlier.goals);
        self.board.pieces = earlier.board.pieces;
        self.board.obstacles = earlier.board.obstacles;
        self.rng = earlier.rng.clone();
        self.spout_counts = earlier.spout_counts;
        self.swaps = earlier.swaps;
        self.status = earlier.status;
        self.moves_made = earlier.moves_made;
        self.last_move = earlier.last_move;
        self.step = earlier.step;
        self.cost = earlier.cost;
        self.score = earlier.score;
        self.bonus = earlier.bonus;
        self.never_cleared = earlier.never_cleared;
        self.plays_on = earlier.plays_on;
    }

    pub(crate) fn lift_move_limit(&mut self) {
        self.rules.moves = None;
    }

    /// Where pearls leave, in reading order, whether the level lists them or not.
    pub(crate) fn exits(&self) -> Vec<Cell> {
        self.board.shape.exits.in_reading_order()
    }

    pub(crate) fn portals(&self) -> &[Portal] {
        &self.board.shape.portals.list
    }

    /// Whether a pearl is on the board, or a spout drops them.
    pub(crate) fn has_pearls(&self) -> bool {
        !self.board.pieces.pearls().is_empty() || self.board.spouts_pearls()
    }

    /// Each spout, with how many pieces enter its column until it drops its own, that one included.
    pub(crate) fn spouts(&self) -> Vec<(Spout, u16)> {
        let spouts = &self.board.shape.spouts;
        spouts.iter().copied().zip(self.spout_counts.waits(spouts)).collect()
    }
}
