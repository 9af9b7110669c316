//! How often each kind is dealt and falls in.

use serde::{Deserialize, Serialize};

use super::MAX_KINDS;
use crate::rules::{Kind, Rng};

/// For each kind, the sum of its weight and of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Weights {
    sums: [u32; MAX_KINDS as usize],
    /// Whether each kind weighs 1, so that a draw needs no look at the sums.
    are_even: bool,
}

impl Weights {
    /// The first `kinds` kinds, each with its entry of `weights`, or with 1 if it has none.
    pub(super) fn new(kinds: u8, weights: &[u32]) -> Self {
        let mut sum = 0;
        let sums = std::array::from_fn(|index| {
            sum += if index < kinds.into() { weights.get(index).copied().unwrap_or(1) } else { 0 };
            sum
        });
        Self { sums, are_even: weights.is_empty() }
    }

    #[inline(always)]
    pub(super) fn draw(&self, rng: &mut Rng) -> Kind {
        let [.., total] = self.sums;
        let drawn = rng.below(total as usize);
        if self.are_even {
            return Kind::at(drawn);
        }
        Kind::at(self.sums.partition_point(|&sum| sum <= drawn as u32))
    }

    /// Whether `kind` is ever drawn.
    pub(super) fn has(&self, kind: Kind) -> bool {
        let before = kind.index().checked_sub(1).map_or(0, |index| self.sums[index]);
        self.sums[kind.index()] > before
    }
}
