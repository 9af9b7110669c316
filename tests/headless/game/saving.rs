//! Progress, settings and the saved game, from one run to the next.

use std::fs;

use bevy::prelude::*;
use duilian::game::{Menu, Screen};
use duilian::{Move, Status};

use super::rig::{Rig, cell, write};

fn clock(rig: &mut Rig) -> String {
    rig.texts().into_iter().find(|text| text.len() == 4 && text.contains(':')).unwrap()
}

#[test]
fn continue_goes_back_to_the_very_position_with_its_clock_and_undo_history() {
    let rows = [r#""? ? ? ? ? ?""#; 6].join(",");
    let levels = [
        (format!("Link(board: [{rows}], shift: Down, seconds: 500)"), "1"),
        (format!("Swap(board: [{rows}], kinds: 5, seconds: 500)"), "2"),
    ];
    for (level, key) in levels {
        let mut rig = Rig::playing(&level);
        let mut boards = vec![rig.position().board()];
        for _ in 0..3 {
            let chosen = rig.position().legal_moves()[0];
            rig.play(chosen);
            boards.push(rig.position().board());
        }
        rig.key("z");
        rig.pass(200.0);
        rig.settle();
        let minutes = clock(&mut rig)[..2].to_owned();

        let mut rig = rig.restarted();
        rig.assert_says("Continue");
        rig.key(key);
        rig.assert_shows(&boards[2]);
        assert!(clock(&mut rig).starts_with(&minutes) && minutes != "8:");
        for (key, turn) in [("y", 3), ("z", 2), ("z", 1), ("z", 0)] {
            rig.key(key);
            rig.assert_shows(&boards[turn]);
        }
    }
}

/// Five small Link Two levels, each won by one pair.
fn campaign() -> Rig {
    Rig::new(|plugin, home| {
        for kind in 1..=5 {
            write(
                &home.join(format!("set/link/1-early-days/{kind}.ron")),
                &format!(r#"Link(name: "N{kind}", board: ["{kind} {kind}"])"#),
            );
        }
        plugin.with_levels(home.join("set"))
    })
}

const ONLY_PAIR: Move = Move::new(duilian::Cell::new(1, 1), duilian::Cell::new(1, 2));

#[test]
fn a_few_levels_past_the_furthest_win_are_open() {
    let mut rig = campaign();
    rig.press("Map 0/5");
    rig.assert_says("Early Days");
    rig.press("N4");
    assert_eq!(rig.screen(), Screen::Levels);
    rig.press("N3");
    rig.play(ONLY_PAIR);
    rig.assert_says("No hints, no undo.");
    rig.key("Escape");
    assert!(!rig.says("Locked"));
    rig.key("Escape");
    rig.key("1");
    rig.assert_shows(&["4 4"]);
}

#[test]
fn a_result_follows_its_level_through_renaming_and_goes_to_no_other() {
    let mut rig = campaign();
    rig.key("1");
    rig.play(ONLY_PAIR);
    let home = rig.home.clone();
    let folder = rig.home.path().join("set/link/1-early-days");
    drop(rig);
    write(&folder.join("1.ron"), r#"Link(name: "New", board: ["9 9"])"#);
    write(&folder.join("6.ron"), r#"Link(name: "Moved", board: ["1 1"])"#);
    let mut rig = Rig::with_modes(duilian::game::LinkPlugin, home, |plugin, home| {
        plugin.with_levels(home.join("set"))
    });
    rig.press("Map 1/6");
    let labels = rig.labels();
    let left_of = |text: &str| labels.iter().find(|(label, _)| label == text).unwrap().1.min;
    assert!(left_of("10").y > left_of("Moved").y && left_of("Moved").y > left_of("New").y + 100.0);
}

#[test]
fn a_finished_game_is_not_continued_and_its_result_says_what_help_it_had() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1 2 2"])"#);
    rig.play(ONLY_PAIR);
    rig.key("z");
    rig.follow_hints();
    rig.assert_says("2 hints, with undo.");
    assert!(!rig.restarted().says("Continue"));
}

#[test]
fn a_damaged_file_is_told_of_and_play_goes_on() {
    let mut rig = Rig::new(|plugin, home| {
        write(&home.join("progress.ron"), "(format: 1, bests: {");
        plugin
    });
    rig.assert_says("was damaged");
    rig.press("OK");
    assert!(!rig.says("was damaged"));
    rig.key("1");
    rig.assert_agrees();
}

#[test]
fn settings_and_the_size_of_the_window_are_kept() {
    let mut rig = Rig::title();
    rig.key("s");
    rig.turn("Animation speed", "+");
    rig.press("Relaxed play");
    rig.resize(1100.0, 800.0);
    let home = rig.home.clone();
    drop(rig);
    let level = duilian::Level::parse("a.ron", r#"Link(board: ["1 1"], seconds: 5)"#).unwrap();
    let mut rig = Rig::with_modes(duilian::game::LinkPlugin, home, |plugin, _| {
        plugin.playing(level, duilian::Seed(1))
    });
    assert_eq!(rig.app.world().get::<Window>(rig.window).unwrap().size(), vec2(1100.0, 800.0));
    rig.pass(60.0);
    rig.settle();
    assert_eq!(rig.menu(), Menu::None, "relaxed play has no clock");
    rig.key("Escape");
    rig.key("s");
    rig.assert_says("125%");
}

#[test]
fn a_saved_replay_is_watched_with_stop_step_and_back() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1 2 2 3 3 4 4"])"#);
    rig.play(ONLY_PAIR);
    rig.play(Move::new(cell(1, 3), cell(1, 4)));
    rig.pass(9.0);
    rig.key("s");
    let shuffled = rig.position().board();
    rig.follow_hints();
    let score = rig.position().score();
    rig.press("Save replay");
    assert_eq!(
        fs::read_dir(rig.home.path().join("replays"))
            .unwrap()
            .flatten()
            .filter(|entry| entry.path().extension().is_some_and(|end| end == "ron"))
            .count(),
        1
    );

    let mut rig = rig.restarted();
    rig.keys("m r");
    let saved =
        rig.texts().into_iter().find(|text| text.starts_with("Link Two · test · ")).unwrap();
    rig.press(&saved);
    assert_eq!((rig.position().status(), rig.position().score()), (Status::Won, score));
    rig.key("z");
    rig.key("z");
    rig.assert_shows(&shuffled);
    rig.key("z");
    rig.assert_shows(&[". . . . 3 3 4 4"]);
    rig.key("y");
    rig.assert_shows(&shuffled);
    rig.key("s");
    assert_eq!((rig.position().status(), rig.position().score()), (Status::Won, score));
}

#[test]
fn a_volume_is_set_by_its_slider_or_its_buttons_and_is_kept() {
    let mut rig = Rig::title();
    rig.key("s");
    let less = rig.beside("Music volume", "−");
    let start_of_track = less + vec2(31.0, 0.0);
    rig.press_at(start_of_track);
    rig.turn("Music volume", "+");

    let rig = rig.restarted();

    let stored = std::fs::read_to_string(rig.home.path().join("settings.ron")).unwrap();
    assert!(stored.contains("music_volume: 1,"), "{stored}");
}
