//! Input that comes all in one frame, as it does while bots rate a level.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use duilian::game::Cursor;

use super::rig::{Rig, cell};
use super::workbench::{EASY, editing};

#[test]
fn whole_clicks_and_taps_in_one_frame_all_count_in_their_order() {
    let click: fn(&mut Rig, Vec2) = |rig, place| rig.click_at(place, MouseButton::Left);
    for press in [click, Rig::tap_finger] {
        let (mut rig, _) = editing(EASY);
        let brush = rig.button("brush #").unwrap();
        let undo = rig.button("Undo").unwrap();
        let [first, second] = [3, 4].map(|column| rig.place(cell(1, column)));
        for place in [brush, first, second, undo] {
            press(&mut rig, place);
        }
        rig.settle();
        rig.assert_shows(&["1 1 # 2", "3 3 4 4"]);
    }
}

#[test]
fn a_whole_shortcut_in_one_frame_is_not_typed_as_its_letter() {
    let (mut rig, _) = editing(EASY);
    rig.key("a");
    rig.tap("b");
    rig.stroke(KeyCode::ControlLeft, Key::Control, Pressed);
    rig.tap("a");
    rig.stroke(KeyCode::ControlLeft, Key::Control, Released);
    rig.type_text("pond");
    rig.key("Enter");
    assert!(rig.home.path().join("pond.ron").exists());
}

#[test]
fn a_held_key_goes_on_repeating_when_another_is_pressed() {
    let mut rig = Rig::playing(r#"Link(board: ["1 2 3 4 5 6 6 5 4 3 2 1"])"#);
    rig.key("Left");
    let board = rig.boards()[0];
    let column = |rig: &Rig| rig.on_board::<Cursor>(board)[0].0.column;
    let start = column(&rig);
    rig.stroke(KeyCode::ArrowRight, Key::ArrowRight, Pressed);
    rig.tap("j");
    rig.frames(16);
    let reached = column(&rig);
    assert!(reached >= start + 3, "from {start} to {reached}");
    rig.stroke(KeyCode::ArrowRight, Key::ArrowRight, Released);
    rig.frames(16);
    assert_eq!(column(&rig), reached);
}
