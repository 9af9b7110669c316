//! Packs are installed, played, continued and removed.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use duilian::game::{GridPos, Menu, Screen, Tile};

use super::rig::{Rig, write};
use super::tiles::middle;

fn sample(name: &str) -> PathBuf {
    Path::new("tests/stored/2").join(name)
}

fn installed(rig: &Rig) -> usize {
    fs::read_dir(rig.home.path().join("packs")).map_or(0, Iterator::count)
}

fn win(rig: &mut Rig) {
    while rig.menu() == Menu::None {
        rig.play_first_move();
    }
}

#[test]
fn a_dropped_pack_is_a_campaign_with_its_own_map_stars_and_records() {
    let mut rig = Rig::title();
    rig.drop_file(&sample("pack.zip"));
    assert_eq!((rig.screen(), installed(&rig)), (Screen::Levels, 1));
    for words in ["Winter Tales", "By Lin", "Frost", "Thaw", "0/12"] {
        rig.assert_says(words);
    }
    assert!(!rig.says("Endless") && !rig.offers("Puddle"));
    rig.press("Icicle");
    rig.assert_says("Winter Tales · level 1");
    for next in ["Snowdrift", "Spring"] {
        win(&mut rig);
        rig.press("Next level");
        rig.assert_says(next);
    }
    rig.keys("Escape q");
    assert!(rig.says("Thaw") && rig.offers("Puddle") && !rig.says("0/12"));

    let mut rig = rig.restarted();
    assert_eq!(rig.texts().iter().filter(|text| text.starts_with("Map 0/")).count(), 2);
    rig.more("Records");
    assert!(rig.says("Winter Tales") && rig.says("2. Snowdrift") && !rig.says("My levels"));
    rig.keys("Escape m p");
    rig.assert_says("By Lin · Levels 2/4");
    rig.keys("Enter Escape");
    assert_eq!(rig.screen(), Screen::Packs);
}

#[test]
fn a_game_of_a_pack_is_continued_in_its_pack_and_its_language() {
    let mut rig = Rig::new(|plugin, home| {
        write(&home.join("settings.ron"), r#"(format: 1, data: (language: Some("zh-CN")))"#);
        plugin
    });
    rig.drop_file(&sample("pack"));
    for words in ["冬天的故事", "霜降", "冰凌", "Thaw"] {
        rig.assert_says_in_chinese(words);
    }
    rig.key("Enter");
    rig.assert_says("先消中间的一对。");
    rig.play_first_move();
    let mut rig = rig.restarted();
    rig.assert_says("冰凌");
    rig.keys("1 Escape q");
    assert!(rig.screen() == Screen::Levels && rig.says("霜降"));
    rig.keys("Escape 2 Escape q");
    assert!(rig.screen() == Screen::Levels && !rig.says("冬天的故事"));
}

/// The colour in the middle of the first tile.
fn first_tile(rig: &mut Rig) -> [u8; 3] {
    let mut tiles = rig.app.world_mut().query_filtered::<(&GridPos, &Sprite), With<Tile>>();
    let world = rig.app.world();
    let (_, sprite) = tiles.iter(world).min_by_key(|(place, _)| place.0).unwrap();
    middle(world.resource::<Assets<Image>>().get(&sprite.image).unwrap().data.as_ref().unwrap())
}

#[test]
fn a_packs_pictures_show_in_that_pack_alone() {
    let pictures = [[220, 30, 30], [30, 60, 220]];
    let mut rig = Rig::title();
    rig.drop_file(&sample("pack.zip"));
    rig.key("Enter");
    assert!(pictures.contains(&first_tile(&mut rig)));
    rig.keys("Escape q Escape Escape 1");
    assert!(rig.says("Link Two · level 1") && !pictures.contains(&first_tile(&mut rig)));
}

#[test]
fn a_pack_is_installed_once_and_removed_only_when_that_is_confirmed() {
    let mut rig = Rig::title();
    for name in ["pack", "pack.zip", "pack/pack.ron"] {
        rig.drop_file(&sample(name));
    }
    rig.key("Escape");
    rig.press("Remove");
    rig.key("Enter");
    assert_eq!(installed(&rig), 1);
    rig.press("Remove");
    rig.press("Remove");
    assert!(installed(&rig) == 0 && !rig.says("Winter Tales"));
}

#[test]
fn a_pack_at_fault_is_explained_and_not_installed() {
    let mut rig = Rig::title();
    let manifest = rig.home.path().join("elsewhere/pack.ron");
    write(&manifest, "Pack(titel: \"A\")");
    rig.drop_file(manifest.parent().unwrap());
    rig.assert_says("Line 1, column 6: unknown field `titel`; did you mean `title`?");
    assert_eq!((rig.screen(), installed(&rig)), (Screen::Title, 0));
}

#[test]
fn a_pack_that_is_dropped_on_the_workbench_leaves_it_open() {
    let mut rig = Rig::title();
    rig.keys("c e 1");
    rig.drop_file(&sample("pack.zip"));
    assert_eq!((rig.screen(), installed(&rig)), (Screen::Workbench, 1));
}

#[test]
fn the_workbench_shows_the_tiles_of_the_pack_that_its_level_is_in() {
    let mut rig = Rig::new(|plugin, home| {
        write(&home.join("settings.ron"), "(format: 2, data: (tile_set: Shapes))");
        write(&home.join("p/pack.ron"), "Pack()");
        write(&home.join("p/one/a.ron"), r#"Link(board: ["1 1"])"#);
        fs::create_dir(home.join("p/Tiles")).unwrap();
        fs::copy(sample("pack/tiles/1.png"), home.join("p/Tiles/1.jfif")).unwrap();
        plugin.editing(home.join("p/one/a.ron"))
    });
    assert_eq!(first_tile(&mut rig), [220, 30, 30]);
}
