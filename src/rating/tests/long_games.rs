//! Levels whose games go on and on, and the work that they may cost.

use std::time::Duration;

use super::*;
use crate::rules::WorkMeter;

const LONG_GOAL: &str = "goals: [Collect(kind: 1, count: 5000)]";

fn work_of(task: impl FnOnce()) -> Duration {
    let meter = WorkMeter::start();
    task();
    meter.elapsed()
}

#[test]
fn every_bot_wins_a_level_that_only_takes_playing_on() {
    let level = gems(6, LONG_GOAL);
    for player in Player::ALL {
        let tally = full(&level, player, 2);
        assert_eq!((tally.wins(), tally.moves()), (2, 400), "{player:?}");
        assert!(tally.median_win() > Some(2000));
    }
    assert_eq!(rated(&level, 4).difficulty(), Some(1));
}

#[test]
fn a_foreseen_win_must_keep_within_the_limits() {
    let wins = |limit| full(&gems(6, &format!("{limit}, {LONG_GOAL}")), Player::Random, 4).wins();
    assert_eq!([wins("moves: 1000"), wins("seconds: 3000")], [0, 0]);
    assert_eq!([wins("moves: 10000"), wins("seconds: 80000")], [4, 4]);
}

#[test]
fn a_goal_that_playing_on_never_meets_is_lost() {
    let board = ["? ? ? ? ? . x", "? ? ? ? ? . .", "? ? ? ? ? . .", "? ? ? ? ? . ."];
    let level = level(&format!("Swap(board: {board:?}, specials: false, goals: [Crates])"));
    let tally = full(&level, Player::Random, 2);
    assert_eq!((tally.wins(), tally.moves()), (0, 2000));
}

#[test]
fn endless_cascades_cost_a_bounded_amount_of_work() {
    let level = gems(9, "weights: [5000, 1], goals: [Score(999999999)]");
    let trial = Trial::new(&level, Seed(1));
    // These pay for the survey of the dealer.
    trial.play(Player::Random, 0..2, Detail::Outcome);
    let work = work_of(|| assert_eq!(trial.play(Player::Typical, 2..3, Detail::Full).wins(), 1));
    assert!(work < Duration::from_millis(200), "{work:?}");
}

#[test]
fn a_check_of_the_largest_and_longest_level_costs_a_bounded_amount_of_work() {
    let level =
        gems(16, "kinds: 2, goals: [Collect(kind: 1, count: 1000000)], stars: (1, 999999999)");
    let mut findings = Vec::new();
    let work = work_of(|| findings = check(&level, &Cancel::default(), |_| {}));
    assert!(work < Duration::from_secs(4), "{work:?}");
    assert!(findings[0].problem.cause.contains("won by playing on"), "{findings:?}");
}
