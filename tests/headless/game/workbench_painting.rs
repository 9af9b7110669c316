//! The workbench's board: strokes, shapes, mirrors and heat.

use bevy::input::ButtonState;
use bevy::prelude::*;
use duilian::Move;

use super::rig::{Rig, cell};
use super::workbench::{editing, save, typical_wins};

/// Five rows of six tiles, with the brush for walls in hand.
fn painting_walls() -> Rig {
    let (mut rig, _) = editing(&format!("Link(board: {:?})", ["1 1 1 1 1 1"; 5]));
    rig.press("brush #");
    rig
}

/// A drag of which the window reports only the `places`, each in a frame of its own.
fn flick(rig: &mut Rig, places: &[Vec2]) {
    rig.point(places[0]);
    rig.mouse(MouseButton::Left, ButtonState::Pressed);
    for &place in &places[1..] {
        rig.frames(1);
        rig.point(place);
    }
    rig.mouse(MouseButton::Left, ButtonState::Released);
    rig.settle();
}

#[test]
fn a_quick_stroke_skips_no_cell_and_paints_none_that_it_went_round() {
    let mut rig = painting_walls();
    let places =
        [(1, 1), (1, 8), (5, 8), (5, 5), (3, 3)].map(|(row, column)| rig.place(cell(row, column)));
    flick(&mut rig, &places);
    rig.assert_shows(&["# # # # # #", "1 1 1 1 1 1", "1 1 # 1 1 1", "1 1 1 # 1 1", "1 1 1 1 # #"]);
    rig.key("z");
    rig.assert_shows(&["1 1 1 1 1 1"; 5]);
}

#[test]
fn a_rectangle_follows_the_drag_as_it_grows_and_shrinks() {
    let mut rig = painting_walls();
    rig.press("Rectangle");
    let places = [(4, 4), (1, 1), (3, 2)].map(|(row, column)| rig.place(cell(row, column)));
    flick(&mut rig, &places);
    rig.assert_shows(&["1 1 1 1 1 1", "1 1 1 1 1 1", "1 # # # 1 1", "1 # # # 1 1", "1 1 1 1 1 1"]);
    rig.key("z");
    rig.assert_shows(&["1 1 1 1 1 1"; 5]);
}

#[test]
fn a_gamepad_draws_a_rectangle_by_its_two_corners() {
    let mut rig = painting_walls();
    rig.press("Rectangle");
    let pad = rig.connect_gamepad();
    // The first press shows the cursor, on 3,3.
    for key in "Up Enter Up Right Enter".split(' ') {
        rig.tap_gamepad(pad, key);
    }
    rig.settle();
    rig.assert_shows(&["1 1 1 1 1 1", "1 1 # # 1 1", "1 1 # # 1 1", "1 1 1 1 1 1", "1 1 1 1 1 1"]);
}

#[test]
fn a_first_corner_is_forgotten_after_an_undo() {
    let mut rig = painting_walls();
    rig.press("Rectangle");
    rig.click(cell(1, 1));
    rig.settle();
    rig.key("z");
    rig.click(cell(5, 6));
    rig.settle();
    assert_eq!(rig.shown(5, 6).concat().matches('#').count(), 1);
}

#[test]
fn a_fill_stops_at_other_words_and_at_corners() {
    let (mut rig, _) = editing(r#"Link(board: ["1 1 2 1", "1 2 1 1", "1 2 2 1"])"#);
    for label in ["brush #", "Fill"] {
        rig.press(label);
    }
    rig.click(cell(3, 1));
    rig.settle();
    rig.assert_shows(&["# # 2 1", "# 2 1 1", "# 2 2 1"]);
}

#[test]
fn mirrors_paint_each_reflection_and_the_saved_columns_stay_in_line() {
    let text = |rows: [&str; 5]| format!("Swap(moves: 1, board: {rows:#?})");
    let (mut rig, file) = editing(&text(["? ? ? ? ?"; 5]));
    for label in ["brush oo", "Mirror ↔"] {
        rig.press(label);
    }
    rig.click(cell(2, 1));
    rig.settle();
    for label in ["brush ?i", "Mirror ↕"] {
        rig.press(label);
    }
    rig.drag(Move::new(cell(1, 2), cell(1, 3)));
    rig.settle();
    save(&mut rig);
    let icy = "?  ?i ?i ?i ?";
    let stony = "oo oo ?  oo oo";
    let expected = text([icy, stony, stony, "?  ?  ?  ?  ?", icy]);
    assert_eq!(std::fs::read_to_string(file).unwrap(), expected);
}

#[test]
fn heat_is_large_only_where_many_games_are_lost() {
    let largest = |moves: u32| {
        let board = ["? ? ? ? ?", "? ? ? ? ?", "? ? ?i ? ?", "? ? ? ? ?", "? ? ? ? ?"];
        let (mut rig, _) =
            editing(&format!("Swap(board: {board:?}, kinds: 5, moves: {moves}, goals: [Ice])"));
        let wins = typical_wins(&mut rig);
        let world = rig.app.world_mut();
        let mut sprites = world.query::<(&Name, &Transform)>();
        let heat = sprites.iter(world).filter(|(name, _)| name.as_str() == "heat");
        (wins, heat.map(|(_, transform)| transform.scale.x.powi(2)).fold(0.0, f32::max))
    };
    let (wins, area) = largest(1);
    assert!(wins < 95.0 && (area - (1.0 - wins / 100.0)).abs() < 0.01, "{wins}% and {area}");
    let (wins, area) = largest(8);
    assert!((98.0..100.0).contains(&wins) && area == 0.0, "{wins}% and {area}");
}
