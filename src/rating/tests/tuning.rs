//! From a win rate to a limit.

use std::path::Path;

use super::*;
use crate::level::Draft;
use crate::rules::Cancel;

#[test]
fn a_tuned_level_is_won_as_often_as_was_asked_on_other_seeds() {
    let board = ["? ? ? ? ? ?"; 6];
    let gems =
        |limit| format!("Swap(board: {board:?}, goals: [Collect(kind: 1, count: 30)], {limit})");
    let texts = [gems("moves: 1"), gems("seconds: 900"), pairs("").text().to_owned()];
    for (text, percent) in texts.iter().zip([30, 60, 85]) {
        let mut draft = Draft::parse(Path::new("test.ron"), text.as_bytes()).unwrap();
        let wins = WinRate::percent(percent);
        tune(&level(text), Some(wins), Tuner::QUICK).unwrap().apply(&mut draft);
        let tuned = draft.level().unwrap();
        let tally = rate(&tuned, Player::Typical, 600, Seed(77));
        assert!(wins.is_met_by(&tally), "{} of {}", tally.win_rate(), tuned.text());
        assert!(tuned.stars.is_some());
    }
}

#[test]
fn a_win_rate_that_no_limit_gives_is_refused() {
    let dead_ends = pairs("shift: Inward, shuffles: 0, kinds: 30, outside: false");
    let tuner = Tuner { plays: 40, ..Tuner::QUICK };
    let refusal = tune(&dead_ends, Some(WinRate::percent(95)), tuner).unwrap_err();
    assert!(matches!(refusal, Untunable::OutOfReach { field: Field::Seconds, .. }));
}

fn quickly_tuned(level: &Level, percent: u8) -> Result<Tuning, Untunable> {
    tune(level, Some(WinRate::percent(percent)), Tuner { plays: 100, ..Tuner::QUICK })
}

#[test]
fn a_level_that_needs_over_sixty_moves_is_refused_with_the_goal_that_is_the_trouble() {
    let level =
        gems(6, "goals: [Score(100), Collect(kind: 2, count: 200), Collect(kind: 1, count: 5)]");
    let Err(Untunable::OutOfReach { highest, trouble, .. }) = quickly_tuned(&level, 60) else {
        panic!("it was tuned")
    };
    assert_eq!(highest, 60);
    assert_eq!(trouble, Trouble::Goal("Collect(kind: 2, count: 200)".into()));
}

#[test]
fn of_two_limits_the_one_that_ends_the_games_is_tuned() {
    let tuned = |limits: &str| {
        let level = gems(7, &format!("kinds: 5, goals: [Collect(kind: 1, count: 30)], {limits}"));
        let tuner = Tuner { speed: Speed::times(0.5), plays: 100, ..Tuner::QUICK };
        tune(&level, Some(WinRate::percent(80)), tuner)
    };
    let limit = tuned("moves: 25, seconds: 75").unwrap().limit;
    assert!(matches!(limit, Some((Field::Seconds, 76..))), "{limit:?}");
    let Err(Untunable::OutOfReach { trouble, .. }) = tuned("moves: 8, seconds: 30") else {
        panic!("it was tuned")
    };
    assert_eq!(trouble, Trouble::OtherLimit(Field::Seconds));
}

#[test]
fn a_tight_limit_that_gives_the_asked_rate_is_kept() {
    let board = ["? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?", "? ?i ?i ?i ?"];
    let level = level(&format!("Swap(board: {board:?}, kinds: 5, moves: 1, goals: [Ice])"));
    let tuner = Tuner { plays: 100, ..Tuner::QUICK };
    let own_rate = WinRate(tuner.play(&level, &Cancel::default()).win_rate());
    assert_eq!(tune(&level, Some(own_rate), tuner).unwrap().limit, Some((Field::Moves, 1)));
}

#[test]
fn a_level_that_teaches_gets_a_limit_only_if_it_has_one() {
    let limit = |level: Level| quickly_tuned(&level, 60).unwrap().limit;
    assert_eq!(limit(pairs(r#"teach: "Look.""#)), None);
    assert_eq!(limit(gems(6, r#"teach: "Look.", goals: [Score(900)]"#)), None);
    assert!(limit(pairs(r#"teach: "Hurry.", seconds: 900"#)).is_some());
}

#[test]
fn a_tight_move_limit_is_found_on_the_deals_that_it_gives() {
    let board = ["? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?", "? ?i ?i ?i ?"];
    let level = level(&format!("Swap(board: {board:?}, kinds: 5, moves: 30, goals: [Ice])"));
    let tuning = quickly_tuned(&level, 45).unwrap();
    let Some((Field::Moves, moves)) = tuning.limit else { panic!("{tuning:?}") };
    let miss = |moves| {
        let limited = limit_search::limited(&level, Field::Moves, moves);
        (rate(&limited, Player::Typical, 300, Seed(5)).win_rate() - 0.45).abs()
    };
    let least_miss = (1..=8).map(miss).fold(1.0, f64::min);
    assert!(miss(moves) < least_miss + 0.05, "{moves} moves miss by {}", miss(moves));
}

#[test]
fn stars_that_are_equal_or_that_no_game_reaches_are_not_kept() {
    let stars = |own: &str| {
        let level = level(&format!(r#"Link(board: ["1 1"], stars: {own})"#));
        quickly_tuned(&level, 60).unwrap().stars
    };
    assert_eq!([stars("(10, 10)"), stars("(10, 5000)")], [None, None]);
    assert!(stars("(5, 10)").is_some());
}

#[test]
fn a_slower_pace_gets_a_longer_clock_and_clocks_are_round() {
    let [usual, slow] = [1.0, 0.5].map(|pace| {
        let tuner = Tuner { speed: Speed::times(pace), ..Tuner::QUICK };
        let tuning = tune(&pairs(""), Some(WinRate::percent(90)), tuner).unwrap();
        assert!(WinRate::percent(90).is_met_by(&tuning.tally));
        tuning.limit.unwrap().1
    });
    assert!(slow > usual * 2 && usual % 5 == 0 && slow % 5 == 0, "{usual} and {slow}");
}
