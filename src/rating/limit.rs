//! Where a bot's game ends, if it is not over before.

use std::time::Duration;

/// The most moves that a bot makes in one game, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    /// Each move takes one of so many pairs, so every win is of this length.
    Pairs(u32),
    /// The level's `moves`.
    Moves(u32),
    /// The moves that fit into the level's `seconds`.
    Clock(u32),
    /// The level has no limit, and bots must stop somewhere.
    Endless,
}

impl Limit {
    /// The pace that stands in for a clock.
    pub(crate) const SECONDS_A_MOVE: u32 = 2;
    const ENDLESS_MOVES: u32 = 200;

    pub(super) fn of_clock(time: Duration) -> Self {
        let moves = time.as_secs().div_ceil(Self::SECONDS_A_MOVE.into());
        Self::Clock(moves.try_into().unwrap_or(u32::MAX))
    }

    pub(crate) fn moves(self) -> u32 {
        match self {
            Self::Pairs(moves) | Self::Moves(moves) | Self::Clock(moves) => moves,
            Self::Endless => Self::ENDLESS_MOVES,
        }
    }

    /// How far lost games are played on, to see what a higher limit would do.
    pub(crate) fn horizon(self) -> u32 {
        match self {
            Self::Moves(moves) | Self::Clock(moves) => moves.saturating_add(moves.clamp(20, 100)),
            Self::Pairs(_) | Self::Endless => self.moves(),
        }
    }
}
