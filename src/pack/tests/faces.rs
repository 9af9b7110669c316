//! The pictures that lessons name.

use image::{Rgb, RgbImage};

use super::*;
use crate::level::Severity;

fn lesson(picture: &str) -> String {
    format!(
        "Link(\n    board: [\"? ? ? ?\"],\n    pairs: [\n        (\"a\", \"b\"),\n        \
         (Picture({picture:?}), \"cat\"),\n    ],\n)"
    )
}

fn draw(file: PathBuf, red: u8) -> Vec<u8> {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    RgbImage::from_pixel(8, 4, Rgb([red, 0, 0])).save(&file).unwrap();
    fs::read(file).unwrap()
}

/// A pack whose one level, `words/a.ron`, shows `picture`.
fn showing(picture: &str) -> TempDir {
    let folder = folder("Pack()", &["words/a.ron"]);
    fs::write(folder.path().join("words/a.ron"), lesson(picture)).unwrap();
    folder
}

fn cat_of(pack: &Pack) -> Vec<u8> {
    let level = pack.levels().next().unwrap();
    let mut files = pack.face_pictures().read(level.file(), &level.picture_names());
    files.remove("cat.png").unwrap().content.unwrap()
}

#[test]
fn a_picture_beside_the_level_comes_before_one_in_the_folder_of_pictures() {
    let folder = showing("cat.png");
    let shared = draw(folder.path().join("tiles/CAT.png"), 10);
    assert_eq!(cat_of(&open(&folder)), shared);
    let beside = draw(folder.path().join("words/cat.png"), 200);
    assert_eq!(cat_of(&open(&folder)), beside);
}

#[test]
fn a_level_borrows_a_pair_with_its_picture_from_another_folder_unless_it_has_that_name_itself() {
    let folder = folder("", &["a/cat.ron", "b/dog.ron", "c/cow.ron"]);
    let add = |level: &str, word: &str, picture: &str, red| {
        let file = folder.path().join(level);
        fs::write(&file, lesson(picture).replace("\"cat\"", &format!("{word:?}"))).unwrap();
        draw(file.with_file_name(picture), red)
    };
    let cat = add("a/cat.ron", "cat", "1.png", 10);
    let dog = add("b/dog.ron", "dog", "2.png", 100);
    let cow = add("c/cow.ron", "cow", "1.png", 200);
    let pack = open(&folder);
    for (index, words, first) in [(1, ["cat", "dog"], cat), (2, ["dog", "cow"], cow)] {
        let file = pack.levels().nth(index).unwrap().file();
        let answers = pack.pairs_for(file).map(|pair| pair.1.as_str());
        assert_eq!(Vec::from_iter(answers.filter(|&answer| answer != "b")), words);
        let pictures = pack.pictures_for(file, &["1.png", "2.png"].map(String::from).into());
        let contents = pictures.into_values().map(|picture| picture.content.unwrap());
        assert_eq!(Vec::from_iter(contents), [first, dog.clone()]);
    }
}

#[test]
fn an_exported_and_installed_pack_has_the_pictures_that_it_names_and_no_others() {
    let folder = showing("cat.png");
    let cat = draw(folder.path().join("words/cat.png"), 200);
    draw(folder.path().join("words/private.png"), 100);
    let zip = folder.path().join("out.zip");
    open(&folder).export(&zip, Overwrite::EarlierExport).unwrap();
    // Installing makes such a copy.
    let copy = Pack::unzip(&zip, &open(&zip).to_zip(&zip).unwrap()).unwrap();
    assert_eq!(cat_of(&copy), cat);
    assert_eq!(copy.files.all_in_memory().count(), 3);
}

#[test]
fn a_missing_or_damaged_picture_is_named_at_its_pair_and_stops_an_export() {
    let folder = showing("cat.png");
    let export = || open(&folder).export(&folder.path().join("out.zip"), Overwrite::Anything);
    assert_refused(export(), "a.ron:5:9");
    assert_refused(export(), "is missing");
    fs::write(folder.path().join("words/cat.png"), "no picture").unwrap();
    assert_refused(export(), "cannot be shown: the picture is damaged");
}

#[test]
fn a_jpeg_that_was_cut_short_gets_a_warning_and_is_still_shown_and_exported() {
    let folder = showing("cat.jpg");
    fs::create_dir(folder.path().join("tiles")).unwrap();
    let photo = RgbImage::from_fn(128, 128, |x, y| Rgb([(x * y) as u8, x as u8, y as u8]));
    for file in ["words/cat.jpg", "tiles/dog.jpg"].map(|name| folder.path().join(name)) {
        photo.save(&file).unwrap();
        let whole = fs::read(&file).unwrap();
        fs::write(file, &whole[..whole.len() * 2 / 3]).unwrap();
    }
    let pack = open(&folder);
    let [tile] = &pack.picture_faults()[..] else { panic!("the tile has not one fault") };
    assert!(tile.severity == Severity::Warning && tile.error.to_string().contains("cut short"));
    let level = pack.levels().next().unwrap();
    assert!(pack.face_pictures().problems(level).is_empty());
    assert!(pack.face_pictures().warnings(level)[0].cause.starts_with("`cat.jpg` was cut short"));
    open(&folder).export(&folder.path().join("out.zip"), Overwrite::Anything).unwrap();
}

#[test]
fn a_picture_that_a_lesson_names_takes_no_kind_of_tile() {
    let folder = showing("cat.png");
    fs::write(folder.path().join("pack.ron"), r#"Pack(tile_set: Pictures("art"))"#).unwrap();
    draw(folder.path().join("art/cat.png"), 200);
    assert!(open(&folder).warnings().is_empty());
    draw(folder.path().join("art/dog.png"), 200);
    let pack = open(&folder);
    let tiles = Vec::from_iter(pack.pictures().unwrap().into_iter().map(|file| file.path));
    assert_eq!(tiles, [folder.path().join("art/dog.png")]);
    assert!(pack.picture_faults().is_empty());
}

#[test]
fn a_large_picture_that_was_removed_comes_back_whole() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("large.png");
    let content = vec![7; 3 << 20];
    fs::write(&file, &content).unwrap();
    let mut writes = disk_writes();
    writes.remove(&file).unwrap();
    assert!(!file.exists());
    writes.undo().unwrap();
    assert!(fs::read(&file).unwrap() == content);
}
