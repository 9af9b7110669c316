//! Tallies and curves, and what the tests of the rating share.

mod advice;
mod campaigns;
mod carrying;
mod deals;
mod long_games;
mod obvious;
mod time;
mod tuning;

use super::ending::Ending;
use super::*;
use crate::rules::{Cancel, Cell, Loss, Score, Speed, Status};

fn level(text: &str) -> Level {
    Level::parse("test.ron", text).unwrap()
}

fn collect_in(moves: u32) -> Level {
    let goals = "[Collect(kind: 1, count: 20)]";
    level(&format!(
        "Swap(board: {:?}, kinds: 5, moves: {moves}, goals: {goals})",
        ["? ? ? ? ? ?"; 6]
    ))
}

/// A square board of dealt gems with these fields.
fn gems(side: usize, fields: &str) -> Level {
    level(&format!("Swap(board: {:?}, {fields})", vec!["? ".repeat(side); side]))
}

/// A Link Two board of 10 x 6 with these fields.
fn pairs(fields: &str) -> Level {
    level(&format!("Link(board: {:?}, {fields})", ["? ? ? ? ? ? ? ? ? ?"; 6]))
}

/// A game at three seconds a move.
fn ending(status: Status, moves: u32, score: Score) -> Ending {
    let seconds = 3 * moves;
    Ending { status, score, moves, shuffles: 0, seconds, clock_needed: seconds, stretch: 1.0 }
}

/// The typical player's games, and the effort that a puzzle takes.
fn rated(level: &Level, plays: u32) -> Rating {
    let mut rating = Rating::new(level);
    rating.add(Player::Typical, full(level, Player::Typical, plays));
    rating.set_puzzle_effort(PuzzleEffort::of(level, Seed(1), &Cancel::default()));
    rating
}

fn full(level: &Level, player: Player, plays: u32) -> Tally {
    Trial::new(level, Seed(1)).play(player, 0..plays, Detail::Full)
}

/// A hundred games, of which the `n`th win took `n` moves and scored `1000 * n`.
fn with_wins(wins: u32) -> Tally {
    let mut tally = Tally::default();
    for n in 1..=100 {
        if n <= wins {
            tally.count(ending(Status::Won, n, Score(1000 * n)));
        } else {
            tally.count(ending(Status::Lost(Loss::OutOfMoves), 100, Score(0)));
        }
    }
    tally
}

#[test]
fn batches_merge_to_the_tally_of_one_long_run() {
    let trial = Trial::new(&collect_in(12), Seed(1));
    let whole = trial.play(Player::Casual, 0..131, Detail::Full);
    let mut merged = trial.play(Player::Casual, 50..131, Detail::Full);
    merged.merge(trial.play(Player::Casual, 0..50, Detail::Full));
    assert_eq!(merged, whole);
    assert_eq!(trial.play_in_parallel(Player::Casual, 131, Detail::Full, |_| {}), whole);
}

#[test]
fn detail_changes_no_outcome() {
    let figures = |tally: Tally| (tally.plays(), tally.wins(), tally.moves(), tally.score(50));
    let level = collect_in(12);
    let quick = rate(&level, Player::Casual, 100, Seed(1));
    assert_eq!(figures(quick), figures(full(&level, Player::Casual, 100)));
}

#[test]
fn the_curve_is_the_win_rate_that_each_move_limit_would_give() {
    for player in Player::ALL {
        let tally = full(&collect_in(15), player, 40);
        let limits = [6, 10, 15, 22, 35];
        let win_rates =
            limits.map(|moves| rate(&collect_in(moves), player, 40, Seed(1)).win_rate());
        assert_eq!(limits.map(|moves| tally.curve(Limit::Moves(15), moves)), win_rates);
        assert!(player != Player::Random || win_rates[2] < win_rates[4], "no win came late");
    }
}

#[test]
fn the_curve_and_the_heat_of_link_two_show_where_games_stop() {
    let level = level(r#"Link(board: ["1 2 3", "2 1 3"], shuffles: 0)"#);
    let tally = full(&level, Player::Random, 10);
    let limit = Rating::new(&level).limit();
    assert_eq!(limit, Limit::Pairs(3));
    assert_eq!([0, 1, 2, 3].map(|pairs| tally.curve(limit, pairs)), [1.0, 1.0, 0.0, 0.0]);
    let crossed =
        [(1, 1), (1, 2), (2, 1), (2, 2)].map(|(row, column)| (Cell::new(row, column), 1.0));
    assert_eq!(tally.heat().collect::<Vec<_>>(), crossed);
}

#[test]
fn the_interval_is_wilsons() {
    for (wins, expected) in [(0, (0, 370)), (50, (4038, 5962)), (100, (9630, 10_000))] {
        let (low, high) = with_wins(wins).interval().into_inner();
        assert_eq!(((low * 1e4).round() as u32, (high * 1e4).round() as u32), expected);
    }
}

#[test]
fn a_tally_of_no_games_claims_nothing() {
    let tally = rate(&collect_in(5), Player::Random, 0, Seed(1));
    assert_eq!((tally.win_rate(), tally.interval(), tally.score(50)), (0.0, 0.0..=1.0, None));
}

#[test]
fn scores_are_kept_to_three_digits() {
    let kept = [0, 999, 12_345, u32::MAX].map(|points| tally::round_down(Score(points), 3).0);
    assert_eq!(kept, [0, 999, 12_300, 4_290_000_000]);
}

#[test]
fn only_all_is_a_hundred_percent_and_only_none_is_zero() {
    let shares = [0.0, 0.002, 0.496, 0.998, 1.0];
    assert_eq!(shares.map(|share| parts_of(100, share)), [0, 1, 50, 99, 100]);
    assert_eq!(parts_of(1000, 0.9998), 999);
    assert_eq!(*with_wins(100).interval().end(), 1.0);
}

#[test]
fn every_bot_makes_the_first_move_that_it_is_pointed_at() {
    let trap = r#"Link(board: ["1 2 . 1", "2 1 . 1"], shuffles: 0, first_move: "1,4-2,4")"#;
    let unpointed = trap.replace(r#"first_move: "1,4-2,4""#, "");
    for player in Player::ALL {
        assert_eq!(full(&level(trap), player, 20).wins(), 0, "{player:?}");
    }
    assert!(full(&level(&unpointed), Player::Random, 20).wins() > 0);
}
