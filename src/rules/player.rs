//! The bots that measure a level. Each game says how they play it.

use serde::{Deserialize, Serialize};

/// A bot. All play the same game under the same clock, and differ only in which move they choose.
/// Those from `Random` to `Expert` are ordered by strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Player {
    /// Takes any legal move.
    Random,
    /// Takes a move that looks good without playing it out, with some slips.
    Casual,
    /// Looks ahead.
    Expert,
    /// Stands in for a person: it takes the moves that catch the eye.
    Typical,
}

impl Player {
    pub(crate) const ALL: [Self; 4] = [Self::Random, Self::Casual, Self::Expert, Self::Typical];
}
