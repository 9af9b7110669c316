//! What `scripts/fuzz` does with each input. It is built only for that, and for the tests.
//!
//! Each target follows an input as far as the program would, and panics where a promise is broken.

mod level;
mod play;
mod stored;
#[cfg(test)]
mod tests;

use std::hash::{DefaultHasher, Hash, Hasher};

pub use level::levels;
pub use play::moves;
pub use stored::{replays, saves};

use crate::level::printable;
use crate::rules::{Rng, Seed};

/// Chance that follows from the input, so that a fault comes back when the input is run again.
fn chance(input: &[u8]) -> Rng {
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    Rng::new(Seed(hasher.finish()))
}

/// A search costs as much as a thousand readings, so few inputs get one.
fn may_search(rng: &mut Rng) -> bool {
    rng.below(64) == 0
}

#[track_caller]
fn assert_printable(text: &str) {
    assert_eq!(text, printable(text), "this could steer a terminal");
}
