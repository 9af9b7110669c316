//! From features to chances: a softmax over the scores of a network with one hidden layer.
//!
//! Sums run in a fixed order and `exp` is libm's, so every machine gives the same chances.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::features::{FEATURES, Features};

pub(crate) const HIDDEN: usize = 32;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Network {
    /// For each feature, its weight in each hidden unit.
    pub(crate) input: Vec<[f32; HIDDEN]>,
    pub(crate) bias: [f32; HIDDEN],
    /// The weight of each hidden unit in the score.
    pub(crate) output: [f32; HIDDEN],
}

impl Network {
    /// The weights that `examples/fit-typical` last wrote.
    pub(crate) fn fitted() -> &'static Self {
        static FITTED: LazyLock<Network> = LazyLock::new(|| {
            ron::from_str(include_str!("weights.ron")).expect("the fitting program wrote these")
        });
        &FITTED
    }

    /// The chance of each of a position's moves.
    pub(crate) fn chances(&self, moves: &[Features]) -> Vec<f64> {
        Self::softmax(moves.iter().map(|features| self.score(&self.hidden(features))).collect())
    }

    pub(crate) fn hidden(&self, features: &Features) -> [f32; HIDDEN] {
        let mut units = self.bias;
        for index in nonzero(features) {
            for (unit, weight) in units.iter_mut().zip(&self.input[index]) {
                *unit += features[index] * weight;
            }
        }
        units.map(|unit| unit.max(0.0))
    }

    pub(crate) fn score(&self, hidden: &[f32; HIDDEN]) -> f64 {
        hidden.iter().zip(self.output).map(|(unit, weight)| unit * weight).sum::<f32>().into()
    }

    pub(crate) fn softmax(mut scores: Vec<f64>) -> Vec<f64> {
        let best = scores.iter().copied().fold(f64::MIN, f64::max);
        for score in &mut scores {
            *score = libm::exp(*score - best);
        }
        let sum: f64 = scores.iter().sum();
        for score in &mut scores {
            *score /= sum;
        }
        scores
    }
}

/// The indices of the features that are not 0, in order. About half are 0, and add nothing to a sum.
fn nonzero(features: &Features) -> impl Iterator<Item = usize> {
    const { assert!(FEATURES <= u64::BITS as usize) };
    let mut bits = 0_u64;
    // The two halves may overlap.
    for (start, half) in [(0, features.first_chunk()), (FEATURES - 32, features.last_chunk())] {
        bits |= u64::from(half.map_or(0, nonzero_bits)) << start;
    }
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(index as usize)
    })
}

/// A bit for each of `features`, which is set if it is not 0.
// Inlined, the compiler would compare half as many features at once.
#[inline(never)]
fn nonzero_bits(features: &[f32; 32]) -> u32 {
    let mut bits = 0;
    for (place, &feature) in features.iter().enumerate() {
        bits |= u32::from(feature != 0.0) << place;
    }
    bits
}
