//! How a search counts its work, and the limit at which it stops.

use std::time::Duration;

use crate::rules::budget::Length;
use crate::rules::{Budget, Cancel, WorkDeadline, meter};

/// An amount of searching: one for each pair looked at and each tile moved.
///
/// Positions differ a thousandfold in size, so this bounds time far better than their number would.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Work(pub(super) u64);

impl Work {
    /// What [`Budget::QUICK`] allows. Deals are made within it, so another figure would change some.
    pub(super) const QUICK: Self = Self(20_000_000);
    /// About how long one unit takes.
    const NANOSECONDS: u64 = 10;

    /// The moment at which this thread will have done so much more.
    pub(super) fn deadline(self) -> WorkDeadline {
        WorkDeadline::after(Duration::from_nanos(Self::NANOSECONDS * self.0))
    }

    /// Adds it to the count of this thread's work.
    #[inline(always)]
    pub(super) fn charge(self) {
        meter::charge(Self::NANOSECONDS * self.0);
    }

    /// Counts `more` work as done, both here and in the count of this thread's work.
    #[inline(always)]
    pub(super) fn spend(&mut self, more: usize) {
        self.0 += more as u64;
        Self(more as u64).charge();
    }
}

/// When a search must stop: after so much work, or once it is cancelled.
#[derive(Clone, Debug)]
pub(super) struct Limit {
    pub(super) work: Work,
    cancel: Option<Cancel>,
}

impl Limit {
    pub(super) fn part(&self, parts: u64) -> Self {
        Self { work: Work(self.work.0 / parts), cancel: self.cancel.clone() }
    }

    #[inline]
    pub(super) fn is_reached_by(&self, spent: Work) -> bool {
        spent > self.work || self.cancel.as_ref().is_some_and(Cancel::is_cancelled)
    }
}

impl From<Work> for Limit {
    fn from(work: Work) -> Self {
        Self { work, cancel: None }
    }
}

impl From<Budget<'_>> for Limit {
    fn from(budget: Budget) -> Self {
        let work = match budget.length {
            Length::Quick => Work::QUICK,
            Length::Waiting => Work(50_000_000),
            Length::Thorough => Work(400_000_000),
        };
        Self { work, cancel: budget.cancel.cloned() }.part(budget.parts.into())
    }
}
