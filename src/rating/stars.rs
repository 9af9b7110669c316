//! The scores that a level's stars should ask for.

use super::Tally;
use super::tally::round_down;
use crate::level::{Level, Setup};
use crate::rules::swap::Goal;
use crate::rules::{Score, StarScores};

/// Percentiles of fewer wins than this are mostly chance.
pub(super) const ENOUGH_WINS: u64 = 20;

/// The score that every win has, where the level's rules or goals set one.
pub(super) fn least_win(level: &Level) -> Option<Score> {
    match &level.setup {
        Setup::Link(setup) => Some(setup.least_score()),
        Setup::Swap(setup) => {
            let points =
                |goal: &Goal| if let Goal::Score(points) = *goal { Some(points) } else { None };
            setup.goals.iter().filter_map(points).max()
        }
    }
}

/// Bots build combos faster than people do, so the stars lie a quarter and three quarters of the
/// way from a win with no combo to the median win, to the nearest ten.
pub(super) fn for_link(tally: &Tally, least: Score) -> Option<StarScores> {
    let way = tally.winning_score(50)?.0.saturating_sub(least.0);
    let at = |quarters| Score((least.0 + way * quarters / 4 + 5) / 10 * 10);
    Some(StarScores { two: at(1), three: at(3) }).filter(|stars| stars.two > least)
}

/// Two stars for the better half of the wins, and three for the best tenth. The scores are as round
/// as they can be while they ask for more than `least`.
pub(super) fn for_swap(tally: &Tally, least: Score) -> Option<StarScores> {
    let (median, high) = (tally.winning_score(50)?, tally.winning_score(90)?);
    let rounded =
        |digits| StarScores { two: round_down(median, digits), three: round_down(high, digits) };
    [2, 3].map(rounded).into_iter().find(|stars| stars.two > least)
}
