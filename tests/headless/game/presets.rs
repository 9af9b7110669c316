//! The ways to play beside the campaigns, and what teaches the game.

use bevy::prelude::*;

use duilian::game::{Hinted, LinkPlugin, Menu, SwapPlugin};
use duilian::{Level, Seed, Status};

use super::rig::{Rig, cell};

#[test]
fn the_daily_board_is_the_same_for_everyone_and_a_win_starts_a_streak() {
    let mut mine = Rig::alone(SwapPlugin);
    let mut yours = Rig::alone(SwapPlugin);
    mine.press("Daily board");
    yours.press("Daily board");
    assert_eq!(mine.position().board(), yours.position().board());
    // Its own button goes back to a daily board that is half played.
    mine.key("h");
    let first = mine.hint();
    mine.play(first);
    let half_played = mine.position().board();
    for key in ["Escape", "q"] {
        mine.key(key);
    }
    mine.press("Daily board");
    mine.assert_shows(&half_played);
    mine.follow_hints();
    let date = |rig: &mut Rig| rig.texts().into_iter().find(|text| text.starts_with("Daily 2"));
    let today = date(&mut mine);
    mine.key("Enter");
    assert!(date(&mut mine).is_some_and(|next| Some(next) < today), "a win leads to another day");
    mine.keys("Escape q");
    mine.assert_says("streak 1");
}

#[test]
fn free_link_two_takes_its_size_and_shift_from_the_dials() {
    let mut rig = Rig::alone(LinkPlugin);
    rig.more("Free play");
    rig.turn("Columns", "+");
    rig.turn("Rows", "−");
    rig.turn("Shift", "+");
    rig.key("Enter");
    let board = rig.position().board();
    assert_eq!((board.len(), board[0].split(' ').count()), (6, 16));
    rig.assert_says("tiles slide down");
}

#[test]
fn an_endless_game_keeps_its_best_score_apart_from_other_kinds() {
    let mut rig = Rig::alone(SwapPlugin);
    rig.more("Free play");
    rig.key("Enter");
    let swap = rig.position().legal_moves()[0];
    rig.play(swap);
    let score = rig.position().score();
    rig.key("Escape");
    rig.press("Finish this game");
    rig.assert_says("Well played");
    rig.key("Escape");
    rig.more("Free play");
    assert!(rig.texts().iter().any(|text| text.replace(',', "") == format!("Best: {score}")));
    rig.turn("Game", "+");
    rig.assert_says("60 seconds");
    rig.assert_says("No best result yet");
}

#[test]
fn a_typed_seed_gives_that_deal() {
    let level = r#"Link(board: ["? ? ? ? ? ?", "? ? ? ? ? ?"], kinds: 6)"#;
    let mut rig = Rig::playing(level);
    rig.key("Escape");
    rig.key("Down");
    rig.key("t");
    for key in ["4", "2", "9", "Backspace", "7"] {
        rig.tap(key);
    }
    rig.key("Enter");
    rig.assert_says("Seed 427");
    rig.assert_shows(&Level::parse("a.ron", level).unwrap().deal(Seed(427)).board());
}

#[test]
fn a_lesson_is_shown_with_its_first_move_for_free() {
    let mut rig = Rig::playing(
        r#"Link(board: ["1 1 2 2"], teach: "Join them.", first_move: "1,3-1,4", hints: 1)"#,
    );
    rig.assert_says("Join them.");
    assert_eq!(rig.marked::<Hinted>(), [cell(1, 3), cell(1, 4)]);
    rig.key("h");
    rig.assert_says("Hint 1");
    rig.follow_hints();
    assert_eq!(rig.position().status(), Status::Won);
}

#[test]
fn losing_focus_pauses_a_timed_level_only() {
    for (limit, menu) in [(", seconds: 60", Menu::Pause), ("", Menu::None)] {
        let mut rig = Rig::playing(&format!(r#"Link(board: ["1 1"]{limit})"#));
        rig.set_focus(false);
        rig.settle();
        assert_eq!(rig.menu(), menu);
    }
}
