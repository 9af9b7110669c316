//! Many levels of one's own: pages, and the search box by each device.

use bevy::prelude::*;
use duilian::game::Screen;

use super::rig::{Rig, write};

/// The map of Link Two, with so many levels called `Own 1` and so on.
fn with_own(levels: u32) -> Rig {
    let mut rig = Rig::title();
    for number in 1..=levels {
        let name = if number == 33 { "熊猫 Panda".into() } else { format!("Own {number}") };
        let level = format!(r#"Link(name: "{name}", board: ["? ? ? ?"])"#);
        write(&rig.home.path().join(format!("levels/{number}.ron")), &level);
    }
    rig.keys("c 1");
    assert_eq!(rig.screen(), Screen::MyLevels);
    rig
}

fn shown(rig: &mut Rig) -> usize {
    rig.texts().iter().filter(|text| *text == "Edit").count()
}

#[test]
fn two_thousand_levels_take_no_more_entities_than_forty() {
    let [few, many] = [40, 2000].map(|levels| with_own(levels).count::<With<Node>>());
    assert_eq!(few, many);
}

#[test]
fn the_search_box_finds_a_level_and_its_letters_are_no_shortcuts() {
    let mut rig = with_own(40);
    assert_eq!(shown(&mut rig), 15);
    rig.key("f");
    rig.type_text("OWN 4");
    assert_eq!(shown(&mut rig), 5, "4, 14, 24, 34 and 40");
    rig.type_text("f");
    rig.assert_says("No level has that");
    rig.key("Escape");
    assert_eq!(rig.screen(), Screen::MyLevels);

    rig.key("f");
    let window = rig.window;
    rig.app.world_mut().write_message(Ime::Commit { window, value: "熊猫".into() });
    rig.key("Enter");
    assert_eq!(shown(&mut rig), 1);
    rig.press("熊猫 Panda");
    assert_eq!(rig.screen(), Screen::Playing);
}

#[test]
fn a_mouse_turns_pages_and_types_on_keys_on_the_screen() {
    let mut rig = with_own(40);
    rig.press("−");
    assert_eq!(shown(&mut rig), 10);
    for label in ["Search…", "P", "A", "Done"] {
        rig.press(label);
    }
    assert_eq!((shown(&mut rig), rig.button("Done")), (1, None));
    rig.assert_says("Pa");
}

#[test]
fn the_boards_in_sight_are_drawn_and_the_others_wait_until_they_are_scrolled_to() {
    let drawn = |rig: &mut Rig| {
        let world = rig.app.world_mut();
        let mut pictures = world.query_filtered::<&ComputedNode, With<ImageNode>>();
        pictures
            .iter(world)
            .filter(|node| (45.0..60.0).contains(&node.size().max_element()))
            .count()
    };
    let mut rig = Rig::title();
    rig.keys("1 Escape q");
    let at_first = drawn(&mut rig);
    assert!((8..25).contains(&at_first), "{at_first}");
    rig.wheel(vec2(640.0, 400.0), -1000.0);
    rig.settle();
    assert!(drawn(&mut rig) >= at_first + 5);
}
