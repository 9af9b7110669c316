//! Short names for positions, by which a search knows one that it has met before.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Swap;

/// Stands for all that decides how a game can go on, but for the moves left.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Fingerprint(u64);

impl Swap {
    pub(super) fn fingerprint(&self) -> Fingerprint {
        let mut hasher = DefaultHasher::new();
        (self.board.pieces, self.board.obstacles, self.rng.clone().bits()).hash(&mut hasher);
        self.spout_counts.hash(&mut hasher);
        for progress in self.each_goal() {
            progress.left.hash(&mut hasher);
        }
        Fingerprint(hasher.finish())
    }
}
