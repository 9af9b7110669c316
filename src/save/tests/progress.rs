//! Bests, streaks and settings as values.

use super::{key, win, won};
use crate::level::ModeId;
use crate::save::format::Stored;
use crate::save::{Best, Day, Progress, Settings, WindowSize};

#[test]
fn a_higher_score_is_a_new_best_and_so_is_an_equal_one_without_help() {
    let helped = |score| Best { helped: true, ..win(score) };
    let mut progress = Progress::default();
    let wins = [helped(50), win(40), helped(50), win(50), helped(50), helped(60)];
    assert_eq!(
        wins.map(|best| progress.record(key(1), best)),
        [true, false, false, true, false, true]
    );
    assert_eq!([1, 2].map(|number| progress.best(key(number))), [Some(helped(60)), None]);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut progress = Progress::default();
    for day in [0, 2, 3, 4] {
        progress.record_daily(ModeId::Link, Day(day));
    }
    let streaks = [0, 1, 2, 3, 4, 5, 6].map(|today| progress.streak(ModeId::Link, Day(today)));
    assert_eq!(streaks, [1, 1, 1, 2, 3, 3, 0]);
    assert_eq!(progress.streak(ModeId::Swap, Day(4)), 0);
}

#[test]
fn merging_keeps_the_better_of_each() {
    let mut one = won([1, 2]);
    let mut other = won([2, 3]);
    one.record(key(2), win(99));
    one.record_daily(ModeId::Link, Day(5));
    other.record_daily(ModeId::Link, Day(6));
    let merged = one.merged(None, Some(&other)).unwrap();
    assert_eq!(merged, other.merged(None, Some(&one)).unwrap());
    assert_eq!(
        [1, 2, 3].map(|number| merged.best(key(number)).unwrap()),
        [win(10), win(99), win(10)]
    );
    assert_eq!(merged.streak(ModeId::Link, Day(6)), 2);
}

#[test]
fn settings_have_defaults_and_stay_in_range() {
    let typed = "\u{FEFF}(format: 1, data: (effects_volume: -3, music_volume: 99999999999999999999,
        interface_size: 0, animation_speed: 149.6, window: (width: 1, height: 900)))";
    let expected = Settings {
        effects_volume: 0,
        music_volume: 10,
        interface_size: 50,
        animation_speed: 150,
        window: Some(WindowSize { width: 320, height: 900 }),
        ..Settings::default()
    };
    assert_eq!(Settings::decode(typed.as_bytes()), Ok(expected));
}
