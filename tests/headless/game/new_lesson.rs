//! New lesson: from a list to a board, a zip or a room.

use std::fs;

use duilian::game::{Menu, Screen};

use super::rig::{Rig, write};
use super::tidiness::Inspection;

const FRUIT: &str = "Fruit,水果\napple,苹果\npear,梨\napple,苹果\nplum,李子\n";

const NUMBERS: &str = "数字,英文,例句\n1,one,One cat\n2,two,Two dogs\n";

fn drop_list(rig: &mut Rig, list: &str) {
    let file = rig.home.path().join("elsewhere/Orchard.csv");
    write(&file, list);
    rig.drop_file(&file);
}

fn with_list(list: &str) -> Rig {
    let mut rig = Rig::title();
    drop_list(&mut rig, list);
    rig
}

fn in_language(language: &str) -> Rig {
    Rig::new(|plugin, home| {
        let settings = format!("(format: 1, data: (language: Some({language:?})))");
        write(&home.join("settings.ron"), &settings);
        plugin
    })
}

#[test]
fn a_dropped_list_is_shown_as_it_was_read_and_becomes_a_pack_with_progress() {
    let mut rig = with_list(FRUIT);
    assert_eq!(rig.screen(), Screen::NewLesson);
    rig.assert_says("Read as a table with commas: 4 pairs");
    rig.assert_says("is left out as a repeat of line 2");
    rig.assert_says("is taken as a pair");
    assert!(!rig.says("Word column"));
    rig.press("The first row is a heading");
    rig.assert_says("3 pairs");
    rig.assert_says("is left out as the headings of the columns");
    rig.press("Play");
    assert_eq!(rig.position().board().len(), 3);
    while rig.menu() == Menu::None {
        rig.play_first_move();
    }
    let mut rig = rig.restarted();
    rig.keys("m p");
    assert!(rig.says("Orchard") && rig.says("Levels 1/3"));
}

#[test]
fn rows_and_columns_that_are_left_out_are_counted_apart() {
    let mut rig = with_list("word,meaning,example\ncat,猫,A cat\ndog,狗,A dog\ncat,猫,My cat\n");
    rig.assert_says("2 rows are left out");
    rig.assert_says("1 column is left out");
}

#[test]
fn a_first_pair_that_reads_as_headings_is_named_and_can_be_kept() {
    let mut rig = with_list("front,back\nup,down\nin,out\n");
    rig.assert_says("is taken as a heading");
    rig.press("The first row is a heading");
    rig.assert_says("front = back");
    rig.press("The first row is a heading");
    assert!(!rig.says("front = back"));
}

#[test]
fn any_two_columns_can_be_chosen_even_if_the_first_two_make_no_lesson() {
    let mut rig = with_list(NUMBERS);
    rig.assert_says("2 = two");
    rig.turn("Answer column", "+");
    rig.assert_says("2 = Two dogs");
    rig.turn("Word column", "+");
    rig.assert_says("two = Two dogs");

    drop_list(&mut rig, "apple,pomme,苹果\npear,,梨\nplum,prune,李子\n");
    rig.assert_says("Only one side");
    rig.turn("Answer column", "+");
    rig.assert_says("pear = 梨");
    rig.press("Play");
    assert_eq!(rig.screen(), Screen::Playing);
}

#[test]
fn a_list_at_fault_names_its_line_in_either_language_and_is_not_played() {
    for (language, words) in [("en", "Only one side"), ("zh-CN", "第 2 行")] {
        let mut rig = in_language(language);
        drop_list(&mut rig, "apple,苹果\npear,\nplum,李子\npeach,桃\n");
        if language == "en" {
            rig.assert_says(words)
        } else {
            rig.assert_says_in_chinese(words)
        }
        rig.key("p");
        assert_eq!(rig.screen(), Screen::NewLesson);
    }
}

#[test]
fn a_list_is_typed_line_by_line() {
    let mut rig = Rig::title();
    rig.keys("c l");
    rig.press("Type or paste a list…");
    rig.type_text("cat,猫");
    rig.key("Enter");
    rig.type_text("dog,狗");
    rig.key("Tab");
    rig.assert_says("2 pairs");
}

#[test]
fn a_list_that_is_typed_over_a_file_has_neither_its_title_nor_its_heading() {
    let mut rig = with_list(FRUIT);
    rig.press("The first row is a heading");
    rig.press("Title…");
    rig.type_text("harvest");
    rig.key("Tab");
    rig.assert_says("harvest");
    rig.press("File: Orchard.csv");
    rig.type_text("cat,猫");
    rig.key("Enter");
    rig.type_text("dog,狗");
    rig.key("Tab");
    rig.assert_says("2 pairs");
    assert!(!rig.says("harvest"));
}

#[test]
fn each_shipped_lesson_is_played() {
    let mut rig = Rig::title();
    rig.keys("m t n");
    for title in ["First English words", "Times tables", "First characters"] {
        rig.press(title);
        rig.key("p");
        rig.assert_says("Learn 1");
        rig.keys("Escape q Escape x");
    }
    assert_eq!(fs::read_dir(rig.home.path().join("packs")).unwrap().count(), 3);
}

#[test]
fn a_first_lesson_is_made_from_the_empty_list_and_back_leads_there_to_show_it() {
    let mut rig = Rig::title();
    rig.keys("m t");
    rig.assert_says("You have no lessons yet");
    rig.key("Enter");
    assert_eq!(rig.screen(), Screen::NewLesson);
    rig.press("Times tables");
    rig.keys("p Escape q Escape Escape");
    assert_eq!(rig.screen(), Screen::Packs);
    assert!(rig.says("Times tables") && !rig.says("no lessons yet"));
    rig.press("Remove");
    rig.assert_says("you will need its link");
}

#[test]
fn lessons_lists_the_players_lessons_and_no_other_pack() {
    let mut rig = with_list(FRUIT);
    let other = rig.home.path().join("my-packs/winter");
    write(&other.join("pack.ron"), r#"Pack(title: "Winter")"#);
    write(&other.join("a.ron"), r#"Link(board: ["1 1"])"#);
    rig.key("p");
    let mut rig = rig.restarted();
    rig.keys("m p");
    assert!(rig.says("Orchard") && rig.says("Winter"));
    rig.keys("Escape m t");
    assert!(rig.says("Orchard") && !rig.says("Winter"));
    rig.key("Enter");
    assert_eq!(rig.screen(), Screen::Levels);
    rig.key("Escape");
    assert!(rig.offers("New lesson") && !rig.says("Winter"));
}

#[test]
fn a_room_is_offered_on_the_review_from_the_list_and_from_the_map() {
    let mut rig = with_list(FRUIT);
    for keys in ["r", "Escape m p Enter r"] {
        rig.keys(keys);
        assert_eq!(rig.screen(), Screen::Rooms);
        rig.assert_says("It opens with Review 1");
    }
}

#[test]
fn a_lesson_is_handed_over_as_a_zip() {
    let mut teacher = with_list(FRUIT);
    teacher.keys("l f");
    let mut pupil = Rig::title();
    pupil.drop_file(&teacher.home.path().join("my-packs/orchard-1.zip"));
    assert!(pupil.screen() == Screen::Levels && pupil.says("Orchard"));
}

#[test]
fn it_fits_every_window_in_both_languages() {
    for language in ["en", "zh-CN"] {
        let mut inspection = Inspection::default();
        let mut rig = in_language(language);
        rig.keys("m t");
        inspection.look_at(&mut rig, "lessons");
        rig.key("n");
        inspection.look_at(&mut rig, "new lesson");
        drop_list(&mut rig, &format!("cat,猫\ndog,{}\n", "W".repeat(80)));
        inspection.look_at(&mut rig, "a list at fault");
        drop_list(&mut rig, NUMBERS);
        inspection.look_at(&mut rig, "a list of three columns");
        drop_list(&mut rig, FRUIT);
        for (keys, screen) in
            [("Down", "a list"), ("l", "sharing a lesson"), ("Escape p Escape q", "a lesson's map")]
        {
            rig.keys(keys);
            inspection.look_at(&mut rig, screen);
        }
        inspection.assert_tidy();
    }
}
