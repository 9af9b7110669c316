//! Link Two: hints, shuffles, undo, rewinding and the light.

use bevy::prelude::*;
use duilian::game::{Hinted, Menu, Selected, Tile};
use duilian::{Move, Status, Verdict};

use super::rig::{Rig, cell};

/// Taking the two 1s on the left leaves the other two crossed with the 2s.
const TRAP: &str = r##"Link(board: ["3 3 4 4", "# # # #", "1 . 1 2", "1 . 2 1"], outside: false)"##;

const CROSSED: &str = r##"Link(board: ["3 3 1 2", "# # 2 1"], outside: false, shuffles: 1)"##;

#[test]
fn hints_alone_win_a_sliding_level() {
    let rows = [r#""? ? ? ? ? ? ? ?""#; 4].join(",");
    let mut rig = Rig::playing(&format!("Link(board: [{rows}], shift: Inward, kinds: 8)"));
    // A move of the player's own first, so that the hints cannot just read off the deal's line.
    let winnable = |&pair: &Move| {
        let mut position = rig.position();
        position.play(pair).is_ok() && matches!(position.solve(), Verdict::Solved(_))
    };
    let own = rig.position().legal_moves().into_iter().rfind(winnable).unwrap();
    rig.play(own);
    rig.follow_hints();
    assert_eq!(rig.position().status(), Status::Won);
}

#[test]
fn a_hint_asked_for_twice_costs_one_and_hints_run_out() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1 2 2 3 3 4 4"], hints: 2)"#);
    rig.tap("h");
    rig.key("h");
    let hint = rig.hint();
    rig.key("h");
    assert_eq!(rig.hint(), hint);
    rig.assert_says("Hint 1");
    rig.play(hint);
    rig.key("h");
    let hint = rig.hint();
    rig.play(hint);
    rig.key("h");
    rig.assert_says("Hint 0");
    assert_eq!(rig.marked::<Hinted>(), []);
}

#[test]
fn a_hint_for_a_position_that_has_changed_is_dropped() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1 2 2 3 3"], hints: 2)"#);
    rig.with_jobs_held_up(|rig| {
        rig.tap("h");
        rig.frames(3);
        assert_eq!(rig.marked::<Hinted>(), [], "the hint is not late");
        // The middle pair, so that a hint for either of the others would still find its tiles.
        rig.click(cell(1, 3));
        rig.click(cell(1, 4));
        rig.frames(3);
        assert_eq!(rig.count::<With<Tile>>(), 4);
    });
    rig.settle();
    assert_eq!(rig.marked::<Hinted>(), []);
    rig.assert_says("Hint 2");
}

#[test]
fn the_clock_stands_while_the_player_waits_for_a_hint_a_shuffle_or_a_rewind() {
    for key in ["h", "s", "r"] {
        let mut rig = Rig::playing(&TRAP.replace("outside", "seconds: 30, outside"));
        rig.play(Move::new(cell(3, 1), cell(4, 1)));
        if key == "r" {
            rig.key("l");
        }
        rig.with_jobs_held_up(|rig| {
            rig.tap(key);
            rig.frames(2);
            rig.pass(60.0);
        });
        rig.settle();
        assert_eq!(rig.menu(), Menu::None, "{key}");
        rig.pass(60.0);
        rig.settle();
        rig.assert_says("0:00");
    }
}

#[test]
fn a_stuck_player_rewinds_and_wins() {
    let mut rig = Rig::playing(
        r##"Link(board: ["5 5 # 3 3", "6 6 # 4 4", "# # # # #", "1 . 1 2 #", "1 . 2 1 #"], outside: false)"##,
    );
    rig.play(Move::new(cell(1, 1), cell(1, 2)));
    let winnable = rig.position();
    rig.play(Move::new(cell(4, 1), cell(5, 1)));
    while let Some(&pair) = rig.position().legal_moves().first() {
        rig.play(pair);
    }
    rig.assert_says("No pair can be linked");
    rig.press("Rewind");
    rig.assert_shows(&winnable.board());
    rig.assert_says("Back 4 moves");
    rig.follow_hints();
    assert_eq!(rig.position().status(), Status::Won);
}

#[test]
fn the_light_and_the_hint_say_when_the_board_is_lost() {
    let mut rig = Rig::playing(TRAP);
    assert!(!rig.says("an be won"));
    rig.key("l");
    rig.assert_says("Can be won");
    rig.play(Move::new(cell(3, 1), cell(4, 1)));
    rig.assert_says("Cannot be won");
    rig.key("h");
    rig.assert_says("can no longer be won");
    rig.key("z");
    rig.assert_says("Can be won");
}

#[test]
fn a_board_with_no_pair_says_so_and_a_shuffle_saves_it() {
    let mut rig = Rig::playing(CROSSED);
    rig.play(Move::new(cell(1, 1), cell(1, 2)));
    rig.assert_says("No pair can be linked");
    rig.press("Shuffle 1");
    rig.assert_agrees();
    assert_eq!(rig.marked::<Tile>(), [cell(1, 3), cell(1, 4), cell(2, 3), cell(2, 4)]);
    let shuffled = rig.position().board();
    rig.key("s");
    rig.assert_shows(&shuffled);
    rig.follow_hints();
    assert_eq!(rig.position().status(), Status::Won);
}

#[test]
fn where_no_arrangement_can_be_won_the_game_says_so() {
    let mut rig = Rig::playing(r#"Link(board: ["1 # 1"], outside: false)"#);
    rig.assert_says("This deal cannot be won");
    assert!(!rig.offers("Rewind"));
    rig.key("s");
    rig.assert_says("No arrangement of these tiles can be cleared");
    rig.assert_says("No pair can be linked");
}

#[test]
fn undo_and_redo_go_through_slides_and_shuffles() {
    let rows = [r#""? ? ? ? ? ?""#; 4].join(",");
    let mut rig = Rig::playing(&format!("Link(board: [{rows}], shift: Down)"));
    let mut boards = vec![rig.position().board()];
    for turn in 0..4 {
        let pair = rig.position().legal_moves()[0];
        if turn == 2 {
            rig.key("s")
        } else {
            rig.play(pair)
        }
        boards.push(rig.position().board());
    }
    for (key, board) in boards
        .iter()
        .rev()
        .skip(1)
        .map(|board| ("z", board))
        .chain(boards.iter().skip(1).map(|board| ("y", board)))
    {
        rig.key(key);
        rig.assert_shows(board);
        rig.assert_agrees();
    }
}

#[test]
fn a_hint_is_paid_for_once_in_a_position_and_not_at_all_in_a_lost_one() {
    let mut rig = Rig::playing(&TRAP.replace("outside", "hints: 3, outside"));
    rig.key("h");
    rig.play(Move::new(cell(3, 1), cell(4, 1)));
    for key in ["h", "z", "h"] {
        rig.key(key);
    }
    rig.assert_says("Hint 2");
}

#[test]
fn an_undo_takes_no_time_away_even_in_the_next_run() {
    let mut rig =
        Rig::playing(r#"Link(board: ["1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10"], seconds: 20)"#);
    for column in 1..=18 {
        rig.click(cell(1, column));
    }
    rig.settle();
    rig.pass(19.0);
    for _ in 0..9 {
        rig.tap("z");
    }
    rig.settle();
    assert_eq!((rig.menu(), rig.count::<With<Tile>>()), (Menu::None, 20));
    let mut rig = rig.restarted();
    rig.key("1");
    assert_eq!((rig.menu(), rig.count::<With<Tile>>()), (Menu::None, 20));
}

#[test]
fn a_click_that_waits_out_a_shuffle_lands_on_the_shuffled_board() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1 2 2", "3 3 4 4"])"#);
    rig.click(cell(1, 1));
    rig.settle();
    rig.tap("s");
    rig.click(cell(1, 2));
    rig.settle();
    // The shuffle has let go of the first tile, so the second is the first of a new pair.
    assert_eq!((rig.count::<With<Tile>>(), rig.count::<With<Selected>>()), (8, 1));
    rig.assert_agrees();
}
