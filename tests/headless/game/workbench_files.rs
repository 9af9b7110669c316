//! The workbench's files: other names, files that cannot be written, and levels to start from.

use std::fs;

use duilian::Level;

use super::rig::{Rig, cell, write};
use super::workbench::{EASY, editing, save};

pub(super) fn paint_two_walls(rig: &mut Rig) -> String {
    rig.press("brush #");
    for column in [3, 4] {
        rig.click(cell(1, column));
    }
    rig.settle();
    EASY.replace("2 2", "# #")
}

#[test]
fn save_as_writes_another_file_and_goes_on_with_that() {
    let (mut rig, old) = editing(EASY);
    let painted = paint_two_walls(&mut rig);
    rig.key("a");
    rig.retype("more/Pond 1.5");
    let new = old.with_file_name("more").join("Pond 1.5.ron");
    assert_eq!([&old, &new].map(|path| fs::read_to_string(path).unwrap()), [EASY, &painted]);
    assert!(rig.texts().contains(&"Pond 1.5".into()), "a level is named after its file");

    write(&old, "Link(");
    write(&new, EASY);
    rig.until("the watcher to notice", |rig| rig.says("Reloaded from the file"));
    rig.settle();
    rig.assert_shows(&["1 1 2 2", "3 3 4 4"]);
    assert!(!rig.says("cannot be read"));
}

#[test]
fn save_as_asks_before_it_replaces_a_file_and_refuses_a_bad_name() {
    let (mut rig, file) = editing(EASY);
    let other = file.with_file_name("b.ron");
    write(&other, "precious");
    rig.key("a");
    for bad in ["", ".hidden", "what?", "nul", "more/"] {
        rig.retype(bad);
        rig.assert_says("Give a name");
        rig.press("file name");
    }
    rig.retype("b");
    rig.assert_says("Replace this file?");
    assert_eq!(fs::read_to_string(&other).unwrap(), "precious");
    rig.key("o");
    assert_eq!(fs::read_to_string(&other).unwrap(), EASY);
}

#[test]
fn a_read_only_file_is_left_alone_and_another_name_is_asked_for() {
    let (mut rig, file) = editing(EASY);
    let mut permissions = file.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    let painted = paint_two_walls(&mut rig);
    save(&mut rig);
    rig.assert_says("read-only");
    rig.retype("copy");
    let copy = file.with_file_name("copy.ron");
    assert_eq!([file, copy].map(|path| fs::read_to_string(path).unwrap()), [EASY, &painted]);
}

#[test]
fn a_file_that_was_saved_half_done_opens_to_be_mended() {
    let (mut rig, _) = editing(r#"Link(board: ["1 1 2"])"#);
    rig.assert_says("odd");
    rig.press("brush #");
    rig.click(cell(1, 3));
    rig.settle();
    rig.assert_says("can be won");
}

#[test]
fn what_check_warns_of_is_shown_with_its_fix() {
    let (mut rig, _) = editing(r#"Link(board: ["1 1 2 2"], kinds: 5)"#);
    assert!(rig.texts().iter().any(|text| text.contains("`kinds`") && text.contains('→')));
    rig.press("Rules");
    rig.type_number("Kinds", "");
    assert!(!rig.says("`kinds`"));
}

#[test]
fn a_row_that_would_be_misread_is_an_error_that_one_press_mends() {
    let (mut rig, file) = editing(r#"Link(board: ["0011", "0022"])"#);
    rig.assert_says("0 0 1 1");
    rig.press("Apply the fix");
    rig.assert_shows(&[". . 1 1", ". . 2 2"]);
    assert!(rig.says("can be won") && !rig.says("Apply the fix"));
    save(&mut rig);

    rig.save_from_outside(&file, r#"Link(board: ["\t1\t1\t", "2\t\t\t2"])"#);
    rig.assert_says(". 1 1 .");
    rig.key("x");
    rig.assert_shows(&[". 1 1 .", "2 . . 2"]);
    save(&mut rig);
    assert!(Level::open(&file).is_ok());
}

#[test]
fn a_new_file_can_start_as_a_generated_level() {
    let mut rig = Rig::title();
    rig.keys("c e");
    rig.press("Link Two, generated");
    rig.assert_says("can be won");
    let file = rig.home.path().join("levels/my-level-1.ron");
    rig.assert_says(Level::open(&file).unwrap().name());
    assert!(fs::read_to_string(file).unwrap().contains("stars:"));
}

#[test]
fn a_broken_file_is_listed_only_under_its_own_mode() {
    let mut rig = Rig::title();
    write(&rig.home.path().join("levels/torn.ron"), "// Not Swap.\nLink(board: [");
    rig.keys("c 1");
    rig.assert_says("torn.ron");
    rig.keys("Escape c 2");
    assert_eq!((rig.screen(), rig.says("torn.ron")), (duilian::game::Screen::MyLevels, false));
}
