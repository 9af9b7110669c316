//! Rating a Link Two level.

use std::time::Duration;

use super::{Rated, Terms};
use crate::rating::{Limit, Tally};
use crate::rules::link::{Link, Setup};
use crate::rules::{Score, StarScores};

impl Rated for Link {
    /// The clock plays no part, since what takes a person time is finding a pair.
    fn terms(setup: &Setup, _: Option<Duration>) -> Terms {
        let limit = Limit::Pairs(setup.pairs() as u32);
        let least_win = Some(setup.least_score());
        Terms { limit, reach: limit.horizon(), is_played_for_score: false, least_win, stars }
    }

    fn with_moves(_: &Setup, _: u32) -> Option<Setup> {
        None
    }
}

/// Bots build combos faster than people do, so the stars lie a quarter and three quarters of the
/// way from a win with no combo to the median win, to the nearest ten.
fn stars(tally: &Tally, least: Score) -> Option<StarScores> {
    let way = tally.winning_score(50)?.0.saturating_sub(least.0);
    let at = |quarters| Score((least.0 + way * quarters / 4 + 5) / 10 * 10);
    Some(StarScores { two: at(1), three: at(3) }).filter(|stars| stars.two > least)
}
