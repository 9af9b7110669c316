//! A clock that counts work instead of time, and so reads the same on every machine.
//!
//! Each costly step of the rules charges about the time that it takes in a release build. A caller
//! can then bound any mix of dealing, searching and playing, and still get the same answer
//! everywhere. Each thread has its own count, so a measured stretch must stay on one thread.

use std::cell::Cell;
use std::time::Duration;

thread_local! {
    static NANOSECONDS_CHARGED: Cell<u64> = const { Cell::new(0) };
}

/// Adds a step that takes about so many `nanoseconds` to this thread's count.
#[inline(always)]
pub(super) fn charge(nanoseconds: u64) {
    NANOSECONDS_CHARGED.set(NANOSECONDS_CHARGED.get() + nanoseconds);
}

/// Measures the work that this thread does from its start on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WorkMeter {
    charged_at_start: u64,
}

impl WorkMeter {
    #[inline]
    pub(crate) fn start() -> Self {
        Self { charged_at_start: NANOSECONDS_CHARGED.get() }
    }

    #[inline]
    pub(crate) fn elapsed(self) -> Duration {
        Duration::from_nanos(NANOSECONDS_CHARGED.get().saturating_sub(self.charged_at_start))
    }
}

/// The moment at which this thread will have done a given amount of work.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WorkDeadline {
    charged_by_then: u64,
}

impl WorkDeadline {
    pub(crate) const NEVER: Self = Self { charged_by_then: u64::MAX };

    pub(crate) fn after(work: Duration) -> Self {
        Self { charged_by_then: NANOSECONDS_CHARGED.get() + work.as_nanos() as u64 }
    }

    #[inline]
    pub(crate) fn has_passed(self) -> bool {
        NANOSECONDS_CHARGED.get() >= self.charged_by_then
    }
}
