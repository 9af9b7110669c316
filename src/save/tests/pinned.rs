//! Games of each release's new levels, which the rules of every later release must play the same.
//!
//! Each line of `tests/stored/*/pinned-games.txt` is a level's key, a space, and a whole stored game
//! that holds its own level. A failure here means that players' saves would be called damaged: a
//! change to falling, sliding, chance or score must leave those levels as they were.

use std::fs;

use super::sample;
use crate::level::ModeId;
use crate::rules::swap::Swap;
use crate::rules::{Game, Loss, Status, Verdict};
use crate::save::format::Stored;
use crate::save::{Origin, Record};

/// Decoding a game plays all its moves, and compares the result with the one that it states.
pub(super) fn pinned_games() -> Vec<(String, Record)> {
    let mut games = Vec::new();
    for file in ["1/pinned-games.txt", "2/pinned-games.txt"] {
        for (number, line) in (1..).zip(fs::read_to_string(sample(file)).unwrap().lines()) {
            let (key, game) = line.split_once(' ').unwrap();
            let record = Record::decode(game.as_bytes());
            let record = record.unwrap_or_else(|fault| panic!("{file}, line {number}: {fault}"));
            games.push((key.to_owned(), record));
        }
    }
    games
}

#[test]
fn every_swap_three_level_and_each_kind_of_daily_board_plays_as_it_did() {
    let games = pinned_games();
    let count = |mode, is_from: fn(Origin) -> bool| {
        let of_mode = games.iter().filter(|(_, game)| game.level().mode() == mode);
        of_mode.filter(|(_, game)| is_from(game.details().origin)).count()
    };
    let is_daily = |origin| matches!(origin, Origin::Daily(_));
    assert_eq!(count(ModeId::Swap, |origin| origin == Origin::Campaign), 80);
    assert_eq!((count(ModeId::Swap, is_daily), count(ModeId::Link, is_daily)), (7, 13));
}

#[test]
fn a_level_keeps_the_key_that_its_results_are_stored_under() {
    for (key, game) in pinned_games() {
        assert_eq!(game.level().fingerprint().to_string(), key, "{}", game.level().name());
    }
}

/// Release 0.1.0 also dealt puzzles that cannot be won, which no later dealer need ever give.
#[test]
fn a_dealt_puzzle_comes_back_whatever_the_dealer_would_now_deal() {
    let puzzles =
        pinned_games().into_iter().filter(|(_, game)| game.details().origin == Origin::Own);
    let states = puzzles.map(|(_, game)| {
        let history = game.restore::<Swap>().unwrap();
        (history.game().status(), matches!(history.verdict(), Some(Verdict::Solved(_))))
    });
    assert_eq!(
        states.collect::<Vec<_>>(),
        [
            (Status::Won, false),
            (Status::Playing, false),
            (Status::Playing, true),
            (Status::Lost(Loss::NoMoveLeft), false)
        ]
    );
}
