//! The pairs of a lesson are edited in the workbench.

use std::fs;
use std::path::{Path, PathBuf};

use duilian::Move;
use image::{Rgb, RgbImage};

use super::rig::{Rig, cell, write};
use super::workbench::{editing, save};

const LESSON: &str = r#"Link(
    board: ["? ? ? ?"],
    pairs: [
        ("apple", "苹果"), // fruit
        ("cat", "猫"), // pet
    ],
)"#;

pub(super) fn draw(file: PathBuf, red: u8) -> PathBuf {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    RgbImage::from_pixel(8, 4, Rgb([red, 0, 0])).save(&file).unwrap();
    file
}

fn on_pairs_tab(level: &str) -> (Rig, PathBuf) {
    let (mut rig, file) = editing(level);
    rig.press("Pairs");
    (rig, file)
}

fn saved(rig: &mut Rig, file: &Path) -> String {
    save(rig);
    fs::read_to_string(file).unwrap()
}

fn type_face(rig: &mut Rig, face: &str, text: &str) {
    rig.press(face);
    rig.retype(text);
}

#[test]
fn pairs_are_typed_swapped_and_removed_beside_their_comments_and_each_step_is_undone() {
    let (mut rig, file) = on_pairs_tab(LESSON);
    type_face(&mut rig, "second face 2", "小\"猫\"");
    rig.press("swap pair 2");
    let swapped = LESSON.replace(r#"("cat", "猫")"#, r#"("小\"猫\"", "cat")"#);
    assert_eq!(saved(&mut rig, &file), swapped);
    rig.press("remove pair 1");
    let text = saved(&mut rig, &file);
    assert!(!text.contains("apple") && text.contains(r#""cat"), // pet"#), "{text}");
    rig.keys("z z z");
    assert_eq!(saved(&mut rig, &file), LESSON);
}

#[test]
fn a_first_pair_makes_a_lesson_with_no_rocket_and_a_caveat_on_its_rating() {
    let (mut rig, file) = editing(r#"Link(board: ["? ? ? ?"], kinds: 2)"#);
    assert!(rig.button("brush ?r").is_some() && !rig.says("knows nothing"));
    rig.press("Pairs");
    rig.press("Add a pair");
    assert!(!rig.says("not a level yet"));
    type_face(&mut rig, "first face 1", "3 + 4");
    type_face(&mut rig, "second face 1", "7");
    rig.assert_says("knows nothing of how well a player knows the words");
    rig.press("Rules");
    rig.press("Needs a path");
    let text = saved(&mut rig, &file);
    assert!(text.contains(r#"("3 + 4", "7")"#) && text.contains("paths: false"), "{text}");
    assert!(!text.contains("kinds"), "{text}");
    rig.press("Paint");
    assert!(rig.button("brush ?r").is_none());
}

#[test]
fn a_lesson_has_a_brush_for_each_of_its_pairs_and_none_for_any_other_kind() {
    let (mut rig, file) = editing(LESSON);
    assert!(!rig.offers("brush 3"));
    rig.press("brush 2");
    rig.assert_says("the pair “cat” and “猫”");
    rig.drag(Move::new(cell(1, 1), cell(1, 2)));
    rig.settle();
    assert!(saved(&mut rig, &file).contains("2 2 ? ?"));

    rig.press("Pairs");
    rig.press("Add a pair");
    rig.press("Paint");
    assert!(rig.offers("brush 3") && !rig.offers("brush 4"));
}

#[test]
fn a_brush_that_a_new_lesson_cannot_use_is_put_down() {
    let (mut rig, _) = editing(r#"Link(board: ["? ? ? ?"])"#);
    rig.press("brush 7");
    rig.press("Pairs");
    rig.press("Add a pair");
    rig.press("Paint");
    rig.assert_says("Pick a brush");
}

#[test]
fn a_lesson_that_is_opened_keeps_only_a_brush_that_it_can_use() {
    for (brush, is_kept) in [("brush 7", false), ("brush ?r", false), ("brush #", true)] {
        let (mut rig, file) = editing(r#"Link(board: ["? ? ? ?"])"#);
        rig.press(brush);
        let lesson = file.with_file_name("lesson.ron");
        write(&lesson, LESSON);
        rig.drop_file(&lesson);
        assert!(!rig.offers("brush 3"), "the lesson is open");
        assert_eq!(rig.says("Pick a brush"), !is_kept, "{brush}");
    }
}

#[test]
fn a_chosen_picture_is_copied_beside_the_level_and_writes_over_no_other() {
    let (mut rig, file) = on_pairs_tab(LESSON);
    let there = fs::read(draw(file.with_file_name("cat.png"), 10)).unwrap();
    let photo = draw(file.with_file_name("photos").join("cat.png"), 200);
    rig.press("picture for first face 2");
    rig.drop_file(&photo);
    rig.press("picture for second face 1");
    rig.press("cat.png");
    let expected = LESSON
        .replace(r#""cat""#, r#"Picture("cat-2.png")"#)
        .replace(r#""苹果""#, r#"Picture("cat.png")"#);
    assert_eq!(saved(&mut rig, &file), expected);
    assert_eq!(fs::read(file.with_file_name("cat.png")).unwrap(), there);
    assert_eq!(fs::read(file.with_file_name("cat-2.png")).unwrap(), fs::read(photo).unwrap());
}

#[test]
fn a_dropped_picture_mends_a_missing_one_or_makes_a_pair_unless_it_is_damaged() {
    let (mut rig, file) = on_pairs_tab(&LESSON.replace(r#""cat""#, r#"Picture("cat.png")"#));
    let photos = file.with_file_name("photos");
    rig.assert_says("“cat.png” is missing");
    rig.drop_file(&draw(photos.join("cat.png"), 200));
    assert!(!rig.says("is missing") && !rig.says("Pair 3"));

    rig.drop_file(&draw(photos.join("dog.png"), 100));
    assert!(saved(&mut rig, &file).contains(r#"(Picture("dog.png"), "dog")"#));
    write(&photos.join("bad.png"), "no picture");
    rig.drop_file(&photos.join("bad.png"));
    rig.assert_says("it is damaged");
    assert!(!file.with_file_name("bad.png").exists());
}

#[test]
fn a_lessons_deal_is_not_taken_for_kinds_once_its_last_pair_is_gone() {
    let (mut rig, _) = on_pairs_tab(r#"Link(board: ["? ? ? ?"])"#);
    rig.press("Add a pair");
    rig.with_jobs_held_up(|rig| {
        rig.tap("z");
        rig.frames(3);
        assert_eq!(rig.shown(1, 4), ["? ? ? ?"]);
    });
}

#[test]
fn save_as_takes_even_a_broken_levels_pictures_along_unless_others_have_their_names() {
    let (mut rig, file) =
        editing(r#"Link(board: ["? ? ?"], pairs: [(Picture("cat.png"), "cat")])"#);
    let cat = fs::read(draw(file.with_file_name("cat.png"), 10)).unwrap();
    let taken = draw(file.with_file_name("taken").join("cat.png"), 200);
    rig.key("a");
    rig.retype("taken/pets");
    rig.assert_says("is a different picture");
    assert!(!taken.with_file_name("pets.ron").exists() && fs::read(taken).unwrap() != cat);

    rig.retype("free/pets");
    assert_eq!(fs::read(file.with_file_name("free").join("cat.png")).unwrap(), cat);
    assert!(!rig.says("is missing"));
}
