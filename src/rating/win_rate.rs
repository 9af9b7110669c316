//! The share of games that an author wants to be won.

use serde::{Deserialize, Serialize};

use super::Tally;
use crate::rules::exact_float;

/// A share of games that are won.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(crate) struct WinRate(#[serde(with = "exact_float")] pub(crate) f64);

impl WinRate {
    pub(crate) fn percent(percent: u8) -> Self {
        Self(f64::from(percent) / 100.0)
    }

    /// The rate of the level at `index`, where so many `levels` go in even steps from this to `last`.
    pub(crate) fn towards(self, last: Self, index: usize, levels: usize) -> Self {
        let way = index as f64 / levels.saturating_sub(1).max(1) as f64;
        Self(self.0 + (last.0 - self.0) * way)
    }

    /// How far it is from `win_rate`.
    pub(super) fn miss(self, win_rate: f64) -> f64 {
        (win_rate - self.0).abs()
    }

    /// Whether `tally` comes within 7 points of it.
    pub(crate) fn is_met_by(self, tally: &Tally) -> bool {
        self.miss(tally.win_rate()) <= 0.07
    }
}
