//! How long a bot takes over a swap. The games that the typical player was fitted to have no
//! times, so each number here is a guess.

use super::Swap;
use crate::rules::Rng;

/// Seconds to watch the last cascade, and to make the swap.
const WATCH_AND_SWAP: f64 = 1.6;
/// The mean seconds to settle on a swap, however many there are.
const DECIDE: f64 = 0.8;
/// The mean seconds to find a swap where there is only one.
const FIND_THE_ONLY: f64 = 6.0;

impl Swap {
    pub(super) fn seconds_for_a_swap(&self, rng: &mut Rng) -> f64 {
        let mean = DECIDE + FIND_THE_ONLY / f64::from(self.swaps.len());
        WATCH_AND_SWAP - mean * libm::log(1.0 - rng.fraction())
    }
}
