//! Two windows on one home.

use std::thread;

use super::{Disk, TODAY, after, game, game_with, won, won_game};
use crate::level::ModeId;
use crate::save::{Records, Settings, Store, TileSet, Totals};

#[test]
fn two_copies_at_once_keep_each_others_progress() {
    let disk = Disk::new();
    thread::scope(|scope| {
        for (store, levels) in [(disk.store(), 0..15), (disk.store(), 15..30)] {
            scope.spawn(move || {
                for last in levels.clone() {
                    store.save_progress(&won(levels.start..=last));
                    store.flush();
                }
            });
        }
    });
    assert_eq!(disk.loaded().progress, won(0..30));
}

/// Two windows that have both opened the game after one move.
fn both_in_one_game(disk: &Disk) -> [Store; 2] {
    disk.store().save_game(game(1));
    let windows = [disk.store(), disk.store()];
    for store in &windows {
        assert_eq!(store.load_game(game(1).key()), Some(game(1)));
    }
    windows
}

#[test]
fn an_idle_window_leaves_the_moves_of_another_even_when_its_clock_runs_out() {
    let disk = Disk::new();
    let [playing, idle] = both_in_one_game(&disk);
    idle.save_game(game_with(1, after(5)));
    idle.flush();
    assert_eq!(disk.game(game(1).key()), Some(game_with(1, after(5))));
    playing.save_game(game(2));
    playing.flush();
    for seconds in [10, 15] {
        idle.save_game(game_with(1, after(seconds)));
        idle.flush();
    }
    idle.finish_game(game_with(1, after(20)));
    drop(idle);
    assert_eq!(disk.game(game(1).key()), Some(game(2)));
}

#[test]
fn an_idle_window_does_not_bring_back_a_game_that_another_finished() {
    let disk = Disk::new();
    let [playing, idle] = both_in_one_game(&disk);
    idle.save_game(game_with(1, after(5)));
    idle.flush();
    playing.finish_game(game(2));
    playing.flush();
    idle.save_game(game_with(1, after(10)));
    drop(idle);
    assert_eq!(disk.game(game(1).key()), None);
}

#[test]
fn each_window_writes_only_the_settings_that_it_changed() {
    let disk = Disk::new();
    let one = disk.store();
    let other = disk.store();
    let choice = |mode: ModeId| (mode, format!("{mode}()"));
    let mut ours = Settings {
        music_volume: 1,
        free_play: [choice(ModeId::Link)].into_iter().collect(),
        ..Settings::default()
    };
    one.save_settings(&ours);
    one.flush();
    let free_play = [choice(ModeId::Swap)].into_iter().collect();
    other.save_settings(&Settings { tile_set: TileSet::Shapes, free_play, ..Settings::default() });
    other.flush();
    ours.music_volume = Settings::default().music_volume;
    one.save_settings(&ours);
    one.flush();
    let free_play = [choice(ModeId::Link), choice(ModeId::Swap)].into_iter().collect();
    let both = Settings { tile_set: TileSet::Shapes, free_play, ..Settings::default() };
    assert_eq!(disk.loaded().settings, both);
}

#[test]
fn records_add_up_and_what_one_window_clears_another_does_not_bring_back() {
    let disk = Disk::new();
    let key = won_game(0, after(0)).key();
    let one = disk.store();
    let other = disk.store();
    let mut our_records = Records::default();
    let mut their_records = Records::default();
    let win = |store: &Store, records: &mut Records, seconds| {
        records.add(&won_game(0, after(seconds)), "Mei", TODAY);
        records.begin_race(ModeId::Link, "champion");
        records.win_race(ModeId::Link, "champion", false);
        store.save_records(records);
        store.flush();
    };
    let times = |records: &Records| -> Vec<_> {
        records.top_ten(key).iter().map(|win| win.time().as_secs()).collect()
    };
    win(&one, &mut our_records, 3);
    win(&other, &mut their_records, 1);
    win(&one, &mut our_records, 2);
    let stored = disk.loaded().records;
    assert_eq!(times(&stored), [1, 2, 3]);
    assert_eq!(
        stored.totals(ModeId::Link),
        Totals { played: 3, won: 3, won_with_help: 0, milliseconds: 6000 }
    );
    assert_eq!(stored.races(ModeId::Link, "champion").won, 3);

    let (third, mut loaded) = Store::open(&disk.home());
    loaded.records.clear_all();
    third.save_records(&loaded.records);
    third.flush();
    assert_eq!(disk.loaded().records, Records::default());
    win(&one, &mut our_records, 9);
    let stored = disk.loaded().records;
    assert_eq!((times(&stored), stored.totals(ModeId::Link).played), (vec![9], 1));
    assert_eq!(stored.boards().collect::<Vec<_>>(), [(key, "test")]);
}
