//! The whole game by keyboard alone, by gamepad alone, and by touch.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use duilian::game::{Cursor, Menu, Screen};
use duilian::{Cell, Status, Verdict};

use super::rig::Rig;

/// Presses `Up`, `Down`, `Left`, `Right`, `Enter` or `Escape` on some device.
type Press<'a> = &'a dyn Fn(&mut Rig, &str);

fn cursor(rig: &mut Rig) -> Cell {
    rig.app.world_mut().query::<&Cursor>().single(rig.app.world()).unwrap().0
}

fn pick(rig: &mut Rig, press: Press, cell: Cell) {
    rig.pick(cell, cursor, press);
}

/// The texts of the button with the focus ring.
fn focused(rig: &mut Rig) -> Vec<String> {
    let world = rig.app.world_mut();
    let children = world.query_filtered::<&Children, With<Outline>>().single(world).unwrap();
    children.iter().filter_map(|child| Some(world.get::<Text>(child)?.0.clone())).collect()
}

fn win_both_modes(rig: &mut Rig, press: Press) {
    // The first arrow shows the focus. From then on it starts on Link Two's Play.
    press(rig, "Down");
    for (rights, mode) in [(0, "Link Two"), (2, "Swap Three")] {
        for _ in 0..rights {
            press(rig, "Right");
        }
        assert_eq!(focused(rig)[0], "Play");
        press(rig, "Enter");
        rig.settle();
        rig.assert_says(mode);
        let Verdict::Solved(line) = rig.position().solve() else { panic!("{mode}") };
        for chosen in line {
            pick(rig, press, chosen.from);
            pick(rig, press, chosen.to);
            rig.settle();
        }
        assert_eq!((rig.position().status(), rig.menu()), (Status::Won, Menu::Result));
        assert_eq!(focused(rig)[0], "Next level");
        press(rig, "Escape");
        press(rig, "Escape");
        rig.settle();
        assert_eq!(rig.screen(), Screen::Title);
    }
}

fn keyboard(rig: &mut Rig, key: &str) {
    rig.tap(key);
    rig.frames(2);
}

#[test]
fn both_modes_are_won_from_the_title_by_keyboard_alone() {
    win_both_modes(&mut Rig::title(), &keyboard);
}

#[test]
fn both_modes_are_won_from_the_title_by_gamepad_alone() {
    let mut rig = Rig::title();
    let pad = rig.connect_gamepad();
    win_both_modes(&mut rig, &|rig, key| rig.tap_gamepad(pad, key));
    assert!(!rig.says("Ctrl"), "the keyboard's labels are put away");
}

#[test]
fn past_the_edge_of_the_board_the_arrows_reach_its_buttons_and_come_back() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1 2 2"])"#);
    for key in ["Right", "Right", "Right", "Right", "Up", "Up", "Up"] {
        keyboard(&mut rig, key);
    }
    assert_eq!(focused(&mut rig)[0], "Hint");
    rig.key("Enter");
    let hint = rig.hint();
    keyboard(&mut rig, "Left");
    pick(&mut rig, &keyboard, hint.from);
    pick(&mut rig, &keyboard, hint.to);
    rig.settle();
    rig.assert_says("1 pair left");
}

fn touch(rig: &mut Rig, stroke: &[Vec2]) {
    let moves = stroke[1..].iter().map(|&place| (TouchPhase::Moved, place));
    let phases = [(TouchPhase::Started, stroke[0])]
        .into_iter()
        .chain(moves)
        .chain([(TouchPhase::Ended, stroke[stroke.len() - 1])]);
    for (phase, position) in phases {
        rig.touch(7, phase, position);
        rig.frames(2);
    }
    rig.settle();
}

#[test]
fn a_finger_presses_buttons_and_drags_gems() {
    let mut rig = Rig::playing(r#"Swap(board: ["1 1 2 1"], refill: false, goals: [Score(30)])"#);
    let button = rig.button("Hint").unwrap();
    touch(&mut rig, &[button]);
    let hint = rig.hint();
    let stroke = [rig.place(hint.from), rig.place(hint.to)];
    touch(&mut rig, &stroke);
    assert_eq!(rig.position().status(), Status::Won);
}

#[test]
fn two_fingers_down_at_once_make_no_swap() {
    let mut rig = Rig::playing(r#"Swap(board: ["1 1 2 1"], refill: false, goals: [Score(30)])"#);
    let places = [3, 4].map(|column| rig.place(Cell::new(1, column)));
    for phase in [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended] {
        for (finger, place) in (0..).zip(places) {
            rig.touch(finger, phase, place);
        }
        rig.frames(1);
    }
    rig.settle();
    rig.assert_shows(&["1 1 2 1"]);
    for place in places {
        touch(&mut rig, &[place]);
    }
    assert_eq!(rig.position().status(), Status::Won);
}

#[test]
fn a_finger_scrolls_the_level_map_without_opening_a_level() {
    let mut rig = Rig::alone(duilian::game::LinkPlugin);
    let levels = rig.texts().into_iter().find(|text| text.starts_with("Map")).unwrap();
    rig.press(&levels);
    let before = rig.button("First Pairs").unwrap();
    touch(&mut rig, &[before, before - 40.0 * Vec2::Y, before - 80.0 * Vec2::Y]);
    assert_eq!(
        (rig.screen(), rig.button("First Pairs")),
        (Screen::Levels, Some(before - 80.0 * Vec2::Y))
    );
}

#[test]
fn a_long_press_or_tab_lights_up_a_kind() {
    let level = r#"Link(board: ["1 2 2 1 3 3 2 2"])"#;
    let mut finger = Rig::playing(level);
    let mut keys = Rig::playing(level);
    let place = finger.place(Cell::new(1, 4));
    touch(&mut finger, &[place; 8]);
    keys.key("Down");
    keys.key("Tab");
    for mut rig in [finger, keys] {
        assert_eq!(rig.marked::<Children>(), [Cell::new(1, 1), Cell::new(1, 4)]);
    }
}
