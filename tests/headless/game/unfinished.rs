//! No game is lost: not to another level, another window or a new release.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use duilian::game::{LinkPlugin, Menu, SwapPlugin};
use duilian::{Level, Seed, Status};
use tempfile::TempDir;

use super::rig::{Rig, write};

/// A window on the campaign in the folder `set` of `home`.
fn window(home: &Arc<TempDir>) -> Rig {
    Rig::with_modes(LinkPlugin, home.clone(), |plugin, home| plugin.with_levels(home.join("set")))
}

/// Levels N1, N2 and so on, each of two pairs.
fn campaign(levels: u8) -> Arc<TempDir> {
    let home = TempDir::new().unwrap();
    for number in 1..=levels {
        let level = format!(r#"Link(name: "N{number}", board: ["1 1 2 2"], hints: {number})"#);
        write(&home.path().join(format!("set/link/1-first/{number}.ron")), &level);
    }
    Arc::new(home)
}

fn marks(rig: &mut Rig) -> usize {
    rig.texts().iter().filter(|text| *text == "In progress").count()
}

#[test]
fn each_level_keeps_its_own_game_and_the_map_marks_it() {
    let home = campaign(3);
    let mut rig = window(&home);
    rig.press("Map 0/3");
    for (level, pair) in [("N2", 1), ("N1", 0)] {
        rig.press(level);
        rig.play(rig.position().legal_moves()[pair]);
        rig.keys("Escape q");
    }
    rig.press("N3");
    rig.keys("Escape q");
    assert_eq!(marks(&mut rig), 2, "a level that was only looked at has no game");

    drop(rig);
    let mut rig = window(&home);
    rig.press("Map 0/3");
    assert_eq!(marks(&mut rig), 2);
    rig.press("N1");
    rig.assert_shows(&[". . 2 2"]);
    rig.play_first_move();
    rig.press("Next level");
    rig.assert_shows(&["1 1 . ."]);
    rig.keys("Escape q");
    assert_eq!(marks(&mut rig), 1);
}

#[test]
fn sixty_games_are_kept_and_a_dropped_file_goes_on_with_its_own() {
    let home = campaign(60);
    let file = |number| home.path().join(format!("set/link/1-first/{number}.ron"));
    let mut rig = window(&home);
    for number in 1..=60 {
        rig.drop_file(&file(number));
        rig.play_first_move();
    }
    drop(rig);
    let mut rig = window(&home);
    rig.press("Map 0/60");
    assert_eq!(marks(&mut rig), 60);
    rig.drop_file(&file(1));
    rig.assert_shows(&[". . 2 2"]);
}

#[test]
fn an_idle_window_that_closes_leaves_the_other_windows_game_alone() {
    let home = Arc::new(TempDir::new().unwrap());
    write(&home.path().join("set/link/a.ron"), r#"Link(board: ["1 1 2 2 3 3"], seconds: 900)"#);
    let mut busy = window(&home);
    busy.key("1");
    busy.play_first_move();
    let mut idle = window(&home);
    idle.press("Continue");
    busy.play_first_move();
    drop(busy);
    idle.pass(20.0);
    idle.app.world_mut().write_message(AppExit::Success);
    idle.frames(1);
    drop(idle);

    let mut rig = window(&home);
    rig.press("Continue");
    rig.assert_shows(&[". . . . 3 3"]);
}

#[test]
fn a_retry_keeps_the_record_of_help_and_a_new_deal_does_not() {
    for (key, is_helped) in [("a", true), ("n", false)] {
        let mut rig = Rig::playing(r#"Link(board: ["? ?"])"#);
        rig.keys("h Escape");
        rig.key(key);
        rig.play_first_move();
        assert_eq!(rig.says("An earlier try at this deal had help."), is_helped);
        rig.press("Top ten");
        rig.assert_says(if is_helped { "Used" } else { "None" });
    }
}

#[test]
fn a_hint_is_not_charged_again_after_a_restart() {
    for (hints, left) in [(3, "Hint 2"), (1, "Hint 0")] {
        let mut rig = Rig::playing(&format!(r#"Link(board: ["1 1 2 2"], hints: {hints})"#));
        rig.key("h");
        let hint = rig.hint();
        let mut rig = rig.restarted();
        rig.keys("1 h");
        assert_eq!(rig.hint(), hint);
        rig.assert_says(left);
    }
}

#[test]
fn a_level_of_one_deal_keeps_the_record_of_help_under_a_new_seed() {
    let mut rig = window(&campaign(1));
    rig.keys("1 h");
    for _ in 0..2 {
        rig.play_first_move();
    }
    rig.key("Escape");
    rig.press("N1");
    for _ in 0..2 {
        rig.play_first_move();
    }
    rig.assert_says("An earlier try at this deal had help.");
}

#[test]
fn a_level_with_the_longest_file_name_is_saved_as_a_replay_and_watched() {
    for stem in ["a".repeat(250), "连".repeat(83) + "a", "𠀀".repeat(62) + "İ"] {
        let mut rig = Rig::title();
        let file = rig.home.path().join(format!("{stem}.ron"));
        assert_eq!(file.file_name().unwrap().len(), 254);
        write(&file, r#"Link(board: ["1 1"])"#);
        let level = Level::open(&file).unwrap();
        let home = rig.home.clone();
        rig = Rig::with_modes(LinkPlugin, home, |plugin, _| plugin.playing(level, Seed(u64::MAX)));
        rig.play_first_move();
        rig.press("Save replay");
        rig.press("Save replay");
        rig.assert_says("Saved under Replays");
        assert!(!rig.says("cannot be saved"));
        rig.keys("Escape m r");
        let saved =
            Vec::from_iter(rig.texts().into_iter().filter(|text| text.starts_with("Link Two · ")));
        assert_eq!(saved.len(), 2);
        rig.press(&saved[0]);
        assert_eq!(rig.position().status(), Status::Won);
    }
}

#[test]
fn the_first_releases_files_open_whole() {
    let home = Arc::new(TempDir::new().unwrap());
    for name in ["game-link.ron", "game-swap.ron", "progress.ron"] {
        fs::copy(Path::new("tests/stored/1").join(name), home.path().join(name)).unwrap();
    }
    for (key, score) in [("1", 40), ("2", 2410)] {
        let mut rig = Rig::with_modes((LinkPlugin, SwapPlugin), home.clone(), |plugin, _| plugin);
        assert!(!rig.says("OK"), "{:?}", rig.texts());
        rig.key(key);
        assert_eq!(
            (rig.position().score().to_string(), rig.menu()),
            (score.to_string(), Menu::None)
        );
        rig.assert_agrees();
    }
}

#[test]
fn a_move_in_another_deal_sets_the_saved_game_aside_where_it_can_be_taken_up() {
    let mut rig = Rig::playing(r#"Link(board: ["? ? ? ? ? ?", "? ? ? ? ? ?"])"#);
    for _ in 0..2 {
        rig.play_first_move();
    }
    let board = rig.position().board();
    rig.keys("Escape t 2 Enter");
    rig.assert_says("sets your unfinished game aside");
    rig.play_first_move();

    let mut rig = rig.restarted();
    rig.keys("m r");
    rig.press("test · seed 1 · 2 moves");
    rig.assert_shows(&board);
    rig.keys("Escape q m r");
    assert_eq!(rig.texts().iter().filter(|text| text.starts_with("test · seed")).count(), 2);
    rig.press("Delete");
    rig.press("Delete");
    assert!(rig.says("seed 1 ·") && !rig.says("seed 2 ·"));
}
