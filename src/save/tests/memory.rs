//! A home in memory, and the queue of a store.

use std::thread;

use super::{TODAY, game, game_with, text_of, won, won_game};
use crate::level::ModeId;
use crate::save::format::Stored;
use crate::save::{
    Attempt, Home, PlayDetails, Record, Records, Settings, Store, UnsavedLevel, Warning,
    recent_games, replays, save_replay, unfinished_games,
};
use crate::storage::MemoryStorage;

fn attempt(number: u64) -> PlayDetails {
    PlayDetails { attempt: Attempt(number), ..PlayDetails::default() }
}

#[test]
fn everything_is_there_on_the_next_run_and_nothing_is_on_the_disk() {
    let home = Home::in_memory(MemoryStorage::new());
    let settings = Settings { relaxed: true, ..Settings::default() };
    let win = won_game(1, attempt(1));
    let mut records = Records::default();
    records.add(&win, "Mei", TODAY);
    let draft =
        UnsavedLevel { file: "/a.ron".into(), text: "new".into(), saved_text: "old".into() };
    let store = Store::open(&home).0;
    store.save_settings(&settings);
    store.save_progress(&won([1]));
    store.save_records(&records);
    store.save_draft(draft.clone());
    store.save_game(game(2));
    store.finish_game(win.clone());
    store.flush();
    let replay = save_replay(&home, &win).unwrap();

    let (next, loaded) = Store::open(&home);
    assert_eq!(loaded.settings, settings);
    assert_eq!(loaded.progress, won([1]));
    assert_eq!(loaded.records, records);
    assert_eq!(loaded.drafts, [draft]);
    assert_eq!(next.load_game(game(2).key()), Some(game(2)));
    assert_eq!(next.load_best_game(win.key()).as_ref(), Some(&win));
    assert_eq!(Record::read(home.storage().as_ref(), &replay), Ok(win));
    assert_eq!(replays(&home), [replay]);
    assert_eq!(recent_games(&home, ModeId::Link).len(), 1);
    for path in [home.data.join("progress.ron"), home.drafts(), home.best_games(), home.replays()] {
        assert!(home.storage().exists(&path) && !path.exists(), "{path:?}");
    }
}

#[test]
fn a_damaged_file_is_set_aside_and_the_spare_takes_its_place() {
    let storage = MemoryStorage::new();
    let home = Home::in_memory(storage.clone());
    Store::open(&home).0.save_progress(&won([1]));
    storage.write("progress.ron", "half").unwrap();
    let loaded = Store::open(&home).1;
    assert!(matches!(loaded.warnings[..], [Warning::Damaged { recovered: true, .. }]));
    assert_eq!(loaded.progress, won([1]));
    assert_eq!(storage.read("progress.damaged.ron").unwrap(), b"half");
}

#[test]
fn changes_are_queued_while_a_flush_waits_for_the_storage() {
    let storage = MemoryStorage::new();
    let home = Home::in_memory(storage.clone());
    let store = Store::open(&home).0;
    let busy = home.storage().lock(&home.data).unwrap();
    store.save_progress(&won([1]));
    let handle = store.clone();
    let flush = thread::spawn(move || handle.flush());
    while store.has_work() {
        thread::yield_now();
    }
    assert!(!store.is_idle());
    store.save_game(game(1));
    assert!(store.has_work() && store.has_game(game(1).key()) && store.warnings().is_empty());

    drop(busy);
    flush.join().unwrap();
    assert_eq!(storage.read("progress.ron").unwrap(), text_of(&won([1])).as_bytes());
    assert_eq!(store.load_game(game(1).key()), Some(game(1)));
    assert!(store.is_idle() && !store.has_work());
}

#[test]
fn the_same_games_are_left_however_seldom_the_store_is_flushed() {
    for is_flushed_at_once in [true, false] {
        let home = Home::in_memory(MemoryStorage::new());
        let store = Store::open(&home).0;
        let first = game_with(1, attempt(1));
        let second = game_with(1, attempt(2));
        let third = game_with(1, attempt(3));
        let fourth = game_with(1, attempt(4));
        store.save_game(first.clone());
        store.flush();
        let steps: [&dyn Fn(); 5] = [
            &|| store.save_game(second.clone()),
            &|| store.finish_game(second.clone()),
            &|| store.save_game(third.clone()),
            &|| store.finish_game(third.clone()),
            &|| store.save_game(fourth.clone()),
        ];
        for step in steps {
            step();
            if is_flushed_at_once {
                store.flush();
            }
        }
        store.flush();
        let left = Vec::from_iter(unfinished_games(&home).map(|unfinished| unfinished.game));
        assert_eq!(left, [first, fourth]);
    }
}

#[test]
fn a_mode_that_this_release_lacks_keeps_its_settings() {
    let text = r#"(format: 2, data: (free_play: {"Link": "ours", "Stack": "theirs"}))"#;
    let settings = Settings::decode(text.as_bytes()).unwrap();
    assert_eq!(settings.free_play.get(ModeId::Link).unwrap(), "ours");
    assert!(text_of(&settings).contains(r#""Stack": "theirs""#));
}
