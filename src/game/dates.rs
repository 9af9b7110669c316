//! The days of stored files, as dates in the player's own calendar.

use jiff::civil::{Date, date};
use jiff::{Span, ZonedDateTime};
use web_time::SystemTime;

use crate::save::Day;

const DAY_ZERO: Date = date(1970, 1, 1);

/// `time` in the player's own time zone, unless it is off the calendar.
pub(crate) fn on_the_calendar(time: SystemTime) -> Option<ZonedDateTime> {
    // In a browser the two kinds of `SystemTime` are different types.
    let since_epoch = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    std::time::UNIX_EPOCH.checked_add(since_epoch)?.try_into().ok()
}

impl Day {
    pub(crate) fn today() -> Self {
        Self::at(SystemTime::now())
    }

    /// A clock that is set past the calendar's end shows its last day.
    fn at(time: SystemTime) -> Self {
        Self::of(on_the_calendar(time).map_or(Date::MAX, |time| time.date()))
    }

    /// An earlier date than the first day counts as that day.
    pub(crate) fn of(date: Date) -> Self {
        Self((date - DAY_ZERO).get_days().try_into().unwrap_or_default())
    }

    /// A day past the calendar's end, which only an edited file can hold, counts as its last.
    pub(crate) fn date(self) -> Date {
        Span::new().try_days(self.0).map_or(Date::MAX, |days| DAY_ZERO.saturating_add(days))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn no_clock_and_no_stored_day_is_past_the_calendar() {
        let last = Day::of(Date::MAX);
        let after_9999 =
            SystemTime::UNIX_EPOCH + Duration::from_hours(24 * (u64::from(last.0) + 9));
        assert_eq!(Day::at(after_9999), last);
        assert_eq!([last.date(), Day(u32::MAX).date()], [Date::MAX; 2]);
    }
}
