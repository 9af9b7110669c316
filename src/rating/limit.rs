//! Where a bot's game ends, if it is not over before.

use crate::level::{Level, Setup};
use crate::rules::link;

/// The most moves that a bot makes in one game, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    /// Link Two: the pairs on the board.
    Pairs(u32),
    /// The level's `moves`.
    Moves(u32),
    /// The moves that fit into the level's `seconds`.
    Clock(u32),
    /// The level has no limit, and bots must stop somewhere.
    Endless,
}

impl Limit {
    /// The pace that stands in for a clock in Swap Three.
    pub(crate) const SECONDS_A_MOVE: u32 = 2;
    const ENDLESS_MOVES: u32 = 200;

    pub(super) fn of(level: &Level) -> Self {
        match &level.setup {
            Setup::Link(setup) => {
                let is_tile = |token| matches!(token, link::Token::Tile(_) | link::Token::Dealt);
                let tiles = setup.board.iter().filter(|&(_, &token)| is_tile(token)).count();
                Self::Pairs(tiles as u32 / 2)
            }
            Setup::Swap(_) => {
                Self::set_by(level).min_by_key(|limit| limit.moves()).unwrap_or(Self::Endless)
            }
        }
    }

    /// The most moves that raising this limit alone can give, up to its horizon.
    pub(super) fn reach(self, level: &Level) -> u32 {
        let others = Self::set_by(level).filter(|&other| other != self);
        others.map(Self::moves).fold(self.horizon(), u32::min)
    }

    /// The limits that a Swap Three level sets: none, one or both.
    fn set_by(level: &Level) -> impl Iterator<Item = Self> {
        let Setup::Swap(setup) = &level.setup else { return [None; 2].into_iter().flatten() };
        let clock = level.time_limit.map(|time| {
            let moves = time.as_secs().div_ceil(Self::SECONDS_A_MOVE.into());
            Self::Clock(moves.try_into().unwrap_or(u32::MAX))
        });
        [setup.moves.map(Self::Moves), clock].into_iter().flatten()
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
