//! The workbench: reloading, rating, painting and saving.

use std::fs;
use std::path::PathBuf;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use duilian::game::Screen;
use duilian::{Move, Status};

use super::rig::{Rig, cell, write};

pub(super) const EASY: &str =
    "// Mine.\nLink(\n    board: [\n        \"1 1 2 2\", // top\n        \"3 3 4 4\",\n    ],\n)\n";
const HOPELESS: &str = r#"Link(board: ["1 2", "2 1"], shuffles: 0)"#;

pub(super) fn editing(level: &str) -> (Rig, PathBuf) {
    let rig = Rig::new(|plugin, home| {
        write(&home.join("a.ron"), level);
        plugin.editing(home.join("a.ron"))
    });
    let file = rig.home.path().join("a.ron");
    (rig, file)
}

fn paint_the_twos_away(rig: &mut Rig) {
    rig.press("brush #");
    rig.drag(Move::new(cell(1, 3), cell(1, 4)));
    rig.settle();
}

pub(super) fn save(rig: &mut Rig) {
    rig.stroke(KeyCode::ControlLeft, Key::Control, ButtonState::Pressed);
    rig.key("s");
    rig.stroke(KeyCode::ControlLeft, Key::Control, ButtonState::Released);
    rig.settle();
}

/// The percentage of its games that the report says the typical player wins.
pub(super) fn typical_wins(rig: &mut Rig) -> f32 {
    let labels = rig.labels();
    let (_, line) = labels.iter().find(|(text, _)| text == "Typical player").unwrap();
    let beside = labels.iter().filter(|(_, rect)| (rect.center().y - line.center().y).abs() < 4.0);
    let percent = |text: &str| text.strip_prefix("wins ")?.strip_suffix('%')?.parse().ok();
    beside.filter_map(|(text, _)| percent(text)).next().unwrap()
}

#[test]
fn saving_the_file_changes_the_board_and_its_rating() {
    let (mut rig, file) = editing(EASY);
    rig.assert_shows(&["1 1 2 2", "3 3 4 4"]);
    for words in ["can be won", "wins 100%", "Difficulty 1 of", "after 1000 games"] {
        rig.assert_says(words);
    }
    // As an editor that saves by renaming.
    write(&file.with_extension("tmp"), HOPELESS);
    fs::rename(file.with_extension("tmp"), &file).unwrap();
    rig.until("the watcher to notice", |rig| rig.says("cannot be won"));
    rig.settle();
    rig.assert_shows(&["1 2", "2 1"]);
    for words in ["cannot be won", "wins 0%", "Difficulty 10 of"] {
        rig.assert_says(words);
    }
    assert!(!rig.says("wins 100%"));
}

#[test]
fn a_broken_save_shows_its_error_over_the_last_good_board() {
    let (mut rig, file) = editing(EASY);
    rig.save_from_outside(&file, &HOPELESS.replace("board", "secnds: 3, board"));
    rig.assert_says("did you mean `seconds`");
    rig.assert_shows(&["1 1 2 2", "3 3 4 4"]);
    rig.save_from_outside(&file, r#"Swap(board: ["1 1 2 1"], moves: 1)"#);
    assert!(!rig.says("secnds"));
    rig.assert_shows(&["1 1 2 1"]);
    rig.assert_says("Goals");
}

#[test]
fn a_stroke_is_one_undo_and_saving_keeps_comments_and_layout() {
    let (mut rig, file) = editing(EASY);
    paint_the_twos_away(&mut rig);
    rig.assert_shows(&["1 1 # #", "3 3 4 4"]);
    rig.key("z");
    rig.assert_shows(&["1 1 2 2", "3 3 4 4"]);
    rig.key("y");
    assert_eq!(fs::read_to_string(&file).unwrap(), EASY);
    save(&mut rig);
    assert_eq!(fs::read_to_string(&file).unwrap(), EASY.replace("2 2", "# #"));
}

#[test]
fn dials_set_the_size_limits_and_goals() {
    let (mut rig, file) = editing(r#"Swap(board: ["1 1 2 1"], moves: 2, refill: false)"#);
    rig.press("brush ?i");
    rig.click(cell(1, 1));
    rig.press("Level");
    rig.turn("Rows", "+");
    rig.press("Rules");
    rig.turn("Moves", "−");
    rig.press("Goals");
    rig.turn("Ice", "+");
    save(&mut rig);
    let expected = r#"Swap(board: ["1i 1 2 1", "? ? ? ?"], moves: 1, refill: false, goals: [Ice])"#;
    assert_eq!(
        duilian::Level::open(&file).unwrap(),
        duilian::Level::parse(&file, expected).unwrap()
    );
}

#[test]
fn an_outside_change_is_never_overwritten_without_asking() {
    let (mut rig, file) = editing(EASY);
    paint_the_twos_away(&mut rig);
    rig.save_from_outside(&file, HOPELESS);
    rig.press("Keep my changes");
    save(&mut rig);
    assert_eq!(fs::read_to_string(&file).unwrap(), HOPELESS);
    rig.press("Overwrite the file");
    assert_eq!(fs::read_to_string(&file).unwrap(), EASY.replace("2 2", "# #"));
}

#[test]
fn closing_with_unsaved_work_asks_even_while_the_level_is_tried_out() {
    let (mut rig, file) = editing(EASY);
    paint_the_twos_away(&mut rig);
    rig.key("p");
    let window = rig.window;
    rig.app.world_mut().write_message(WindowCloseRequested { window });
    rig.settle();
    rig.assert_says("Save your changes?");
    assert_eq!(rig.app.should_exit(), None);
    rig.tap("Enter");
    rig.until("the game to end", |rig| rig.app.should_exit().is_some());
    assert_eq!(rig.app.should_exit(), Some(AppExit::Success));
    assert_eq!(fs::read_to_string(&file).unwrap(), EASY.replace("2 2", "# #"));
}

#[test]
fn one_key_plays_the_deal_shown_and_comes_back_one_deals_again_and_one_shows_a_bot() {
    let (mut rig, _) = editing(r#"Link(board: ["? ? ? ? ? ? ? ?"], kinds: 4)"#);
    let first = rig.shown(1, 8);
    rig.key("n");
    let second = rig.shown(1, 8);
    assert_ne!(first, second);
    rig.key("p");
    assert_eq!(rig.position().board(), second);
    rig.key("p");
    assert_eq!(rig.screen(), Screen::Workbench);
    rig.key("b");
    assert_eq!(rig.position().status(), Status::Won);
}

#[test]
fn the_level_editor_starts_a_file_from_a_template() {
    let mut rig = Rig::title();
    rig.keys("c e");
    rig.press("Link Two");
    rig.assert_says("can be won");
    rig.key("Escape");
    assert!(duilian::Level::open(rig.home.path().join("levels/my-level-1.ron")).is_ok());
}

#[test]
fn a_level_dropped_on_the_window_is_played_or_on_the_workbench_edited() {
    for (mut rig, screen) in
        [(Rig::title(), Screen::Playing), (editing(HOPELESS).0, Screen::Workbench)]
    {
        let file = rig.home.path().join("gift.ron");
        write(&file, EASY);
        rig.drop_file(&file);
        assert_eq!(rig.screen(), screen);
        rig.assert_shows(&["1 1 2 2", "3 3 4 4"]);
    }
}

#[test]
fn a_file_with_no_board_to_show_cannot_be_saved_over() {
    let broken = EASY.replace("\", //", "\" //");
    let (mut rig, file) = editing(&broken);
    rig.assert_says("cannot be read as a level");
    assert!(!rig.says("no tiles"));
    save(&mut rig);
    rig.key("o");
    assert_eq!(fs::read_to_string(&file).unwrap(), broken);
    rig.save_from_outside(&file, EASY);
    rig.key("z");
    rig.assert_shows(&["1 1 2 2", "3 3 4 4"]);
}

#[test]
fn typed_cells_show_as_typed_though_the_deal_settles() {
    let (mut rig, _) = editing(r#"Swap(board: ["* ? ?", "p ? ?"], moves: 1)"#);
    let shown = rig.shown(2, 3).join(" ");
    assert_eq!((shown.matches('*').count(), shown.matches('p').count()), (1, 1));
}

#[test]
fn a_click_on_the_error_panel_paints_nothing_under_it() {
    let rows = [r#""? ? ? ? ? ? ? ? ? ?""#; 12].join(",");
    let (mut rig, file) = editing(&format!("Link(board: [{rows}])"));
    rig.press("brush #");
    rig.save_from_outside(&file, "Link(board: [");
    for (row, is_painted) in [(1, false), (12, true)] {
        rig.click(cell(row, 5));
        rig.settle();
        assert_eq!(rig.shown(12, 10)[usize::from(row) - 1].contains('#'), is_painted);
    }
}
