//! A set of kinds, as bits.

use std::ops::{BitAnd, BitOr};

use crate::rules::Kind;

#[derive(Clone, Copy, Default)]
pub(super) struct Kinds(u64);

impl Kinds {
    pub(super) fn contains(self, kind: Kind) -> bool {
        self.0 >> kind.index() & 1 == 1
    }

    pub(super) fn with(self, kind: Kind) -> Self {
        Self(self.0 | 1 << kind.index())
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = Kind> {
        std::iter::from_fn(move || {
            let index = self.0.trailing_zeros();
            self.0 &= self.0.checked_sub(1)?;
            Some(Kind::at(index as usize))
        })
    }
}

impl BitAnd for Kinds {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Kinds {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Kind> for Kinds {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        kinds.into_iter().fold(Self::default(), Self::with)
    }
}
