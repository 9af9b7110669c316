//! A game for each level, day and choice of free play, and what is kept of finished ones.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use super::{Disk, SEED, after, dealt, file_of, from, game, game_with, level, text_of, won_game};
use crate::level::ModeId;
use crate::platform::UNFINISHED;
use crate::rules::link::Link;
use crate::save::replays::RECENT_GAMES;
use crate::save::{Day, Origin, PlayDetails, Record, Run, recent_games, unfinished_games};

#[test]
fn every_level_day_and_choice_keeps_a_game_of_its_own() {
    let levels = (0..50).map(|hints| {
        let level = level(&format!(r#"Link(board: ["1 1"], hints: {hints})"#));
        Record::of(&level, SEED, &dealt::<Link>(&level), PlayDetails::default())
    });
    let run = Origin::Run(Run { stage: 3, hints: 2, ..Run::default() });
    let origins =
        [Origin::Campaign, Origin::Free, Origin::Daily(Day(1)), Origin::Daily(Day(2)), run];
    let games: Vec<_> = levels.chain(origins.map(|origin| game_with(1, from(origin)))).collect();
    let disk = Disk::new();
    let store = disk.store();
    for game in &games {
        store.save_game(game.clone());
    }
    assert_eq!(store.games(), games.iter().rev().map(Record::key).collect::<Vec<_>>());
    drop(store);
    let store = disk.store();
    assert_eq!(store.games().len(), games.len());
    for game in games {
        assert!(store.has_game(game.key()));
        assert_eq!(store.load_game(game.key()), Some(game));
    }
}

#[test]
fn a_level_has_one_game_whether_it_is_opened_from_the_map_or_from_its_file() {
    let disk = Disk::new();
    let from_map = game_with(2, from(Origin::Campaign));
    disk.store().save_game(from_map.clone());
    assert_eq!(disk.game(game_with(0, from(Origin::Own)).key()), Some(from_map));
}

#[test]
fn games_are_listed_latest_first_without_being_read() {
    let disk = Disk::new();
    let new = game_with(0, from(Origin::Free));
    let old = game_with(0, from(Origin::Own));
    disk.write(&file_of(&new, "spare.ron"), "not read");
    disk.write(&file_of(&old, "ron"), "not read");
    disk.write("games/notes.ron", "not a game");
    let file = File::options().write(true).open(disk.path(&file_of(&old, "ron"))).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    let store = disk.store();
    assert_eq!((store.games(), store.warnings()), (vec![new.key(), old.key()], vec![]));
    assert_eq!(
        [ModeId::Link, ModeId::Swap].map(|mode| store.latest_game(mode)),
        [Some(new.key()), None]
    );
}

#[test]
fn the_first_releases_game_stays_where_it_is_until_it_is_safe_in_its_new_place() {
    let disk = Disk::new();
    let key = game(1).key();
    disk.write("game-link.ron", text_of(&game(1)));
    let obstacle = disk.path("games").join(UNFINISHED);
    fs::create_dir_all(&obstacle).unwrap();
    assert_eq!((disk.store().games(), disk.game(key)), (vec![key], Some(game(1))));
    assert!(disk.path("game-link.ron").exists());
    fs::remove_dir(obstacle).unwrap();
    assert_eq!(disk.game(key), Some(game(1)));
    assert_eq!(disk.names(), [".lock", "games"]);
}

#[test]
fn the_first_releases_game_is_set_aside_if_its_level_has_another() {
    let disk = Disk::new();
    disk.store().save_game(game(1));
    disk.write("game-link.ron", text_of(&game(2)));
    assert_eq!(disk.game(game(1).key()), Some(game(1)));
    let unfinished = unfinished_games(&disk.home()).map(|unfinished| unfinished.game);
    assert_eq!(Vec::from_iter(unfinished), [game(2), game(1)]);
}

#[test]
fn only_a_better_win_replaces_the_best_game() {
    let disk = Disk::new();
    let store = disk.store();
    let best = won_game(1, after(5));
    for win in [won_game(0, after(1)), won_game(1, after(9)), best.clone(), won_game(1, after(6))] {
        store.finish_game(win);
    }
    store.finish_game(game(1));
    drop(store);
    disk.store().finish_game(won_game(1, PlayDetails { hints: 1, ..after(2) }));
    let store = disk.store();
    assert_eq!(
        [best.key(), game(1).key()].map(|key| store.load_best_game(key)),
        [Some(best), None]
    );
}

#[test]
fn the_last_finished_games_of_a_mode_are_kept() {
    let disk = Disk::new();
    let store = disk.store();
    for seconds in 0..RECENT_GAMES as u64 + 3 {
        store.finish_game(won_game(0, after(seconds)));
    }
    store.flush();
    let recent = recent_games(&disk.home(), ModeId::Link);
    assert_eq!((recent.len(), recent_games(&disk.home(), ModeId::Swap).len()), (RECENT_GAMES, 0));
    let played = recent.iter().map(|file| Record::open(file).unwrap().details().played.as_secs());
    assert_eq!(played.max(), Some(RECENT_GAMES as u64 + 2));
}

#[test]
fn files_that_are_dated_in_the_future_make_room_before_the_newest_games_do() {
    let disk = Disk::new();
    for number in 0..RECENT_GAMES {
        let name = format!("recent/link/wrong-clock-{number}.ron");
        disk.write(&name, text_of(&won_game(0, after(100))));
        let file = File::options().write(true).open(disk.path(&name)).unwrap();
        file.set_modified(SystemTime::now() + Duration::from_hours(24 * 365)).unwrap();
    }
    let store = disk.store();
    for seconds in 1..=2 {
        store.finish_game(won_game(0, after(seconds)));
    }
    store.flush();
    let recent = recent_games(&disk.home(), ModeId::Link);
    let played = recent.iter().map(|file| Record::open(file).unwrap().details().played.as_secs());
    assert_eq!((recent.len(), Vec::from_iter(played.take(3))), (RECENT_GAMES, vec![2, 1, 100]));
}
