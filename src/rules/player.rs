//! The bots that measure a level. Each game says how they play it.

/// A bot, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Player {
    /// Takes any legal move.
    Random,
    /// Takes a move that looks good without playing it out, with some slips.
    Casual,
    /// Looks ahead.
    Expert,
}

impl Player {
    pub(crate) const ALL: [Self; 3] = [Self::Random, Self::Casual, Self::Expert];
}
