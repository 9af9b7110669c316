//! What is known about winning one position of a game.

use std::sync::Arc;

use crate::rules::{Move, Verdict};

/// A verdict that the positions along a line share, so that a game keeps each line only once.
#[derive(Clone, Debug)]
pub(super) struct Known {
    /// As it was found, for this position or an earlier one.
    pub(super) found: Arc<Verdict>,
    /// How many moves have been made since.
    pub(super) made: usize,
}

impl Known {
    pub(super) fn new(verdict: Verdict) -> Self {
        Self { found: Arc::new(verdict), made: 0 }
    }

    /// The verdict on the position for which it was found.
    pub(super) fn found(&self) -> &Verdict {
        &self.found
    }

    /// The verdict on this position.
    pub(super) fn to_verdict(&self) -> Verdict {
        self.line().map_or_else(|| self.found().clone(), |line| Verdict::Solved(line.to_vec()))
    }

    pub(super) fn line(&self) -> Option<&[Move]> {
        match self.found() {
            Verdict::Solved(line) => line.get(self.made..),
            Verdict::Unsolvable | Verdict::Unknown => None,
        }
    }

    /// What follows without a search: the rest of a winning line whose first move is made, and
    /// that no move saves a lost position. The first is why following hints wins a proved deal.
    pub(super) fn after(&self, made: Move) -> Option<Self> {
        let holds = match self.found() {
            Verdict::Solved(_) => self.line()?.first()?.ordered() == made.ordered(),
            Verdict::Unsolvable => true,
            Verdict::Unknown => false,
        };
        holds.then(|| Self { found: self.found.clone(), made: self.made + 1 })
    }
}
