//! Boards at a phone's size: large enough, and turned where that helps.

use bevy::prelude::*;
use duilian::game::{Cursor, Selected};

use super::rig::{Rig, cell, position_in};

const SLIDING: &str =
    r#"Link(board: ["1 1 2 2 3 3 4 4 5 5 6 6", "7 7 8 8 9 9 1 1 2 2 3 3"], shift: Left)"#;

fn upright(level: &str) -> Rig {
    let mut rig = Rig::playing(level);
    rig.resize(390.0, 844.0);
    rig
}

#[test]
fn every_campaign_level_has_tiles_of_36_pixels_whichever_way_the_phone_is_held() {
    let mut rig = Rig::title();
    let mut too_small = Vec::new();
    for file in ["link", "swap"].into_iter().flat_map(crate::campaigns::files) {
        let name = duilian::Level::open(&file).unwrap().name().to_owned();
        rig.start_drop(&file);
        rig.until("the deal", |rig| {
            position_in(rig.app.world()).is_some() && rig.texts().contains(&name)
        });
        for size in [vec2(390.0, 844.0), vec2(844.0, 390.0)] {
            rig.set_size(size.x, size.y);
            rig.frames(3);
            if rig.cell_size() < 36.0 {
                too_small.push(format!("{name} at {size}: {}", rig.cell_size()));
            }
        }
    }
    assert_eq!(too_small, [""; 0]);
}

#[test]
fn a_wide_board_is_turned_on_an_upright_screen_and_its_slide_is_told_as_it_is_seen() {
    let mut rig = upright(SLIDING);
    let side = rig.cell_size();
    let first = rig.place(cell(1, 1));

    assert!((rig.place(cell(1, 2)) - first).abs_diff_eq(vec2(0.0, side), 0.01));
    assert!((rig.place(cell(2, 1)) - first).abs_diff_eq(vec2(-side, 0.0), 0.01));
    rig.assert_says("tiles slide up");

    rig.resize(844.0, 390.0);
    assert!(rig.place(cell(1, 2)).x > rig.place(cell(1, 1)).x);
    rig.assert_says("tiles slide left");
}

#[test]
fn on_a_turned_board_a_finger_and_the_arrows_go_by_what_is_seen() {
    let mut rig = upright(SLIDING);
    let place = rig.place(cell(2, 11));
    rig.tap_finger(place);
    rig.settle();
    assert_eq!(rig.marked::<Selected>(), [cell(2, 11)]);

    let cursor = |rig: &mut Rig| {
        let world = rig.app.world_mut();
        let Cursor(cell) = *world.query::<&Cursor>().single(world).unwrap();
        rig.place(cell)
    };
    rig.key("Down");
    let before = cursor(&mut rig);
    rig.keys("Down Left");
    assert!((cursor(&mut rig) - before).abs_diff_eq(rig.cell_size() * vec2(-1.0, 1.0), 0.01));
}

#[test]
fn gems_fall_downwards_however_wide_their_board() {
    let mut rig = upright(&format!("Swap(board: {:?})", ["? ? ? ? ? ? ? ? ? ? ? ?"; 4]));
    assert!(rig.place(cell(2, 1)).y > rig.place(cell(1, 1)).y);
}

#[test]
fn a_race_against_a_bot_keeps_the_players_board_as_large_as_it_is_alone() {
    let level = format!("Link(board: {:?})", ["? ? ? ? ? ? ? ? ? ? ? ? ? ?"; 8]);
    let alone = Rig::playing(&level).cell_size();
    let mut rig = Rig::choosing_race(&level, "Beginner bot");
    rig.press("Start");
    let [_, rival] = rig.count_down();

    assert_eq!(rig.cell_size(), alone);
    assert!(rig.app.world().get::<Transform>(rival).unwrap().scale.x < alone / 3.0);
    rig.assert_says("0%");
    rig.resize(390.0, 844.0);
    assert!(rig.cell_size() >= 36.0);
}
