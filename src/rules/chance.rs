//! Seeds, and random numbers that are the same on every platform and in every release.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The number that decides a deal, and in Swap Three the gems that fall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// A seed that nobody chose, short enough to read off the screen and type in again.
    pub(crate) fn fresh() -> Self {
        Self(rand::random_range(1..1_000_000))
    }

    /// The `number`th of a family of seeds that are unrelated to each other and to this one.
    pub(crate) fn branch(self, number: u64) -> Self {
        Self(Rng::new(Self(Rng::new(self).bits() ^ number)).bits())
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The generator xoshiro256++ of Blackman and Vigna. It is written out here because a position
/// must carry its state, which `rand` hides, and because `rand` may change its ranges and shuffles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rng([u64; 4]);

impl Rng {
    /// Spreads the seed over the state with SplitMix64.
    pub(crate) fn new(seed: Seed) -> Self {
        let mut counter = seed.0;
        Self(std::array::from_fn(|_| {
            counter = counter.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mixed = (counter ^ (counter >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
            mixed ^ (mixed >> 31)
        }))
    }

    #[inline]
    pub(crate) fn bits(&mut self) -> u64 {
        let state = &mut self.0;
        let bits = state[0].wrapping_add(state[3]).rotate_left(23).wrapping_add(state[0]);
        let shifted = state[1] << 17;
        state[2] ^= state[0];
        state[3] ^= state[1];
        state[1] ^= state[2];
        state[0] ^= state[3];
        state[2] ^= shifted;
        state[3] = state[3].rotate_left(45);
        bits
    }

    /// A number from 0 up to but not including `bound`, which must be below 2^32.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (((self.bits() >> 32) * bound as u64) >> 32) as usize
    }

    /// A number from 0 up to but not including 1.
    #[inline]
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng as _, SeedableRng};

    use super::*;

    #[test]
    fn the_generator_gives_the_numbers_of_the_published_one() {
        for seed in (0..100).chain([u64::MAX, 1 << 63]) {
            let mut ours = Rng::new(Seed(seed));
            let mut published = Xoshiro256PlusPlus::seed_from_u64(seed);
            for _ in 0..100 {
                assert_eq!(ours.bits(), published.next_u64());
            }
        }
    }
}
