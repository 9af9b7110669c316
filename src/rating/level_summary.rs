//! The limits under which bots play a level, and what else it takes to read their games.

use std::time::Duration;

use super::{Field, Limit};
use crate::rules::Score;

/// A bot gives up after so many swaps, which take a person most of an hour.
const PATIENCE: u32 = 1000;

/// What the rating needs to know of a level, whichever its mode.
#[derive(Clone, Copy, Debug)]
pub(super) struct LevelSummary {
    pub(super) limit: Limit,
    /// The level's own fields, one of which may be `limit`.
    pub(super) moves: Option<u32>,
    pub(super) seconds: Option<u32>,
    /// Whether the level has no goals, so that every game played to its end is a win.
    pub(super) is_played_for_score: bool,
    /// Whether it is won by thinking ahead from a board on which all can be seen.
    pub(super) is_puzzle: bool,
    /// The score that every win has, where the level's rules or goals set one.
    pub(super) least_win: Option<Score>,
}

/// Where a game is stopped, whichever bot plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cutoff {
    pub(super) moves: u32,
    pub(super) clock: Option<Duration>,
    /// The moves after which a bot gives up a game that is not sure to be won.
    pub(super) patience: u32,
}

impl LevelSummary {
    /// The field by which the level is made easier or harder to win, unless it is always won.
    pub(super) fn tuned_field(self) -> Option<Field> {
        match self.limit {
            _ if self.is_played_for_score => None,
            Limit::Pairs(_) | Limit::Clock(_) => Some(Field::Seconds),
            Limit::Moves(_) | Limit::Endless => Some(Field::Moves),
        }
    }

    /// The same summary with the tuned field as high as lost games are played on. Where the number
    /// of moves is fixed, that is no clock at all.
    pub(super) fn raised(self) -> Self {
        match self.limit.raised() {
            limit @ Limit::Moves(moves) => Self { limit, moves: Some(moves), ..self },
            limit @ Limit::Clock(seconds) => Self { limit, seconds: Some(seconds), ..self },
            Limit::Pairs(_) => Self { seconds: None, ..self },
            Limit::Endless => self,
        }
    }

    pub(super) fn cutoff(self) -> Cutoff {
        let moves = match self.limit {
            Limit::Endless if self.is_played_for_score => Limit::LONG_GAME,
            Limit::Pairs(pairs) => pairs,
            Limit::Moves(_) | Limit::Clock(_) | Limit::Endless => self.moves.unwrap_or(u32::MAX),
        };
        let patience = if let Limit::Pairs(pairs) = self.limit { pairs } else { PATIENCE };
        let clock = self.seconds.map(|seconds| Duration::from_secs(seconds.into()));
        Cutoff { moves, clock, patience }
    }
}
