//! The editor of a pack changes its files as it goes.

use std::fs;

use bevy::window::{Window, WindowCloseRequested};
use duilian::game::Screen;

use super::rig::{Rig, write};

const GEMS: &str = r#"Swap(board: ["? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?"], kinds: 4,
    moves: 1, goals: [Collect(kind: 1, count: 12)])"#;

/// On a folder with these levels and no `pack.ron`.
fn editing(levels: &[(&str, &str)]) -> Rig {
    Rig::new(|plugin, home| {
        for (name, text) in levels {
            write(&home.join("mine").join(name), text);
        }
        plugin.editing(home.join("mine"))
    })
}

fn pairs() -> Rig {
    editing(&[("a.ron", r#"Link(board: ["1 1"])"#), ("b.ron", r#"Link(board: ["2 2"])"#)])
}

fn read(rig: &Rig, name: &str) -> String {
    fs::read_to_string(rig.home.path().join("mine").join(name)).unwrap_or_default()
}

/// The strings of `pack.ron` that come before its ids, in order.
fn listed(rig: &Rig) -> String {
    let manifest = read(rig, "pack.ron");
    Vec::from_iter(manifest.split(" id: ").next().unwrap().split('"').skip(1).step_by(2)).join(" ")
}

#[test]
fn levels_are_moved_copied_left_out_and_added_and_each_step_is_undone() {
    let mut rig = pairs();
    rig.assert_says("100% won · Difficulty");
    let steps = [
        ("Move down", "Mine b.ron a.ron"),
        ("Copy", "Mine b.ron a.ron a-1.ron"),
        ("Move up", "Mine b.ron a-1.ron a.ron"),
        ("Leave out of the pack", "Mine b.ron a.ron"),
        ("Put in", "Mine b.ron a.ron a-1.ron"),
    ];
    for (button, after) in steps {
        rig.press(button);
        assert_eq!(listed(&rig), after, "{button}");
    }
    rig.assert_says("a 2");
    for (_, before) in steps.into_iter().rev().skip(1).chain([("", "")]) {
        rig.key("z");
        assert_eq!(listed(&rig), before);
    }
    assert_eq!(rig.home.path().join("mine").read_dir().unwrap().count(), 2);
}

#[test]
fn undo_selects_the_level_that_was_selected_before() {
    let mut rig = pairs();
    rig.press("Move down");
    rig.key("z");
    rig.press("Copy");
    assert_eq!(listed(&rig), "Mine a.ron a-1.ron b.ron");
}

#[test]
fn a_pack_is_made_from_nothing_to_a_zip_that_plays() {
    let mut rig = Rig::title();
    let dropped = rig.home.path().join("Pond.ron");
    write(&dropped, r#"Link(board: ["1 1"])"#);
    rig.keys("c n");
    rig.drop_file(&dropped);
    rig.keys("3 n");
    for (field, text) in [("My Pack 1", "Ponds"), ("Author…", "Lin"), ("Title…", "Deep")] {
        rig.press(field);
        rig.type_text(text);
        rig.key("Enter");
    }
    rig.press("Export");
    rig.assert_says("my-pack-1.zip");
    rig.key("Escape");
    assert!(rig.screen() == Screen::Packs && !rig.says("my-pack-1.zip"));

    let mut player = Rig::title();
    player.drop_file(&rig.home.path().join("my-packs/my-pack-1.zip"));
    for words in ["Ponds", "By Lin", "Chapter 1", "Deep", "0/6"] {
        player.assert_says(words);
    }
    player.key("Enter");
    player.assert_shows(&["1 1"]);
}

#[test]
fn another_folder_is_edited_when_it_or_its_pack_file_is_opened() {
    for opened in ["other", "other/pack.ron"] {
        let mut rig = pairs();
        let home = rig.home.path().to_owned();
        write(&home.join("other/a.ron"), r#"Link(board: ["1 1"])"#);
        write(&home.join("other/pack.ron"), r#"Pack(title: "Ponds", chapters: [(levels: ["a"])])"#);
        rig.drop_file(&home.join(opened));
        assert_eq!(rig.screen(), Screen::PackEditor, "{opened}");
        rig.assert_says("Ponds");
    }
}

#[test]
fn the_workbench_and_the_map_lead_back_to_the_editor() {
    let mut rig = pairs();
    rig.press("b");
    rig.key("e");
    assert_eq!(rig.screen(), Screen::Workbench);
    rig.assert_shows(&["2 2"]);
    write(
        &rig.home.path().join("mine/b.ron"),
        r#"Link(name: "Crossed", board: ["1 2", "2 1"], shuffles: 0)"#,
    );
    rig.key("Escape");
    assert!(rig.screen() == Screen::PackEditor && rig.says("Crossed") && rig.says("Difficulty 10"));
    rig.keys("p Enter");
    rig.assert_shows(&["1 1"]);
    rig.keys("Escape q Escape");
    assert_eq!(rig.screen(), Screen::PackEditor);
}

#[test]
fn a_tile_set_is_chosen_and_taken_out_again() {
    let mut rig = pairs();
    rig.turn("Tiles", "+");
    assert!(rig.says("Mahjong") && read(&rig, "pack.ron").contains("tile_set: Mahjong"));
    rig.turn("Tiles", "−");
    assert!(rig.says("Standard") && !read(&rig, "pack.ron").contains("tile_set"));
}

#[test]
fn a_generated_level_is_added_after_the_selected_one() {
    let mut rig = pairs();
    rig.key("1");
    let listed = listed(&rig);
    let ["Mine", "a.ron", added, "b.ron"] = listed.split(' ').collect::<Vec<_>>()[..] else {
        panic!("{listed}")
    };
    assert!(read(&rig, added).contains("stars:"));
}

#[test]
fn tuning_all_lays_a_curve_that_one_undo_takes_back() {
    let puzzle = r#"Swap(board: ["1 1 2 1 2 2"], refill: false, moves: 1, goals: [Clear])"#;
    let mut rig = editing(&[("a.ron", GEMS), ("b.ron", puzzle), ("c.ron", GEMS)]);
    rig.key("a");
    rig.assert_says("Left untuned: b.ron.");
    let percent = |text: String| text.split_once("% won")?.0.parse::<i32>().ok();
    let mut shown = rig.labels();
    shown.sort_by(|(_, one), (_, other)| one.min.y.total_cmp(&other.min.y));
    let wins = Vec::from_iter(shown.into_iter().filter_map(|(text, _)| percent(text)));
    assert!(wins.len() == 2 && (wins[0] - 90).abs() < 15 && (wins[1] - 30).abs() < 15, "{wins:?}");
    rig.key("z");
    assert_eq!([read(&rig, "a.ron"), read(&rig, "c.ron")], [GEMS; 2]);
}

#[test]
fn a_change_from_outside_is_kept_and_a_broken_file_is_not_overwritten() {
    let mut rig = pairs();
    let manifest = rig.home.path().join("mine/pack.ron");
    write(&manifest, r#"Pack(title: "Theirs", /* keep */ tile_set: Shapes)"#);
    rig.key("d");
    assert_eq!(listed(&rig), "Theirs b.ron a.ron");
    assert!(read(&rig, "pack.ron").contains("/* keep */ tile_set: Shapes"));
    write(&manifest, "Pack(title: ");
    rig.key("u");
    rig.assert_says("ends too soon");
    assert_eq!(read(&rig, "pack.ron"), "Pack(title: ");
}

/// On twenty levels, of which a window shows about half.
fn twenty() -> Rig {
    Rig::new(|plugin, home| {
        for kind in 1..=20 {
            let level = format!(r#"Link(name: "L{kind}", board: ["{kind} {kind}"])"#);
            write(&home.join(format!("mine/{kind}.ron")), &level);
        }
        plugin.editing(home.join("mine"))
    })
}

#[test]
fn the_list_follows_a_level_that_is_moved_to_its_end() {
    let mut rig = twenty();
    let height = rig.app.world().get::<Window>(rig.window).unwrap().height();
    let is_in_sight = |rig: &mut Rig| rig.button("20").is_some_and(|place| place.y < height - 60.0);
    assert!(!is_in_sight(&mut rig));
    for _ in 1..20 {
        rig.key("d");
    }
    assert!(is_in_sight(&mut rig));
}

#[test]
fn an_author_plays_any_level_and_finds_the_folder_again_after_closing_it() {
    let mut rig = twenty();
    rig.key("p");
    assert!(rig.offers("L5"));
    rig.keys("Escape Escape Enter");
    assert!(rig.says("L5") && !rig.offers("L5"));
    rig.key("Escape");
    rig.press("Edit");
    assert_eq!(rig.screen(), Screen::PackEditor);
}

#[test]
fn undo_during_tuning_stops_it_and_keeps_the_change_before() {
    let mut rig = editing(&[("a.ron", GEMS), ("b.ron", GEMS)]);
    rig.key("d");

    rig.with_jobs_held_up(|rig| {
        for key in ["t", "z"] {
            rig.tap(key);
            rig.frames(3);
        }
    });
    rig.settle();

    assert_eq!(listed(&rig), "Mine b.ron a.ron");
    assert!(read(&rig, "a.ron").contains("moves: 1,"));
}

#[test]
fn closing_the_window_keeps_a_title_that_is_being_typed() {
    let mut rig = pairs();
    rig.press("Mine");
    rig.type_text("Ours");

    let window = rig.window;
    rig.app.world_mut().write_message(WindowCloseRequested { window });
    rig.until("the game to end", |rig| rig.app.should_exit().is_some());

    assert_eq!(listed(&rig), "Ours a.ron b.ron");
}
