//! How fast the bots play.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Rng;

/// An action, and how long after the one before it is made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Timed<Action> {
    pub(crate) action: Action,
    pub(crate) after: Duration,
}

/// How many times as fast as the typical player someone finds and makes moves.
/// Authors know it as the pace.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Speed(f64);

impl Speed {
    pub(crate) const TYPICAL: Self = Self(1.0);

    /// The paces that an author may ask for.
    pub(crate) const PACES: RangeInclusive<f64> = 0.1..=10.0;

    /// It is kept between a hundredth and a hundred.
    pub(crate) const fn times(factor: f64) -> Self {
        Self(factor.clamp(0.01, 100.0))
    }

    pub(crate) fn of_pace(pace: f64) -> Result<Self, NoPace> {
        Self::PACES.contains(&pace).then_some(Self(pace)).ok_or(NoPace)
    }

    pub(crate) fn factor(self) -> f64 {
        self.0
    }

    /// The speed of one game: from 0.7 to 1.4 times this, and mostly near it. The range is a guess
    /// at how people, and one person's days, differ.
    pub(crate) fn varied(self, rng: &mut Rng) -> Self {
        Self::times(self.0 * libm::exp2((rng.fraction() - rng.fraction()) / 2.0))
    }

    /// How long something takes that takes the typical player `seconds`.
    pub(super) fn time_for(self, seconds: f64) -> Duration {
        Duration::from_secs_f64(seconds / self.0)
    }
}

/// What was given as a pace is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a pace is a number from {} to {}, such as 0.5 for half the usual speed",
    Speed::PACES.start(),
    Speed::PACES.end()
)]
pub(crate) struct NoPace;

impl FromStr for Speed {
    type Err = NoPace;

    fn from_str(text: &str) -> Result<Self, NoPace> {
        Self::of_pace(text.trim().parse().map_err(|_| NoPace)?)
    }
}

/// For `#[serde(with = "exact_speed")]`: any speed, to the last bit. The type's own `Deserialize`
/// reads a pace as an author writes it, and so only from RON and only within [`Speed::PACES`].
pub(crate) mod exact_speed {
    use serde::{Deserializer, Serializer};

    use super::Speed;
    use crate::rules::exact_float;

    pub(crate) fn serialize<S: Serializer>(speed: &Speed, writer: S) -> Result<S::Ok, S::Error> {
        exact_float::serialize(&speed.0, writer)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(reader: D) -> Result<Speed, D::Error> {
        exact_float::deserialize(reader).map(Speed::times)
    }
}
