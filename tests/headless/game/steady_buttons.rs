//! No button moves under the pointer, none is shown that means nothing, and Ctrl+Q always quits.

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use duilian::Move;
use duilian::game::{Menu, Screen};

use super::rig::{Rig, cell, write};

/// Taking the two 1s on the left loses it, and taking the 3s after that leaves no pair.
const TRAP: &str = r##"Link(board: ["3 3 # #", "# # # #", "1 . 1 2", "1 . 2 1"], outside: false)"##;

fn get_stuck(rig: &mut Rig) {
    rig.play(Move::new(cell(3, 1), cell(4, 1)));
    rig.play(Move::new(cell(1, 1), cell(1, 2)));
    rig.assert_says("No pair can be linked");
}

#[test]
fn buttons_stay_where_they_are_as_labels_change_and_the_board_gets_stuck() {
    let places = |rig: &mut Rig| {
        ["Hint", "Shuffle", "Undo", "Redo", "Pause"].map(|label| rig.button(label).unwrap())
    };
    for (width, height) in [(1280.0, 720.0), (600.0, 1000.0)] {
        let mut rig = Rig::playing(TRAP);
        rig.resize(width, height);
        let at_first = places(&mut rig);
        rig.key("l");
        assert_eq!(places(&mut rig), at_first);
        get_stuck(&mut rig);
        assert_eq!(places(&mut rig), at_first);
        let rewind = rig.button("Rewind").unwrap();
        rig.press("Undo");
        assert_eq!((places(&mut rig), rig.button("Rewind")), (at_first, Some(rewind)));
        rig.press_at(at_first[2]);
        assert!(!rig.says("Back "), "the second click is an undo too");
        rig.assert_says("4 pairs left");
    }
}

#[test]
fn a_stuck_board_offers_only_the_help_that_it_has() {
    let mut rig = Rig::playing(TRAP);
    get_stuck(&mut rig);
    assert!(rig.says("Shuffle to play on") && rig.says("Rewind to where"));

    let mut rig = Rig::playing(&TRAP.replace("outside", "hints: 0, shuffles: 0, outside"));
    get_stuck(&mut rig);
    assert!(rig.says("Rewind to where") && !rig.says("Shuffle") && !rig.says("Hint"));

    let mut rig = Rig::playing(r#"Link(board: ["1 2", "2 1"], outside: false)"#);
    assert!(rig.says("Shuffle to play on") && !rig.says("Rewind to") && !rig.says("Undo to"));
}

#[test]
fn a_level_with_no_hints_and_one_deal_has_no_buttons_for_them() {
    for (fields, is_shown) in [("hints: 0, refill: false", false), ("hints: 1", true)] {
        let mut rig = Rig::playing(&format!(r#"Swap(board: ["1 1 2 1"], {fields})"#));
        rig.key("Escape");
        assert_eq!(["Hint", "New deal", "Type a seed"].map(|words| rig.says(words)), [is_shown; 3]);
    }
}

#[test]
fn after_a_win_enter_leads_to_a_new_deal_or_else_out() {
    let seed = |rig: &mut Rig| rig.texts().into_iter().find(|text| text.starts_with("Seed"));
    let mut rig = Rig::playing(r#"Link(board: ["? ? ? ?"])"#);
    let won = seed(&mut rig);
    rig.follow_hints();
    rig.key("Enter");
    assert_eq!((rig.screen(), rig.menu()), (Screen::Playing, Menu::None));
    assert_ne!(seed(&mut rig), won);

    let mut rig = Rig::playing(r#"Link(board: ["1 1"])"#);
    rig.follow_hints();
    rig.key("Enter");
    assert_eq!(rig.screen(), Screen::Title);
}

fn quits(rig: &mut Rig) -> bool {
    rig.stroke(KeyCode::ControlLeft, Key::Control, ButtonState::Pressed);
    rig.tap("q");
    rig.stroke(KeyCode::ControlLeft, Key::Control, ButtonState::Released);
    rig.frames(1);
    rig.app.should_exit() == Some(AppExit::Success)
}

#[test]
fn ctrl_q_quits_from_every_screen() {
    for keys in ["Up", "s", "r", "1", "2 Escape", "1 Escape q", "e 1"] {
        let mut rig = Rig::title();
        for key in keys.split(' ') {
            rig.key(key);
        }
        assert!(quits(&mut rig), "{keys}");
    }
}

#[test]
fn ctrl_q_asks_about_an_unsaved_level_even_while_it_is_tried_out() {
    let mut rig = Rig::new(|plugin, home| {
        write(&home.join("a.ron"), r#"Link(board: ["1 1 2 2"])"#);
        plugin.editing(home.join("a.ron"))
    });
    rig.press("Rules");
    rig.turn("Seconds", "+");
    rig.key("p");
    assert_eq!(rig.screen(), Screen::Playing);
    assert!(!quits(&mut rig));
    rig.settle();
    rig.assert_says("Save your changes?");
}
