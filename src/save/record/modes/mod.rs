//! What each mode puts in a record.

mod link;
mod swap;

use super::entry::{Entry, Kinds};
use crate::level::Mode;
use crate::rules::{Kind, Seed};

/// All that a dealer chose, so that a game can be laid out again without one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dealt {
    /// What the `?` cells got.
    pub(super) kinds: Kinds,
    /// Decides what is left to chance from then on.
    pub(super) luck: Seed,
}

impl Dealt {
    pub(crate) fn into_kinds(self) -> Vec<Kind> {
        self.kinds.0
    }
}

/// A game that can be recorded.
pub(crate) trait Recorded: Mode {
    /// What `seed` dealt, asked of the opening position.
    fn dealt(&self, setup: &Self::Setup, seed: Seed) -> Dealt;

    /// The opening position again, unless `dealt` is no deal of this level.
    fn laid_out(setup: &Self::Setup, dealt: &Dealt) -> Option<Self>;

    fn entry(action: &Self::Action) -> Entry;

    /// The action that `entry` stands for, if this mode has such a one.
    fn action(entry: &Entry) -> Option<Self::Action>;
}
