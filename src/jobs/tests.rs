//! Each request gives the same answer when it has been sent as text, as it would be to a worker.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use super::*;
use crate::generate::Taken;
use crate::level::{Level, ModeId};
use crate::rating::{Detail, Trial, WinRate};
use crate::rules::link::Link;
use crate::rules::swap::Swap;
use crate::rules::{History, Player, Seed, Speed};
use crate::save::{PlayDetails, Record, Recorded};

const LINK: &str = r#"Link(board: ["? ? ? ?", "? ? ? ?", "? ? ? ?"], kinds: 4, shift: Down)"#;
const SWAP: &str = r#"Swap(board: ["? ? ? ? ?", "? ?i ? ? ?", "? ? x ? ?", "? ? ? ? ?"], kinds: 5,
    moves: 9, goals: [Collect(kind: 1, count: 9)])"#;

fn level(text: &str) -> Arc<Level> {
    Arc::new(Level::parse("sent.ron", text).unwrap())
}

#[track_caller]
fn assert_travels<R: Request>(request: R) {
    let as_value = |answer: &R::Answer| serde_json::to_value(answer).unwrap();
    let answered = answer(name_of::<R>().unwrap(), &serde_json::to_string(&request).unwrap());
    let from_a_worker: R::Answer = serde_json::from_str(&answered.unwrap()).unwrap();
    let from_a_thread = request.run(&Cancel::default());
    assert_ne!(as_value(&from_a_thread), Value::Null);
    assert_eq!(as_value(&from_a_worker), as_value(&from_a_thread));
}

/// The level's game, one move in.
fn game_in_play<G: Recorded>(text: &str) -> History<G> {
    let setup = G::setup(&level(text)).unwrap().clone();
    assert_travels(DealLevel::<G> { setup: setup.clone(), seed: Seed(3) });
    let mut history = DealLevel::<G> { setup, seed: Seed(3) }.run(&Cancel::default());
    let first_move = history.verdict().and_then(|verdict| verdict.first_move()).unwrap();
    history.play(first_move.into()).unwrap();
    history
}

fn assert_play_travels<G: Recorded>(text: &str) {
    let history = game_in_play::<G>(text);
    let game = history.game().clone();
    let record = Record::of(&level(text), Seed(3), &history, PlayDetails::default());
    assert_travels(RestoreGame::<G>::new(Arc::new(record)));
    assert_travels(Advise { game: game.clone(), known: None, has_secrets: true });
    assert_travels(ChooseMove {
        game,
        player: Player::Typical,
        speed: Speed::times(0.7),
        seed: Seed(5),
    });
}

#[test]
fn the_searches_of_play_travel() {
    assert_play_travels::<Link>(LINK);
    assert_play_travels::<Swap>(SWAP);
    assert_travels(CanWin::of(&game_in_play(LINK)));
    assert_travels(Rewind(game_in_play(LINK)));
    assert_travels(ShuffleTiles(game_in_play::<Link>(LINK).game().clone()));
}

#[test]
fn rating_and_tuning_travel() {
    for level in [LINK, SWAP].map(level) {
        assert_travels(PlayGames {
            trial: Trial::new(&level, Seed(1)).at_speed(Speed::times(0.5)),
            player: Player::Typical,
            games: 5..25,
            detail: Detail::Full,
            time: Duration::from_hours(1),
        });
        assert_travels(PreviewDeal { level: level.clone(), seed: Seed(2) });
        assert_travels(Tune { level, wins: WinRate::percent(60), pace: Speed::TYPICAL });
    }
    let dead_end = level(r#"Link(board: ["1 2", "2 1"])"#);
    assert!(!CheckLevel(dead_end.clone()).run(&Cancel::default()).is_empty());
    assert_travels(FindErrors(vec![Level::clone(&dead_end)]));
    assert_travels(CheckLevel(dead_end));
    let puzzle = level(r#"Swap(board: ["1 1 2 1"], refill: false, moves: 1, goals: [Score(30)])"#);
    assert_travels(MeasurePuzzle { level: puzzle, seed: Seed(1) });
}

#[test]
fn making_levels_travels() {
    let mut taken = Taken::default();
    taken.add(&level(LINK));
    assert_travels(Generate {
        mode: ModeId::Link,
        wins: WinRate::percent(60),
        pace: Speed::TYPICAL,
        seed: Seed(4),
        taken,
    });
    assert_travels(MakeDaily { mode: ModeId::Swap, day: crate::save::Day(1), name: "a".into() });
    assert_travels(MakeEndless { mode: ModeId::Link, number: 1 });
}

#[test]
fn a_lesson_and_what_is_wrong_with_a_list_travel() {
    for list in [GivenList::File("Pets\ncat,猫\ndog,狗".into()), GivenList::Text("cat".into())] {
        assert_travels(PlanLesson { list, options: Default::default() });
    }
}
