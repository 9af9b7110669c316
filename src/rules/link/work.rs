//! The count of work that bounds a search.

use crate::rules::meter;

/// An amount of searching: one for each pair looked at and each tile moved.
///
/// Positions differ a thousandfold in size, so this bounds time far better than their number would.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Work(pub(super) u64);

impl Work {
    /// Adds it to the count of this thread's work.
    #[inline(always)]
    pub(super) fn charge(self) {
        meter::charge(10 * self.0);
    }
}
