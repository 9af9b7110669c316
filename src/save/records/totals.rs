//! Counts of finished games.

use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Totals {
    pub(crate) played: u64,
    pub(crate) won: u64,
    /// Counted only for races, whose wins have no top ten to show it.
    pub(crate) won_with_help: u64,
    /// Races add no time.
    pub(crate) milliseconds: u64,
}

impl Totals {
    pub(crate) fn time(&self) -> Duration {
        Duration::from_millis(self.milliseconds)
    }

    pub(super) fn add(&mut self, won: bool, milliseconds: u64) {
        self.played = self.played.saturating_add(1);
        self.won = self.won.saturating_add(won.into());
        self.milliseconds = self.milliseconds.saturating_add(milliseconds);
    }

    pub(super) fn or_higher(&self, other: &Self) -> Self {
        Self {
            played: self.played.max(other.played),
            won: self.won.max(other.won),
            won_with_help: self.won_with_help.max(other.won_with_help),
            milliseconds: self.milliseconds.max(other.milliseconds),
        }
    }

    /// `stored`, changed by as much as `ours` has since `base`.
    pub(super) fn merged(base: &Self, ours: &Self, stored: &Self) -> Self {
        let count = |of: fn(&Self) -> u64| match of(ours).checked_sub(of(base)) {
            Some(more) => of(stored).saturating_add(more),
            // This window has cleared its counts.
            None => of(stored).saturating_sub(of(base)).saturating_add(of(ours)),
        };
        Self {
            played: count(|totals| totals.played),
            won: count(|totals| totals.won),
            won_with_help: count(|totals| totals.won_with_help),
            milliseconds: count(|totals| totals.milliseconds),
        }
    }
}
