//! Limiting how often something is done.

use std::time::{Duration, Instant};

pub(super) struct Rate {
    pub(super) at_once: u32,
    pub(super) then_every: Duration,
}

/// How much of a [`Rate`] is used up, told by the time at which all of it will be back.
#[derive(Clone, Copy, Default)]
pub(super) struct Allowance(Option<Instant>);

impl Allowance {
    fn debt(self, now: Instant) -> Duration {
        self.0.map(|repaid| repaid.saturating_duration_since(now)).unwrap_or_default()
    }

    pub(super) fn is_untouched(self, now: Instant) -> bool {
        self.debt(now).is_zero()
    }

    pub(super) fn is_spent(self, rate: &Rate, now: Instant) -> bool {
        self.debt(now) + rate.then_every > rate.then_every * rate.at_once
    }

    /// Uses one up, and tells whether there was one.
    pub(super) fn take(&mut self, rate: &Rate, now: Instant) -> bool {
        let has_one = !self.is_spent(rate, now);
        if has_one {
            self.0 = Some(now + self.debt(now) + rate.then_every);
        }
        has_one
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn so_many_go_at_once_and_then_one_at_each_interval() {
        let rate = Rate { at_once: 3, then_every: Duration::from_secs(2) };
        let start = Instant::now();
        let mut allowance = Allowance::default();
        let taken = [0, 0, 0, 0, 1, 2, 2, 60, 60, 60, 60]
            .map(|second| u8::from(allowance.take(&rate, start + Duration::from_secs(second))));
        assert_eq!(taken, [1, 1, 1, 0, 0, 1, 0, 1, 1, 1, 0]);
    }
}
