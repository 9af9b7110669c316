//! A level's board and rules, before any deal.

use serde::{Deserialize, Serialize};

use super::weights::Weights;
use super::{Goal, Portal, Spout, Token, Treasure};
use crate::rules::{Cell, Grid};

/// A level's board and rules, within the limits and with no [`super::Mistake`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) board: Grid<Token>,
    /// How many kinds are dealt and fall in: 2 to [`super::MAX_KINDS`].
    pub(crate) kinds: u8,
    /// How often each of those is, or nothing if all are alike.
    pub(crate) weights: Vec<u32>,
    pub(crate) moves: Option<u32>,
    pub(crate) goals: Vec<Goal>,
    pub(crate) specials: bool,
    pub(crate) refill: bool,
    /// Where pearls leave, or nothing if that is at the bottom of each column.
    pub(crate) exits: Vec<Cell>,
    pub(crate) portals: Vec<Portal>,
    /// At most [`super::MAX_SPOUTS`].
    pub(crate) spouts: Vec<Spout>,
    pub(crate) treasures: Vec<Treasure>,
}

/// The part of a [`Setup`] that a game carries with it, besides its board and goals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Rules {
    pub(super) weights: Weights,
    pub(super) moves: Option<u32>,
    pub(super) specials: bool,
    pub(super) refill: bool,
}

impl Setup {
    pub(crate) const USUAL_KINDS: u8 = 6;

    /// The level that has `board` and leaves all else out.
    pub(crate) fn new(board: Grid<Token>) -> Self {
        Self {
            board,
            kinds: Self::USUAL_KINDS,
            weights: Vec::new(),
            moves: None,
            goals: Vec::new(),
            specials: true,
            refill: true,
            exits: Vec::new(),
            portals: Vec::new(),
            spouts: Vec::new(),
            treasures: Vec::new(),
        }
    }

    pub(super) fn rules(&self) -> Rules {
        let &Self { moves, specials, refill, .. } = self;
        Rules { weights: Weights::new(self.kinds, &self.weights), moves, specials, refill }
    }
}
