//! The daily board: one level and one seed for each date, by the player's own calendar.

use std::sync::Arc;

use jiff::ZonedDateTime;
use jiff::civil::{Date, date};

use crate::game::play::{ModeInfo, Origin, Round};
use crate::save::Day;
use crate::{Level, Seed};

const DAY_ZERO: Date = date(1970, 1, 1);

pub(super) fn today() -> Date {
    ZonedDateTime::now().date()
}

pub(super) fn day(date: Date) -> Day {
    Day((date - DAY_ZERO).get_days().try_into().unwrap_or_default())
}

/// The seed is the date's digits, such as 20270214.
pub(super) fn round(mode: &ModeInfo, date: Date) -> Option<Round> {
    let level = Level::parse(format!("{date}.ron"), (mode.profile.daily)(day(date))).ok()?;
    let seed = Seed(date.strftime("%Y%m%d").to_string().parse().ok()?);
    Some(Round::new(Arc::new(level), seed, Origin::Daily(day(date))))
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;

    use super::*;
    use crate::Verdict;
    use crate::rules::link::Link;
    use crate::rules::swap::Swap;

    #[test]
    fn every_day_has_a_board_of_its_own_that_can_be_won() {
        let mut seen = std::collections::HashSet::new();
        for date in date(2027, 1, 1).series(1.day()).take(100) {
            for mode in [ModeInfo::of::<Link>(), ModeInfo::of::<Swap>()] {
                let round = round(&mode, date).unwrap();
                let position = round.level.deal(round.seed);
                assert!(matches!(position.solve(), Verdict::Solved(_)), "{date}");
                assert!(seen.insert(position.board()));
            }
        }
        assert_eq!(day(date(2027, 1, 1)), Day(20_819));
    }
}
