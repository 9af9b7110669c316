//! The games by which a level is tuned.

use serde::{Deserialize, Serialize};

use super::{Detail, Tally, Trial};
use crate::level::Level;
use crate::rules::{Cancel, Player, Seed, Speed, exact_speed};

/// For whom a level is tuned, and with how much work.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Tuner {
    #[serde(with = "exact_speed")]
    pub(crate) speed: Speed,
    pub(crate) seed: Seed,
    /// So many games find the limit, and as many others then give the stars.
    pub(crate) plays: u32,
}

impl Tuner {
    /// For a caller that tunes many levels, or that someone waits for.
    pub(crate) const QUICK: Self = Self { speed: Speed::TYPICAL, seed: Seed(1), plays: 400 };

    pub(super) fn play(self, level: &Level, cancel: &Cancel) -> Tally {
        let trial = Trial::new(level, self.seed).at_speed(self.speed).until(cancel);
        trial.play_in_parallel(Player::Typical, self.plays, Detail::Outcome, |_| {})
    }
}
