//! What makes two tiles equal.

use std::fmt;
use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

/// The picture on a tile or the colour of a gem, numbered from 1 as in a level file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Kind(NonZeroU8);

impl Kind {
    /// The kind that a level file writes as `number`. There is no kind 0.
    pub(crate) fn numbered(number: u8) -> Option<Self> {
        NonZeroU8::new(number).map(Self)
    }

    /// The kind at `index` of a table with one entry a kind.
    pub(crate) const fn at(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The first `count` kinds.
    pub(crate) fn first(count: u8) -> impl Iterator<Item = Self> + Clone {
        (0..usize::from(count)).map(Self::at)
    }

    /// Its number in a level file.
    pub(crate) const fn number(self) -> u8 {
        self.0.get()
    }

    pub(crate) const fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
