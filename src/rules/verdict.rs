//! What a search for a win answers.

use serde::{Deserialize, Serialize};

use super::Move;

/// Whether a position can be won within the move limit. It says nothing of the clock.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Verdict {
    /// These moves win, with no shuffle. There are none if the game is won already. A game with no
    /// goals is won by any moves, so it has none either unless its move limit is soon reached.
    Solved(Vec<Move>),
    /// It is proved that no moves win.
    Unsolvable,
    /// The search ran out of budget.
    Unknown,
}

impl Verdict {
    /// The first move of the winning line, if there is a line and it has one.
    pub(crate) fn first_move(&self) -> Option<Move> {
        if let Self::Solved(line) = self { line.first().copied() } else { None }
    }
}
