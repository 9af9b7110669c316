//! The workbench's selection: moving, copying and pasting cells, and the eyedropper.

use std::fs;
use std::path::Path;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use duilian::game::{Cursor, Screen};
use duilian::{Cell, Move};

use super::rig::{Rig, cell, write};
use super::workbench::{editing, save};
use super::workbench_devices::{choose, touch};

const START: [&str; 3] = ["1 1 . .", "2 2 . .", ". . 3 3"];

fn level(rows: [&str; 3]) -> String {
    let [top, middle, bottom] = rows;
    format!("// Mine.\nLink(board: [\n  {top:?}, // top\n  {middle:?},\n  {bottom:?},\n])\n")
}

fn selecting() -> Rig {
    let (mut rig, _) = editing(&level(START));
    rig.press("Select");
    rig
}

fn drag(rig: &mut Rig, from: Cell, to: Cell) {
    rig.drag(Move::new(from, to));
    rig.settle();
}

fn click(rig: &mut Rig, cell: Cell) {
    rig.click(cell);
    rig.settle();
}

fn with_ctrl(rig: &mut Rig, key: &str) {
    rig.stroke(KeyCode::ControlLeft, Key::Control, ButtonState::Pressed);
    rig.key(key);
    rig.stroke(KeyCode::ControlLeft, Key::Control, ButtonState::Released);
    rig.settle();
}

/// The top left and the bottom right cell within the frame of this name.
fn frame(rig: &mut Rig, wanted: &str) -> Option<[Cell; 2]> {
    let world = rig.app.world_mut();
    let mut sprites = world.query::<(&Name, &Transform, &Sprite)>();
    let (_, at, sprite) = sprites.iter(world).find(|(name, ..)| name.as_str() == wanted)?;
    let rect = Rect::from_center_size(at.translation.xy(), sprite.custom_size? - 1.0);
    Some([cell(-rect.max.y as u8, rect.min.x as u8), cell(-rect.min.y as u8, rect.max.x as u8)])
}

fn cursor(rig: &mut Rig) -> Cell {
    rig.app.world_mut().query::<&Cursor>().single(rig.app.world()).unwrap().0
}

fn saved(rig: &mut Rig, file: &Path) -> String {
    save(rig);
    fs::read_to_string(file).unwrap()
}

#[test]
fn a_drag_selects_and_another_moves_in_one_undo_step_that_keeps_the_comments() {
    let (mut rig, file) = editing(&level(START));
    for label in ["brush #", "Select"] {
        rig.press(label);
    }
    drag(&mut rig, cell(2, 2), cell(1, 1));
    assert_eq!(frame(&mut rig, "selection"), Some([cell(1, 1), cell(2, 2)]));
    rig.assert_shows(&START);

    let [grip, passed, end] = [(2, 2), (3, 3), (2, 4)].map(|(row, col)| rig.place(cell(row, col)));
    rig.point(grip);
    rig.mouse(MouseButton::Left, ButtonState::Pressed);
    for place in [passed, end] {
        rig.frames(2);
        rig.point(place);
    }
    rig.mouse(MouseButton::Left, ButtonState::Released);
    rig.settle();
    assert_eq!(frame(&mut rig, "selection"), Some([cell(1, 3), cell(2, 4)]));
    assert_eq!(saved(&mut rig, &file), level([". . 1 1", ". . 2 2", ". . 3 3"]));
    rig.key("z");
    assert_eq!(saved(&mut rig, &file), level(START));
    assert_eq!(frame(&mut rig, "selection"), None);
}

#[test]
fn moved_cells_stop_at_the_edge_and_what_they_covered_comes_back() {
    let mut rig = selecting();
    drag(&mut rig, cell(1, 1), cell(2, 2));
    drag(&mut rig, cell(1, 1), cell(3, 4));
    rig.assert_shows(&[". . . .", ". . 1 1", ". . 2 2"]);
    drag(&mut rig, cell(3, 4), cell(1, 4));
    rig.assert_shows(&[". . 1 1", ". . 2 2", ". . 3 3"]);
    rig.key("z");
    rig.assert_shows(&[". . . .", ". . 1 1", ". . 2 2"]);
}

#[test]
fn the_keyboard_selects_cuts_and_pastes_and_shows_where_the_cells_will_go() {
    let (mut rig, _) = editing(&level(START));
    rig.keys("s Up");
    rig.pick(cell(1, 1), cursor, Rig::key);
    rig.keys("Right");
    assert_eq!(frame(&mut rig, "preview"), Some([cell(1, 1), cell(1, 2)]));
    rig.key("Enter");
    with_ctrl(&mut rig, "x");
    rig.assert_shows(&[". . . .", "2 2 . .", ". . 3 3"]);
    with_ctrl(&mut rig, "v");
    rig.keys("Down Right");
    assert_eq!(frame(&mut rig, "preview"), Some([cell(2, 3), cell(2, 4)]));
    rig.key("Enter");
    rig.assert_shows(&[". . . .", "2 2 1 1", ". . 3 3"]);
    with_ctrl(&mut rig, "a");
    rig.key("Backspace");
    assert_eq!(rig.shown(3, 4), [". . . ."; 3]);
    rig.keys("z z z");
    rig.assert_shows(&START);
}

#[test]
fn a_gamepad_selects_by_two_corners_and_moves_by_one_more_press() {
    let (mut rig, _) = editing(&level(START));
    let pad = rig.connect_gamepad();
    let press = |rig: &mut Rig, key: &str| {
        rig.tap_gamepad(pad, key);
        rig.settle();
    };
    for key in ["s", "Up"] {
        press(&mut rig, key);
    }
    for corner in [cell(2, 2), cell(2, 1)] {
        rig.pick(corner, cursor, press);
    }
    choose(&mut rig, pad, "Move");
    rig.assert_says("where the top left corner goes");
    rig.pick(cell(1, 3), cursor, |rig, key| {
        // The cursor stands still until the focus is back on the board.
        let is_on_button = rig.count::<With<Outline>>() > 0;
        press(rig, if is_on_button { "Right" } else { key });
    });
    rig.assert_shows(&["1 1 2 2", ". . . .", ". . 3 3"]);
}

#[test]
fn a_finger_copies_and_a_paste_that_overhangs_is_cut() {
    let (mut rig, _) = editing(&level(START));
    touch(&mut rig, "Select");
    let [from, to, corner] = [(1, 1), (2, 2), (3, 1)].map(|(row, col)| rig.place(cell(row, col)));
    for (phase, place) in
        [(TouchPhase::Started, from), (TouchPhase::Moved, to), (TouchPhase::Ended, to)]
    {
        rig.touch(0, phase, place);
        rig.frames(2);
    }
    touch(&mut rig, "Copy");
    rig.assert_says("Copied 2 × 2 cells");
    touch(&mut rig, "Paste");
    rig.tap_finger(corner);
    rig.settle();
    rig.assert_shows(&["1 1 . .", "2 2 . .", "1 1 3 3"]);
    rig.assert_says("Cut off at the edge");
}

#[test]
fn escape_gives_up_a_paste_and_only_then_closes_the_workbench() {
    let mut rig = selecting();
    click(&mut rig, cell(1, 1));
    for label in ["Copy", "Paste"] {
        rig.press(label);
    }
    rig.key("Escape");
    click(&mut rig, cell(1, 4));
    rig.assert_shows(&START);
    rig.key("Escape");
    assert_eq!((rig.screen(), frame(&mut rig, "selection")), (Screen::Workbench, None));
    rig.key("Escape");
    assert_ne!(rig.screen(), Screen::Workbench);
}

#[test]
fn cells_go_with_their_things_into_another_level_of_the_same_mode() {
    let (mut rig, file) =
        editing(r#"Swap(board: ["oo oo ?", "oo oo ?", "? ? ?"], exits: ["3,1"], moves: 1)"#);
    rig.press("Select");
    drag(&mut rig, cell(3, 1), cell(2, 1));
    assert_eq!(frame(&mut rig, "selection"), Some([cell(1, 1), cell(3, 2)]));
    with_ctrl(&mut rig, "c");

    let link = file.with_file_name("link.ron");
    write(&link, &level(START));
    rig.drop_file(&link);
    with_ctrl(&mut rig, "v");
    click(&mut rig, cell(1, 1));
    rig.assert_shows(&START);

    let swap = file.with_file_name("swap.ron");
    write(&swap, r#"Swap(moves: 1, board: ["x ? ?", "x ? ?", "x ? ?"])"#);
    rig.drop_file(&swap);
    with_ctrl(&mut rig, "v");
    click(&mut rig, cell(1, 2));
    let expected = r#"Swap(moves: 1, board: ["x oo oo", "x oo oo", "x ?  ?"], exits: ["3,2"])"#;
    assert_eq!(saved(&mut rig, &swap), expected);
}

#[test]
fn a_selection_goes_when_the_board_changes_under_it() {
    let mut rig = selecting();
    drag(&mut rig, cell(2, 2), cell(3, 4));
    let file = rig.home.path().join("a.ron");
    rig.save_from_outside(&file, r#"Link(board: ["1 1"])"#);
    with_ctrl(&mut rig, "x");
    assert_eq!(frame(&mut rig, "selection"), None);
    rig.assert_shows(&["1 1"]);
}

#[test]
fn the_eyedropper_takes_a_whole_token_and_hands_back_the_last_shape() {
    let (mut rig, file) = editing(r#"Swap(moves: 1, board: ["3il x # # ?i"])"#);
    for label in ["brush .", "Fill", "Eyedropper"] {
        rig.press(label);
    }
    drag(&mut rig, cell(1, 1), cell(1, 2));
    rig.assert_says("(3il)");
    click(&mut rig, cell(1, 3));
    rig.key("i");
    click(&mut rig, cell(1, 5));
    click(&mut rig, cell(1, 2));
    assert_eq!(saved(&mut rig, &file), r#"Swap(moves: 1, board: ["3il ?i 3il 3il ?i"])"#);
}

#[test]
fn the_eyedropper_works_by_keys_alone() {
    let (mut rig, _) = editing(&level(START));
    rig.keys("i Up");
    for place in [cell(3, 3), cell(1, 4)] {
        rig.pick(place, cursor, Rig::key);
    }
    rig.assert_shows(&["1 1 . 3", "2 2 . .", ". . 3 3"]);
}
