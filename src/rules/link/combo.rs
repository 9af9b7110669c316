//! The score: ten points a pair, times a combo that quick pairs build.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::Score;

const PAIR_POINTS: u32 = 10;
const LONGEST_COMBO: u32 = 5;

/// Whether a pair came soon enough after the last to carry on a combo. Whoever holds the clock says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Pace {
    Steady,
    Quick,
}

impl Pace {
    /// The longest that a quick pair comes after the last.
    pub(crate) const QUICK_WITHIN: Duration = Duration::from_secs(3);
    /// What a quick pair adds to the clock.
    pub(crate) const TIME_BACK: Duration = Duration::from_secs(1);

    pub(crate) fn after(time: Duration) -> Self {
        if time <= Self::QUICK_WITHIN { Self::Quick } else { Self::Steady }
    }
}

/// What the pairs so far have earned.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Earnings {
    pub(super) score: Score,
    pub(super) combo: u32,
    pub(super) time_earned: Duration,
}

impl Earnings {
    pub(super) fn count_pair(&mut self, pace: Pace) {
        if pace == Pace::Quick && self.combo > 0 {
            self.combo = LONGEST_COMBO.min(self.combo + 1);
            self.time_earned += Pace::TIME_BACK;
        } else {
            self.combo = 1;
        }
        self.score += Score(PAIR_POINTS * self.combo);
    }
}
