//! Rating a Swap Three level.

use std::time::Duration;

use super::{Rated, Terms};
use crate::rating::tally::round_down;
use crate::rating::{Limit, Tally};
use crate::rules::swap::{Goal, Setup, Swap};
use crate::rules::{Score, StarScores};

impl Rated for Swap {
    fn terms(setup: &Setup, time_limit: Option<Duration>) -> Terms {
        let limits =
            setup.moves.map(Limit::Moves).into_iter().chain(time_limit.map(Limit::of_clock));
        let limit = limits.clone().min_by_key(|limit| limit.moves()).unwrap_or(Limit::Endless);
        let others = limits.filter(|&other| other != limit);
        let points =
            |goal: &Goal| if let Goal::Score(points) = *goal { Some(points) } else { None };
        Terms {
            limit,
            reach: others.map(Limit::moves).fold(limit.horizon(), u32::min),
            is_played_for_score: setup.goals.is_empty(),
            least_win: setup.goals.iter().filter_map(points).max(),
            stars,
        }
    }

    fn with_moves(setup: &Setup, moves: u32) -> Option<Setup> {
        Some(Setup { moves: Some(moves), ..setup.clone() })
    }
}

/// Two stars for the better half of the wins, and three for the best tenth. The scores are as round
/// as they can be while they ask for more than `least`.
fn stars(tally: &Tally, least: Score) -> Option<StarScores> {
    let (median, high) = (tally.winning_score(50)?, tally.winning_score(90)?);
    let rounded =
        |digits| StarScores { two: round_down(median, digits), three: round_down(high, digits) };
    [2, 3].map(rounded).into_iter().find(|stars| stars.two > least)
}
