//! Link Two's pieces, goals and turning shifts, in the window and in the workbench.

use std::fs;

use bevy::prelude::*;
use duilian::game::{LinkPlugin, Menu, Selected};
use duilian::{Level, Loss, Move, Status};

use super::rig::{Rig, cell, write};
use super::workbench::{editing, save};

const EVERY_PIECE: &str = r#"Link(
    board: ["? ?i ? ?d ? ?k", "?r ? x ? ?ii ?", "? ?l ? xx ? ?b12", "? ? ?d ? ?l ?"],
    kinds: 4,
    shift: [Down, Left],
)"#;

fn pair(from: (u8, u8), to: (u8, u8)) -> Move {
    Move::new(cell(from.0, from.1), cell(to.0, to.1))
}

#[test]
fn hints_win_a_board_with_every_piece_and_the_entities_follow_each_move_undo_and_shuffle() {
    for seed in 1..=3 {
        let mut rig = Rig::playing_seed(EVERY_PIECE, seed);
        for key in ["z", "s", "z"] {
            rig.key("h");
            let hint = rig.hint();
            rig.play(hint);
            rig.assert_agrees();
            rig.key(key);
            rig.assert_agrees();
        }
        while rig.position().status() == Status::Playing {
            rig.key("h");
            let hint = rig.hint();
            rig.play(hint);
            rig.assert_agrees();
        }
        assert_eq!(rig.position().status(), Status::Won);
    }
}

#[test]
fn a_frozen_or_locked_tile_says_why_it_cannot_be_picked_and_leaves_the_selection() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1 2i 2 3k 3 4l 4"])"#);
    rig.click(cell(1, 1));
    for (column, why) in [(3, "beside the ice"), (7, "every key is taken")] {
        rig.click(cell(1, column));
        rig.settle();
        rig.assert_says(why);
        assert_eq!(rig.marked::<Selected>(), [cell(1, 1)]);
    }
}

#[test]
fn neither_a_light_nor_a_hint_gives_a_face_down_tile_away() {
    let mut rig = Rig::playing(r#"Link(board: ["1d 1 . 2 2 . 1 1"])"#);
    let mut lit_by = |column| {
        let place = rig.place(cell(1, column));
        rig.click_at(place, MouseButton::Right);
        rig.point(Vec2::ZERO);
        rig.settle();
        rig.marked::<Children>()
    };
    assert_eq!(lit_by(1), []);
    assert_eq!(lit_by(2), [cell(1, 2), cell(1, 7), cell(1, 8)]);
    for seed in 1..=5 {
        let level = r#"Link(board: ["?d ?d ?d ?d 9 9"], kinds: 2)"#;
        let mut rig = Rig::playing_seed(level, seed);
        rig.key("h");
        assert_eq!(rig.hint(), pair((1, 5), (1, 6)));
    }
}

#[test]
fn a_picked_tile_shows_its_picture_and_its_aim_only_until_it_is_let_go() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1d . 3r 2 2 3"])"#);
    // Each has a halo besides.
    for (column, more) in [(1, 1), (2, 2), (4, 3)] {
        let mut sprites_after_a_click = || {
            rig.click(cell(1, column));
            rig.point(Vec2::ZERO);
            rig.settle();
            rig.count::<With<Sprite>>()
        };
        let picked = sprites_after_a_click();
        assert_eq!(picked, sprites_after_a_click() + more, "column {column}");
    }
}

#[test]
fn a_fuse_that_burns_out_ends_the_game_and_a_rewind_goes_on() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1 2 2 3b1 3"])"#);
    rig.play(pair((1, 1), (1, 2)));
    assert_eq!(
        (rig.position().status(), rig.menu()),
        (Status::Lost(Loss::FuseBurntOut), Menu::Result)
    );
    rig.assert_says("A fuse burnt out");
    rig.press("Rewind");
    rig.assert_shows(&["1 1 2 2 3b1 3"]);
}

#[test]
fn a_goal_that_is_out_of_reach_is_told_at_once_and_a_rewind_goes_on() {
    let level = r#"Link(board: ["1 1 2 2 1 1"], moves: 2, goals: [Collect(kind: 1, count: 4)])"#;
    let mut rig = Rig::playing(level);
    assert!(!rig.says("no longer") && !rig.offers("Rewind"));
    rig.play(pair((1, 3), (1, 4)));
    assert_eq!((rig.position().status(), rig.menu()), (Status::Playing, Menu::None));
    rig.assert_says("This game can no longer be won");
    assert!(rig.says("Rewind to where") && !rig.says("Shuffle to play on"));
    rig.press("Rewind");
    rig.assert_shows(&["1 1 2 2 1 1"]);
    assert!(!rig.says("no longer"));
}

#[test]
fn on_small_tiles_the_shortest_fuse_and_a_picked_one_get_a_label() {
    let mut rig = Rig::playing(&format!(r#"Link(board: ["1 1 2b7 2 3b9 3{}"])"#, " x".repeat(24)));
    rig.resize(360.0, 640.0);
    rig.click_move(pair((1, 1), (1, 2)));
    rig.until("the shortest fuse", |rig| rig.says("Fuse: 6 moves"));
    assert!(!rig.says("Fuse: 8 moves"));
    rig.click(cell(1, 5));
    rig.until("the picked fuse", |rig| rig.says("Fuse: 8 moves"));

    let mut rig = Rig::playing(r#"Link(board: ["1 1 2b7 2"])"#);
    rig.click(cell(1, 3));
    rig.frames(3);
    assert!(!rig.says("Fuse:"));
}

#[test]
fn the_moves_and_the_goals_count_down_and_a_saved_game_keeps_them() {
    let level = r#"Link(board: ["? ?i ? ?", "x 9 9 ?", "x ? ?d ?"], kinds: 2, moves: 4,
        goals: [Crates, Collect(kind: 9, count: 2)])"#;
    let mut rig = Rig::new(|plugin, home| {
        write(&home.join("set/link/a.ron"), level);
        plugin.with_levels(home.join("set"))
    });
    rig.key("1");
    rig.play(pair((2, 2), (2, 3)));
    let board = rig.position().board();
    let mut rig = rig.restarted();
    rig.key("1");
    rig.assert_shows(&board);
    let texts = rig.texts();
    assert!(
        ["3", "moves left", "Crates", "1", "✓"]
            .iter()
            .all(|text| texts.contains(&text.to_string())),
        "{texts:?}"
    );
}

#[test]
fn the_board_says_which_slide_comes_next() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1 2 2 3 3"], shift: [Left, Right])"#);
    rig.assert_says("Next, tiles slide left.");
    rig.play(pair((1, 1), (1, 2)));
    rig.assert_says("Next, tiles slide right.");
    rig.key("z");
    rig.assert_says("Next, tiles slide left.");
}

#[test]
fn free_play_offers_each_piece_and_keeps_the_choice_when_the_size_changes() {
    let mut rig = Rig::alone(LinkPlugin);
    rig.more("Free play");
    for name in ["Ice", "Crates", "Locks", "Face down", "Fuses", "Rockets", "All"] {
        rig.turn("Pieces", "+");
        rig.assert_says(name);
    }
    rig.turn("Rows", "+");
    rig.turn("Shift", "−");
    rig.press("Play");
    let board = rig.position().board().join(" ");
    assert!("ixlkdbr".chars().all(|letter| board.contains(letter)), "{board}");
    rig.assert_says("Next, tiles slide up.");
}

#[test]
fn the_workbench_paints_each_piece_and_sets_goals_moves_and_a_list_of_shifts() {
    let (mut rig, file) = editing(r#"Link(board: ["1 1 2 2 3 3 4 4 ."], shift: Down)"#);
    let strokes =
        [("?ii", 1), ("?l", 1), ("?k", 3), ("?d", 4), ("?r", 5), ("?b5", 6), ("?b1", 6), ("xx", 9)];
    for (brush, column) in strokes {
        rig.press(&format!("brush {brush}"));
        rig.click(cell(1, column));
        rig.settle();
    }
    rig.press("Rules");
    rig.turn("Then", "−");
    rig.press("Goals");
    rig.type_number("Moves", "3");
    rig.turn("Crates", "+");
    rig.turn("picture 2", "+");
    save(&mut rig);
    let expected = r#"Link(board: ["1iil 1 2k 2d 3r 3b6 4 4 xx"], shift: [Down, Inward], moves: 3,
        goals: [Crates, Collect(kind: 2, count: 4)])"#;
    let text = fs::read_to_string(&file).unwrap();
    assert_eq!(Level::parse(&file, &text), Level::parse(&file, expected), "{text}");
}
