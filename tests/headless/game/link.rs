//! Link Two: picking, pairs, slides and the clock.

use bevy::prelude::*;
use duilian::game::{Menu, Selected, Tile};
use duilian::{Move, Score, Status};

use super::rig::{Rig, cell};

const SMALL: &str = r#"Link(board: ["1 2 1 3", "4 4 2 5", "6 5 6 3"])"#;

fn pair(from: (u8, u8), to: (u8, u8)) -> Move {
    Move::new(cell(from.0, from.1), cell(to.0, to.1))
}

#[test]
fn a_click_selects_and_the_same_tile_again_unselects() {
    let mut rig = Rig::playing(SMALL);
    rig.click(cell(1, 1));
    rig.settle();
    assert_eq!(rig.marked::<Selected>(), [cell(1, 1)]);
    rig.click(cell(1, 1));
    rig.settle();
    assert_eq!(rig.marked::<Selected>(), []);
    assert_eq!(rig.count::<With<Tile>>(), 12);
}

#[test]
fn a_tile_of_another_kind_takes_over_the_selection() {
    let mut rig = Rig::playing(SMALL);
    rig.play(pair((1, 1), (1, 2)));
    assert_eq!(rig.marked::<Selected>(), [cell(1, 2)]);
}

#[test]
fn equal_tiles_with_no_path_shake_and_stay() {
    let mut rig = Rig::playing(SMALL);
    rig.click(cell(1, 2));
    rig.click(cell(2, 3));
    rig.frames(3);
    let world = rig.app.world_mut();
    let mut tiles = world.query_filtered::<&Transform, With<Tile>>();
    assert_eq!(tiles.iter(world).filter(|tile| tile.rotation != Quat::IDENTITY).count(), 2);
    rig.settle();
    rig.assert_shows(&["1 2 1 3", "4 4 2 5", "6 5 6 3"]);
}

#[test]
fn a_path_through_the_ring_is_drawn_before_the_pair_goes() {
    let mut rig = Rig::playing(SMALL);
    rig.click(cell(1, 1));
    rig.click(cell(1, 3));
    rig.frames(6);
    let world = rig.app.world_mut();
    let mut sprites = world.query_filtered::<(&Transform, &Sprite), With<ChildOf>>();
    let in_ring = |(transform, sprite): &(&Transform, &Sprite)| {
        transform.translation.y > -0.5 && sprite.color.alpha() > 0.5
    };
    assert!(
        sprites.iter(world).filter(in_ring).any(|(transform, _)| transform.translation.x == 2.0)
    );
    let mut named = world.query_filtered::<&Name, With<Sprite>>();
    assert_eq!(
        named.iter(world).filter(|name| name.as_str() == "1").count(),
        2,
        "the pair is still seen"
    );
    rig.settle();
    rig.assert_shows(&[". 2 . 3", "4 4 2 5", "6 5 6 3"]);
    assert_eq!(rig.marked::<Selected>(), []);
}

#[test]
fn a_whole_level_clicked_within_one_frame_is_won() {
    let mut rig = Rig::playing(SMALL);
    let duilian::Verdict::Solved(line) = rig.position().solve() else { panic!() };
    for pair in line {
        rig.click_move(pair);
    }
    rig.settle();
    assert_eq!((rig.position().status(), rig.menu()), (Status::Won, Menu::Result));
}

#[test]
fn a_click_on_a_vanishing_tile_does_nothing() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1 1 1"])"#);
    rig.click(cell(1, 1));
    rig.click(cell(1, 2));
    rig.click(cell(1, 2));
    rig.frames(6);
    rig.play(pair((1, 1), (1, 3)));
    rig.assert_shows(&[". . 1 1"]);
    assert_eq!(rig.marked::<Selected>(), [cell(1, 3)]);
}

#[test]
fn a_click_lands_on_the_tile_that_is_seen_though_the_rules_have_slid_it() {
    let mut rig = Rig::playing(r#"Link(board: ["2 3", "2 3", "1 1"], shift: Down)"#);
    rig.assert_says("tiles slide down");
    rig.click(cell(3, 1));
    rig.click(cell(3, 2));
    rig.frames(5);
    rig.click(cell(1, 1));
    rig.settle();
    rig.assert_shows(&[". .", "2 3", "2 3"]);
    assert_eq!(rig.marked::<Selected>(), [cell(2, 1)]);
}

#[test]
fn entities_follow_every_shift_round_walls() {
    let shifts = "Down Up Left Right SplitHorizontal MeetHorizontal SplitVertical MeetVertical \
                  ShearHorizontal ShearVertical Outward Inward";
    for shift in shifts.split(' ') {
        let board = r#"["? ? ? ? ?", "? # ? ? ?", "? ? ? . ?", "? ? ? ? ?"]"#;
        let mut rig = Rig::playing(&format!("Link(board: {board}, shift: {shift})"));
        let duilian::Verdict::Solved(line) = rig.position().solve() else { panic!("{shift}") };
        for pair in line.into_iter().take(4) {
            rig.play(pair);
        }
        assert_eq!(rig.count::<With<Tile>>(), 10, "{shift}");
    }
}

#[test]
fn the_classic_board_shows_all_of_its_36_pictures() {
    let rows = vec![format!("{:?}", "? ".repeat(14)); 8].join(",");
    let mut rig = Rig::playing(&format!("Link(board: [{rows}], kinds: 36)"));
    let world = rig.app.world_mut();
    let mut tiles = world.query_filtered::<&Sprite, With<Tile>>();
    let images = world.resource::<Assets<Image>>();
    let pictures: std::collections::HashSet<_> =
        tiles.iter(world).map(|tile| &images.get(&tile.image).unwrap().data).collect();
    assert_eq!(pictures.len(), 36);
}

#[test]
fn quick_pairs_build_a_combo_and_give_time_back_and_a_slow_one_ends_it() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1 2 2 3 3 4 4 5 5"], seconds: 60)"#);
    rig.pass(20.0);
    let clock =
        |rig: &mut Rig| rig.texts().into_iter().find(|text| text.starts_with("0:")).unwrap();
    let before = clock(&mut rig);
    for column in 1..=6 {
        rig.click(cell(1, column));
    }
    rig.frames(16);
    rig.assert_says("Combo ×3");
    assert_eq!(rig.position().score(), Score(10 + 20 + 30));
    assert!(clock(&mut rig) > before);
    rig.pass(5.0);
    assert!(!rig.says("Combo ×"));
    rig.play(pair((1, 7), (1, 8)));
    assert_eq!(rig.position().score(), Score(70));
}

#[test]
fn a_right_click_lights_up_a_kind_and_picks_nothing() {
    let mut rig = Rig::playing(r#"Link(board: ["1 2 1 2", "2 1 2 1", "3 3 1 1"])"#);
    let place = rig.place(cell(1, 2));
    rig.click_at(place, MouseButton::Right);
    rig.settle();
    assert_eq!(rig.marked::<Children>(), [cell(1, 2), cell(1, 4), cell(2, 1), cell(2, 3)]);
    assert_eq!(rig.marked::<Selected>(), []);
}

#[test]
fn the_clock_loses_the_level_and_no_click_counts_after_that() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1"], seconds: 90)"#);
    rig.click(cell(1, 1));
    rig.click(cell(1, 2));
    rig.pass(91.0);
    rig.settle();
    rig.assert_says("Out of time");
    rig.assert_shows(&["1 1"]);
}

#[test]
fn pause_hides_the_board_stops_the_clock_and_takes_no_clicks() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1 . . . . . 2 2"], seconds: 90)"#);
    rig.key("Escape");
    let world = rig.app.world_mut();
    assert!(
        world
            .query_filtered::<&InheritedVisibility, With<Tile>>()
            .iter(world)
            .all(|seen| !seen.get())
    );
    rig.play(pair((1, 8), (1, 9)));
    rig.pass(500.0);
    rig.tap("Escape");
    rig.pass(500.0);
    rig.settle();
    assert_eq!(rig.menu(), Menu::None);
    rig.assert_shows(&["1 1 . . . . . 2 2"]);
}

#[test]
fn the_board_fits_any_window() {
    let rows = vec![format!("{:?}", "? ".repeat(30)); 20].join(",");
    let mut rig = Rig::playing(&format!("Link(board: [{rows}])"));
    for (width, height) in [(480.0, 360.0), (600.0, 1000.0), (2560.0, 700.0)] {
        rig.resize(width, height);
        let first = rig.place(cell(1, 1));
        let cells = Rect::from_corners(first, rig.place(cell(20, 30)));
        assert!(cells.min.min_element() > 0.0 && cells.max.x < width && cells.max.y < height);
        assert!(cells.width() > 0.55 * width || cells.height() > 0.6 * height);
        let tiles = rig.count::<With<Tile>>();
        let first_move = rig.position().legal_moves()[0];
        rig.play(first_move);
        assert_eq!(rig.count::<With<Tile>>(), tiles - 2);
    }
}
