//! Points, and the stars that they earn.

use std::fmt;
use std::ops::{Add, AddAssign};

use serde::{Deserialize, Serialize};

/// Points won in a game. A sum stops at the largest number, and never overflows.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Score(pub u32);

impl Add for Score {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        Self(self.0.saturating_add(more.0))
    }
}

impl AddAssign for Score {
    fn add_assign(&mut self, more: Self) {
        *self = *self + more;
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How well a level was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stars {
    One = 1,
    Two,
    Three,
}

/// The scores that earn a second and a third star. Any win earns the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StarScores {
    pub(crate) two: Score,
    pub(crate) three: Score,
}

impl StarScores {
    /// What a win with `score` earns. Where a level asks for no scores, every win earns three.
    pub(crate) fn earned(scores: Option<Self>, score: Score) -> Stars {
        match scores {
            Some(scores) if score < scores.two => Stars::One,
            Some(scores) if score < scores.three => Stars::Two,
            _ => Stars::Three,
        }
    }
}
