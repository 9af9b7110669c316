//! From the title screen along the map, and what stars open on the way.

use bevy::prelude::*;
use duilian::game::{Menu, Screen};

use super::rig::{IsPressable, Rig, write};

/// Two chapters of so many levels, each won with three stars by one pair, and a bonus level.
fn campaign(levels: usize) -> Rig {
    Rig::new(|plugin, home| {
        let level =
            |name: String| format!(r#"Link(name: "{name}", board: ["1 1"], stars: (1, 2))"#);
        for number in 1..=2 * levels {
            let chapter = if number <= levels { "1-deep-winter" } else { "2-spring" };
            write(
                &home.join(format!("set/link/{chapter}/{number}.ron")),
                &level(format!("Stop {number}")),
            );
        }
        write(&home.join("set/bonus/link/1.ron"), &level("Treat".into()));
        plugin.with_levels(home.join("set"))
    })
}

/// Wins so many levels from the title screen on, and stays on the last one's result.
fn win(rig: &mut Rig, levels: usize) {
    for nth in 0..levels {
        rig.key(if nth == 0 { "1" } else { "Enter" });
        rig.play_first_move();
    }
}

fn is_in_sight(rig: &mut Rig, stop: &str) -> bool {
    (80.0..700.0).contains(&rig.button(stop).unwrap().y)
}

#[test]
fn the_title_has_ten_buttons_and_one_press_leads_to_a_board() {
    let mut rig = Rig::title();
    assert_eq!(rig.count::<IsPressable>(), 10);

    rig.press_leftmost("Play");
    rig.play_first_move();
    rig.assert_says("5 pairs left");
}

#[test]
fn the_map_opens_where_the_player_is_and_keeps_their_place() {
    let mut rig = campaign(15);
    win(&mut rig, 12);
    rig.key("Escape");
    assert!(is_in_sight(&mut rig, "Stop 13") && !is_in_sight(&mut rig, "Stop 1"));

    rig.press("Stop 2");
    rig.keys("Escape q");
    assert!(is_in_sight(&mut rig, "Stop 2") && !is_in_sight(&mut rig, "Stop 13"));

    rig.wheel(vec2(640.0, 400.0), -500.0);
    rig.settle();
    rig.key("Escape");
    rig.press("Map 12/30");
    assert!(is_in_sight(&mut rig, "Stop 28"));

    rig.press("Back to my level");
    assert!(is_in_sight(&mut rig, "Stop 13") && !rig.says("Back to my level"));
    for (width, height) in [(390.0, 844.0), (844.0, 390.0)] {
        rig.resize(width, height);
        assert!((rig.button("Stop 13").unwrap().y - height / 2.0).abs() < 60.0);
    }
}

#[test]
fn two_stars_a_level_open_a_chapters_bonus_level_which_leads_back_to_the_map() {
    let mut rig = campaign(3);
    win(&mut rig, 1);
    rig.key("Escape");
    assert!(rig.says("Needs 6 stars") && !rig.offers("Treat"));

    rig.key("Escape");
    win(&mut rig, 1);
    rig.key("Escape");
    rig.press("Treat");
    rig.assert_says("Bonus level");
    rig.play_first_move();
    assert!(!rig.says("Next level"));
    rig.key("Enter");
    assert_eq!(rig.screen(), Screen::Levels);
    rig.key("w");
    rig.assert_says("You have 9 stars");
}

#[test]
fn stars_open_a_frame_which_the_result_tells_of_and_the_next_run_keeps() {
    let mut rig = campaign(3);
    rig.more("Rewards");
    assert!(rig.offers("Plain frame") && !rig.offers("Bamboo frame"));
    rig.key("Escape");

    win(&mut rig, 3);
    assert!(!rig.says("New reward"));
    rig.key("Enter");
    rig.play_first_move();
    rig.assert_says("New reward: Bamboo frame");

    rig.keys("Escape w");
    assert!(!rig.offers("Feast tiles"));
    rig.press("Bamboo frame");
    let rig = rig.restarted();
    let settings = std::fs::read_to_string(rig.home.path().join("settings.ron")).unwrap();
    assert!(settings.contains("frame: Bamboo"), "{settings}");
}

#[test]
fn the_tile_sets_of_earlier_releases_need_no_stars() {
    let mut rig = Rig::title();
    rig.keys("s t");
    assert_eq!(rig.menu(), Menu::Tiles);
    for set in ["Standard", "Mahjong", "Shapes", "My pictures"] {
        assert!(rig.offers(set), "{set}");
    }
    assert!(!rig.says("Feast"));
}
