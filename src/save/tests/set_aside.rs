//! A game in progress is only ever finished, or set aside.

use super::{Disk, LINK, SEED, dealt, game_with, level, play, won_game};
use crate::rules::link::Link;
use crate::rules::{Game, History, Turn};
use crate::save::{Attempt, PlayDetails, Record, Store, unfinished_games};

fn attempt(number: u64) -> PlayDetails {
    PlayDetails { attempt: Attempt(number), ..PlayDetails::default() }
}

fn set_aside(disk: &Disk) -> Vec<Record> {
    let games = unfinished_games(&disk.home()).filter(|unfinished| unfinished.is_set_aside);
    games.map(|unfinished| unfinished.game).collect()
}

fn save(store: &Store, game: &Record) {
    store.save_game(game.clone());
    store.flush();
}

/// The first attempt, with another second move than `game_with` makes.
fn played_otherwise() -> Record {
    let level = level(LINK);
    let mut history: History<Link> = dealt(&level);
    play(&mut history, 2);
    history.go_to(Turn(1));
    history.play(history.game().legal_moves()[1].into()).unwrap();
    Record::of(&level, SEED, &history, attempt(1))
}

#[test]
fn another_try_sets_a_game_aside_and_going_on_with_that_sets_the_try_aside() {
    let disk = Disk::new();
    let store = disk.store();
    let first = game_with(2, attempt(1));
    let second = game_with(3, attempt(2));
    // The disk is given no time between the two.
    store.save_game(first.clone());
    save(&store, &second);
    assert_eq!(set_aside(&disk), std::slice::from_ref(&first));

    save(&store, &first);
    assert_eq!(set_aside(&disk), [second]);
    assert_eq!(disk.game(first.key()), Some(first));
}

#[test]
fn moves_that_are_undone_and_played_over_are_not_set_aside() {
    let disk = Disk::new();
    let store = disk.store();
    save(&store, &game_with(3, attempt(1)));
    save(&store, &played_otherwise());
    assert_eq!(set_aside(&disk), []);
}

#[test]
fn two_windows_that_play_on_from_one_game_keep_the_latest_of_each() {
    let disk = Disk::new();
    let start = game_with(1, attempt(1));
    save(&disk.store(), &start);
    let one = disk.store();
    let other = disk.store();
    for window in [&one, &other] {
        window.load_game(start.key());
    }
    save(&one, &game_with(2, attempt(1)));
    save(&other, &played_otherwise());
    save(&one, &game_with(3, attempt(1)));
    assert_eq!(set_aside(&disk), [played_otherwise()]);
    assert_eq!(disk.game(start.key()), Some(game_with(3, attempt(1))));
}

#[test]
fn a_try_that_ends_before_it_is_saved_leaves_the_game_in_progress_alone() {
    let disk = Disk::new();
    let store = disk.store();
    let won = won_game(0, attempt(2));
    let mut history = dealt::<Link>(won.level());
    play(&mut history, 1);
    let unfinished = Record::of(won.level(), SEED, &history, attempt(1));
    save(&store, &unfinished);
    store.finish_game(won.clone());
    assert!(store.has_game(won.key()));
    assert_eq!(store.load_game(won.key()), Some(unfinished));
}
