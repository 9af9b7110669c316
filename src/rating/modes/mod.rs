//! What each mode tells the rating about its levels.

mod link;
mod swap;

use std::time::Duration;

use super::{Limit, Tally};
use crate::level::{Level, with_mode};
use crate::rules::{Game, Score, StarScores};

/// A game whose levels bots can rate.
pub(super) trait Rated: Game {
    fn terms(setup: &Self::Setup, time_limit: Option<Duration>) -> Terms;

    /// The same level with another move limit, if the mode has such a thing.
    fn with_moves(setup: &Self::Setup, moves: u32) -> Option<Self::Setup>;
}

/// The terms on which bots play a level, and by which their games are read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Terms {
    pub(super) limit: Limit,
    /// The most moves that raising `limit` alone can give, up to its horizon.
    pub(super) reach: u32,
    /// Whether the level has no goals, so that every game played to its end is a win.
    pub(super) is_played_for_score: bool,
    /// The score that every win has, where the level's rules or goals set one.
    pub(super) least_win: Option<Score>,
    /// The stars that suit a bot's wins, if some do that ask for more than `least`.
    pub(super) stars: fn(tally: &Tally, least: Score) -> Option<StarScores>,
}

impl Terms {
    pub(super) fn of(level: &Level) -> Self {
        with_mode!(&level.setup, |G, setup| G::terms(setup, level.time_limit))
    }
}
