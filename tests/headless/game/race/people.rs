use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent};
use duilian::Status;
use duilian::game::{Cursor, Hinted};

use super::*;

fn choosing(level: &str) -> Rig {
    Rig::choosing_race(level, "A second player")
}

fn pick(rig: &mut Rig, board: Entity, chosen: Move, press: impl Fn(&mut Rig, &str)) {
    for cell in [chosen.from, chosen.to] {
        rig.pick(cell, |rig| rig.on_board::<Cursor>(board)[0].0, &press);
    }
    rig.settle();
}

fn left_half(rig: &mut Rig, key: &str) {
    let keys = [("Up", "w"), ("Left", "a"), ("Down", "s"), ("Right", "d"), ("Enter", "Space")];
    rig.key(keys.iter().find(|(usual, _)| *usual == key).unwrap().1);
}

#[test]
fn two_share_a_keyboard_with_equal_hints_and_no_undo() {
    let mut rig = choosing(FOUR_PAIRS);
    rig.keys("Enter Up Down");
    rig.assert_says("Right half of the keyboard");
    assert_eq!(rig.menu(), Menu::Join);
    rig.keys("Space Enter Enter");
    let [left, right] = rig.count_down();
    let hints = |rig: &mut Rig| rig.texts().iter().filter(|text| *text == "Hint 3").count();
    assert_eq!(hints(&mut rig), 2);
    rig.key("Backspace");
    assert_eq!([left, right].map(|board| rig.on_board::<Hinted>(board).len()), [0, 2]);
    assert_eq!(hints(&mut rig), 1);

    pick(&mut rig, left, pair(1, 1), left_half);
    rig.key("z");
    assert_eq!([left, right].map(|board| tiles(&rig, board)), [6, 8]);
    rig.assert_says("Player 1 leads");
    for chosen in [pair(1, 1), pair(1, 3), pair(2, 1), pair(2, 3)] {
        pick(&mut rig, right, chosen, Rig::key);
    }
    wait_for_result(&mut rig);
    rig.assert_says("Player 2 wins");
    rig.assert_says("25%");
}

#[test]
fn a_cursor_that_overshoots_stays_on_its_board() {
    let mut rig = choosing(FOUR_PAIRS);
    rig.keys("Enter Up Space");
    let [left, _] = rig.count_down();
    rig.keys("s s s s s a a a a a a Space d Space");
    assert_eq!(tiles(&rig, left), 6);
    assert!(!rig.says("Hint 2"));
}

#[test]
fn a_press_that_was_meant_for_a_tile_does_not_close_the_result() {
    let mut rig = choosing(r#"Link(board: ["1 1"])"#);
    let [left, _] = rig.race_by_mouse_and_touch();
    rig.click_on(left, pair(1, 1));
    rig.until("the result", |rig| rig.menu() == Menu::Result);
    rig.frames(2);
    rig.tap("Enter");
    rig.frames(2);
    rig.press("Title screen");
    assert_eq!(rig.menu(), Menu::Result);
    rig.key("Enter");
    assert_eq!(rig.menu(), Menu::Countdown);
}

#[test]
fn two_who_finish_at_once_tie() {
    for level in [FOUR_PAIRS, ONE_SWAP] {
        let mut rig = choosing(level);
        let [left, right] = rig.race_by_mouse_and_touch();
        let line = winning_line(&rig);
        let before = tiles(&rig, right);
        rig.click_on(right, line[0]);
        rig.settle();
        assert_eq!(tiles(&rig, right), before, "the mouse is the other player's");
        for chosen in line {
            rig.click_on(left, chosen);
            rig.touch_on(right, chosen);
            rig.settle();
        }
        wait_for_result(&mut rig);
        rig.assert_says("A tie");
    }
}

#[test]
fn where_neither_meets_the_goals_the_higher_score_wins() {
    let mut rig = choosing(
        r#"Swap(board: ["1 1 2 1 5 3 3 4 3", "2 5 1 4 2 5 4 2 5"], refill: false, moves: 1,
            goals: [Collect(kind: 3, count: 4)])"#,
    );
    let [left, right] = rig.race_by_mouse_and_touch();
    rig.click_on(left, pair(1, 8));
    rig.settle();
    assert_eq!(rig.menu(), Menu::None);
    rig.touch_on(right, Move::new(cell(1, 3), cell(2, 3)));
    wait_for_result(&mut rig);
    rig.assert_says("Player 2 wins");
    rig.assert_says("the score decides");
}

#[test]
fn a_gamepad_that_is_pulled_out_stops_the_race_until_a_device_takes_its_side() {
    let mut rig = choosing(FOUR_PAIRS);
    let pads = [(); 2].map(|()| rig.connect_gamepad());
    rig.press("Start");
    for pad in pads {
        rig.tap_gamepad(pad, "Enter");
    }
    rig.settle();
    let [left, right] = rig.count_down();
    pick(&mut rig, right, pair(1, 1), |rig, key| rig.tap_gamepad(pads[1], key));

    let gone = GamepadConnectionEvent::new(pads[1], GamepadConnection::Disconnected);
    rig.app.world_mut().write_message(gone);
    rig.settle();
    rig.pass(600.0);
    rig.tap_gamepad(pads[0], "Enter");
    rig.assert_says("A gamepad was disconnected");
    rig.key("Enter");
    rig.count_down();
    pick(&mut rig, left, pair(2, 1), |rig, key| rig.tap_gamepad(pads[0], key));
    for chosen in [pair(1, 3), pair(2, 1), pair(2, 3)] {
        pick(&mut rig, right, chosen, Rig::key);
    }
    wait_for_result(&mut rig);
    rig.assert_says("Player 2 wins");
    assert!(tiles(&rig, left) == 6 && times(&mut rig)[0] < 60.0);
}

#[test]
fn a_stuck_board_is_shuffled_after_three_seconds_whatever_the_level_allows() {
    let mut rig = choosing(r##"Link(board: ["3 3 1 2", "# # 2 1"], outside: false, shuffles: 0)"##);
    let [left, _] = rig.race_by_mouse_and_touch();
    rig.click_on(left, pair(1, 1));
    rig.frames(4);
    rig.assert_says("Shuffling in 3");
    rig.pass(2.5);
    rig.frames(3);
    assert_eq!(rig.position().status(), Status::Stuck);
    rig.pass(0.5);
    rig.settle();
    win(&mut rig, left);
    rig.assert_says("Player 1 wins");
}

#[test]
fn a_race_ends_where_no_shuffle_gives_a_move() {
    let mut rig = choosing(r#"Link(board: ["1 # 1"], outside: false)"#);
    rig.race_by_mouse_and_touch();
    wait_for_result(&mut rig);
    rig.assert_says("A tie");
}

#[test]
fn with_pressure_a_big_combo_veils_a_third_of_the_others_tiles_for_a_moment() {
    for (has_pressure, expected) in [(false, 0), (true, 4)] {
        let mut rig = choosing(r#"Link(board: ["1 1 2 2 3 3 4 4 5 5 6 6"])"#);
        if has_pressure {
            rig.press("Pressure");
        }
        let [left, right] = rig.race_by_mouse_and_touch();
        let veiled = |rig: &Rig| {
            let world = rig.app.world();
            let children =
                world.get::<Children>(right).unwrap().iter().map(|child| world.entity(child));
            children
                .filter(|child| child.contains::<Tile>() && child.contains::<Children>())
                .count()
        };
        for column in [1, 3, 5, 7, 9] {
            assert_eq!(veiled(&rig), 0);
            rig.click_on(left, pair(1, column));
            rig.frames(5);
        }
        assert_eq!(veiled(&rig), expected);
        assert_eq!(rig.shown_on(Some(right), 1, 12), ["1 1 2 2 3 3 4 4 5 5 6 6"]);
        rig.pass(2.0);
        rig.frames(1);
        assert_eq!(veiled(&rig), 0);
    }
}
