//! Rating a Link Two level.

use std::time::Duration;

use super::Rated;
use crate::rating::Limit;
use crate::rating::level_summary::LevelSummary;
use crate::rules::link::{Link, Setup};
use crate::rules::{Cancel, Game, Seed};

/// A typed board of more pairs than this is past thinking through.
const LARGEST_PUZZLE: u32 = 100;

impl Rated for Link {
    fn summary(setup: &Setup, seconds: Option<u32>) -> LevelSummary {
        let pairs = setup.pairs() as u32;
        LevelSummary {
            limit: Limit::Pairs(pairs),
            moves: None,
            seconds,
            is_played_for_score: false,
            is_puzzle: Self::is_typed(setup)
                && setup.shuffles == Some(0)
                && pairs <= LARGEST_PUZZLE,
            least_win: Some(setup.least_score()),
        }
    }

    /// The first deal is mended until it can be won, and never passed over.
    fn dealt_instead(_: &Setup, _: Seed, _: &Cancel) -> Option<Self> {
        None
    }

    fn written_goal(_: &Setup, _: usize) -> Option<String> {
        None
    }

    fn unmet_goal_indices(&self) -> Vec<usize> {
        Vec::new()
    }

    /// A dead end can come at any time.
    fn sure_win_progress(&self) -> Option<f64> {
        None
    }

    fn set_moves(_: &mut Setup, _: u32) {}

    fn play_past_the_limit(&mut self) {}

    fn time_given_back(&self) -> Duration {
        self.time_earned()
    }
}
