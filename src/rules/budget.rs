//! What a search for a win may spend, and how it is called off.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A flag by which one thread stops the searches of another. Clones share the flag.
///
/// A search that is stopped answers with what it has, which is never wrong but may be `Unknown`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub(crate) fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How long a search may go on. Each game turns it into an amount of work, never into time, so
/// that an answer is the same on every machine.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget<'a> {
    pub(super) length: Length,
    /// How many searches share it.
    pub(super) parts: u32,
    pub(super) cancel: Option<&'a Cancel>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Length {
    Quick,
    Waiting,
    Thorough,
}

impl Budget<'_> {
    /// For a deal, or a search that nobody asked for: a few tenths of a second at the worst.
    pub(crate) const QUICK: Self = Self::of(Length::Quick);
    /// For a hint or a rewind, which a player waits for: under a second at the worst.
    pub(crate) const WAITING: Self = Self::of(Length::Waiting);
    /// For the command line: a few seconds at the worst.
    pub(crate) const THOROUGH: Self = Self::of(Length::Thorough);

    const fn of(length: Length) -> Self {
        Self { length, parts: 1, cancel: None }
    }

    /// What each of so many searches may spend, to keep within this budget together.
    pub(crate) fn part(self, searches: u32) -> Self {
        Self { parts: self.parts * searches, ..self }
    }

    /// The same budget, which also ends as soon as `cancel` is set.
    pub(crate) fn until(self, cancel: &Cancel) -> Budget<'_> {
        Budget { length: self.length, parts: self.parts, cancel: Some(cancel) }
    }

    #[inline]
    pub(super) fn is_cancelled(self) -> bool {
        self.cancel.is_some_and(Cancel::is_cancelled)
    }
}
