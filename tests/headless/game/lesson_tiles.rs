//! The tiles of a lesson: what they show, how wide they are, and what a pair of them is told.

use bevy::prelude::*;
use duilian::game::{GridPos, Selected};
use duilian::{Cell, Move, Status};

use super::rig::{Rig, cell};

const FRUIT: &str = r#"Link(
    board: ["? ? ?", "? ? ?"],
    pairs: [("apple", "苹果"), ("pear", "梨"), ("a bunch of grapes", "一串葡萄")],
)"#;

/// The words that are drawn on each tile.
fn words_on_tiles(rig: &mut Rig) -> Vec<(Cell, String)> {
    let world = rig.app.world_mut();
    let mut texts = world.query::<(&Text2d, &ChildOf)>();
    let on_tile = |(text, tile): (&Text2d, &ChildOf)| {
        Some((world.get::<GridPos>(tile.parent())?.0, text.0.clone()))
    };
    texts.iter(world).filter_map(on_tile).collect()
}

fn tile_with(rig: &mut Rig, words: &str) -> Cell {
    let tiles = words_on_tiles(rig);
    tiles.iter().find(|(_, shown)| shown == words).unwrap_or_else(|| panic!("{tiles:?}")).0
}

fn link(rig: &mut Rig, one: &str, other: &str) {
    let pair = Move::new(tile_with(rig, one), tile_with(rig, other));
    rig.play(pair);
}

#[test]
fn a_lesson_is_won_by_reading_its_tiles_on_a_desktop_and_on_a_phone() {
    let level = FRUIT.replace("pairs:", "paths: false, pairs:");
    for (width, height) in [(1280.0, 720.0), (360.0, 640.0), (640.0, 360.0)] {
        let mut rig = Rig::playing(&level);
        rig.resize(width, height);
        link(&mut rig, "apple", "苹果");
        rig.key("s");
        link(&mut rig, "梨", "pear");
        rig.key("z");
        link(&mut rig, "pear", "梨");
        link(&mut rig, "a bunch of grapes", "一串葡萄");
        assert_eq!(rig.position().status(), Status::Won);
    }
}

#[test]
fn tiles_grow_wide_for_words() {
    let mut rig = Rig::playing(FRUIT);
    let [corner, across, down] = [cell(1, 1), cell(1, 2), cell(2, 1)].map(|cell| rig.place(cell));
    assert!(corner.distance(across) > 1.5 * corner.distance(down));
}

#[test]
fn a_wrong_pair_and_a_right_pair_with_no_path_get_different_answers() {
    let level = r#"Link(board: ["1 2 2 1"], outside: false, pairs: [("one", "1"), ("two", "2")])"#;
    let mut rig = Rig::playing(level);
    let sprites = rig.count::<With<Sprite>>();
    link(&mut rig, "one", "2");
    assert_eq!(rig.count::<With<Sprite>>(), sprites, "a tile has kept a halo");
    rig.assert_says("These do not go together: “one” and “2”.");
    assert_eq!(rig.marked::<Selected>(), []);
    link(&mut rig, "one", "1");
    rig.assert_says("That is a right pair.");
    assert!(!rig.says("do not go together"));
}

#[test]
fn a_right_click_does_not_light_up_the_answer() {
    let mut rig = Rig::playing(FRUIT);
    let apple = tile_with(&mut rig, "apple");
    let place = rig.place(apple);
    rig.click_at(place, MouseButton::Right);
    rig.settle();
    let world = rig.app.world_mut();
    let mut tiles = world.query_filtered::<&Sprite, With<GridPos>>();
    assert!(tiles.iter(world).all(|tile| tile.color == Color::WHITE));
}

#[test]
fn a_face_down_tile_shows_no_words_until_a_pair_is_taken_beside_it() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1 2d 2"], pairs: [("a", "A"), ("b", "B")])"#);
    assert_eq!(words_on_tiles(&mut rig).len(), 3);
    link(&mut rig, "a", "A");
    link(&mut rig, "b", "B");
    assert_eq!(rig.position().status(), Status::Won);
}

#[test]
fn a_tile_that_a_right_answer_would_strand_changes_and_the_player_is_told() {
    let level = r#"Link(board: ["1 1 3 3"], paths: false,
        pairs: [("big", "大"), ("large", "大"), ("large", "宽")])"#;
    let mut rig = Rig::playing(level);
    link(&mut rig, "large", "大");
    rig.assert_says("One tile has changed");
    let left = words_on_tiles(&mut rig);
    link(&mut rig, &left[0].1, &left[1].1);
    assert_eq!(rig.position().status(), Status::Won);
}

#[test]
fn a_pictures_file_is_named_neither_by_a_wrong_answer_nor_by_the_result() {
    let pairs = r#"[(Picture("kitten.png"), "cat"), ("two", "2")]"#;
    let mut rig = Rig::playing(&format!(r#"Link(board: ["1 1 2 2"], pairs: {pairs})"#));
    let [word, wrong] = ["cat", "2"].map(|words| tile_with(&mut rig, words));
    let picture = if word == cell(1, 1) { cell(1, 2) } else { cell(1, 1) };
    rig.play(Move::new(picture, wrong));
    rig.assert_says("These two do not go together.");
    rig.play(Move::new(picture, word));
    link(&mut rig, "two", "2");
    rig.assert_says("the picture — cat");
}

#[test]
fn a_long_word_is_shrunk_a_little_to_stay_whole_and_a_longer_one_is_broken() {
    let board = r#"["? ? ? ?", "? ? ? ?", "? ? ? ?", "? ? ? ?"]"#;
    let pairs = r#"[("responsibilities", "duties"), ("international", "global")]"#;
    let mut rig = Rig::playing(&format!("Link(board: {board}, pairs: {pairs})"));
    rig.resize(390.0, 844.0);
    let world = rig.app.world_mut();
    let mut texts = world.query::<(&Text2d, &TextFont)>();
    for (word, size) in [("international", 9.0), ("responsibilities", 11.0)] {
        let (_, font) = texts.iter(world).find(|(text, _)| text.0 == word).unwrap();
        assert_eq!(font.font_size, size.into(), "{word}");
    }
}
