//! Whose tiles a big combo veils.

use super::*;
use crate::referee::VEILED_FOR;

/// How often each seat has been pressed.
fn pressed(room: &Rehearsal) -> Vec<usize> {
    let count = |seat| room.count_heard(seat, |news| matches!(news, News::Pressure { .. }));
    room.connected().into_iter().map(count).collect()
}

#[test]
fn five_quick_pairs_press_the_rivals_and_not_again_for_eight_seconds() {
    let mut room = race(EIGHT_PAIRS, 3);
    room.make_moves(LIN, 4);
    assert_eq!(pressed(&room), [0, 0, 0]);
    for _ in 0..3 {
        room.make_moves(LIN, 1);
        assert_eq!(pressed(&room), [0, 1, 1]);
        room.pass(2.8);
    }
    room.make_moves(LIN, 1);
    assert_eq!(pressed(&room), [0, 2, 2]);
}

#[test]
fn a_cascade_presses_in_swap_three() {
    let mut room = race(&gems("moves: 40"), 2);
    room.finish(MEI);
    assert_eq!(pressed(&room), [1, 0]);
}

#[test]
fn the_host_can_turn_pressure_off() {
    let mut room = lobby(EIGHT_PAIRS, 2);
    room.order(json!({"type": "settings", "has_pressure": false}));
    room.start();
    room.finish(LIN);
    assert_eq!(pressed(&room), [0, 0]);
}

#[test]
fn teammates_are_spared() {
    let mut room = lobby(EIGHT_PAIRS, 4);
    room.order(json!({"type": "settings", "teams": 2}));
    room.start();
    room.finish(LIN);
    assert_eq!(pressed(&room), [0, 1, 0, 1]);
}

#[test]
fn of_many_rivals_the_five_furthest_ahead_are_pressed() {
    let mut room = race(EIGHT_PAIRS, 8);
    for seat in 3..8 {
        room.make_moves(Seat(seat), 1);
    }
    room.make_moves(LIN, 5);
    assert_eq!(pressed(&room), [0, 0, 0, 1, 1, 1, 1, 1]);
}

#[test]
fn a_bot_that_is_pressed_loses_the_time_of_the_veil() {
    let [free, pressed] = [4, 5].map(|pairs| {
        let mut room = lobby(EIGHT_PAIRS, 1);
        room.order(json!({"type": "add_bot"}));
        room.start();
        room.make_moves(LIN, pairs);
        room.pass(30.0);
        room.racer(Seat(1)).steps[0].at.duration()
    });
    assert_eq!(pressed, free + VEILED_FOR);
}
