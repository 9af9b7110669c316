//! Tile sets: choosing one, telling its tiles apart, and the player's own pictures.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use duilian::game::{GridPos, Menu, Tile};
use duilian::{Level, Seed};
use image::{ImageFormat, Rgb, RgbImage};

use super::rig::{Rig, write};

/// The first row of the board holds every kind in order.
fn all_kinds(set: &str, fill_folder: impl FnOnce(&Path)) -> Rig {
    let row = Vec::from_iter((1..=48).map(|kind| kind.to_string())).join(" ");
    let level = Level::parse("all.ron", format!("Link(board: [{row:?}, {row:?}])")).unwrap();
    Rig::new(|plugin, home| {
        let window = "Some((width: 1470, height: 720))";
        write(
            &home.join("settings.ron"),
            &format!("(format: 2, data: (tile_set: {set}, window: {window}))"),
        );
        fs::create_dir(home.join("tiles")).unwrap();
        fill_folder(&home.join("tiles"));
        plugin.playing(level, Seed(1))
    })
}

/// The pixels of each kind's tile, which at this size of board is about 24 pixels wide.
fn tiles(rig: &mut Rig) -> Vec<Vec<u8>> {
    let mut shown = rig.app.world_mut().query_filtered::<(&GridPos, &Sprite), With<Tile>>();
    let world = rig.app.world();
    let mut row = Vec::from_iter(shown.iter(world).filter(|(place, _)| place.0.row == 1));
    row.sort_by_key(|(place, _)| place.0);
    let image = |sprite: &Sprite| world.resource::<Assets<Image>>().get(&sprite.image).unwrap();
    assert!(row.len() == 48 && image(row[0].1).width() < 30);
    row.iter().map(|(_, sprite)| image(sprite).data.clone().unwrap()).collect()
}

/// The percentage of pixels in which the two most alike of `tiles` differ clearly, as `seen` has them.
fn least_difference(tiles: &[Vec<u8>], seen: fn(Vec3) -> Vec3) -> usize {
    let colour = |pixel: &[u8]| seen(vec3(pixel[0].into(), pixel[1].into(), pixel[2].into()));
    let difference = |one: &Vec<u8>, other: &Vec<u8>| {
        let pixels = one.chunks(4).zip(other.chunks(4));
        let differing =
            pixels.filter(|(one, other)| (colour(one) - colour(other)).abs().max_element() > 80.0);
        400 * differing.count() / one.len()
    };
    let pairs = (0..tiles.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    pairs.map(|(one, other)| difference(&tiles[one], &tiles[other])).min().unwrap()
}

/// The colour in the middle of a tile.
pub(super) fn middle(tile: &[u8]) -> [u8; 3] {
    let side = (tile.len() / 4).isqrt();
    tile[4 * (side / 2 * side + side / 2)..][..3].try_into().unwrap()
}

fn plain(file: PathBuf, size: UVec2, colour: [u8; 3], format: ImageFormat) {
    RgbImage::from_pixel(size.x, size.y, Rgb(colour)).save_with_format(file, format).unwrap();
}

fn png(file: PathBuf, colour: [u8; 3]) {
    plain(file, uvec2(8, 8), colour, ImageFormat::Png);
}

#[test]
fn every_set_tells_all_kinds_apart_on_small_tiles_and_the_first_kinds_best() {
    for (set, of_all, of_twelve) in [("Standard", 5, 15), ("Mahjong", 2, 10), ("Shapes", 5, 15)] {
        let tiles = tiles(&mut all_kinds(set, |_| ()));
        let [all, twelve] = [48, 12].map(|kinds| least_difference(&tiles[..kinds], |seen| seen));
        assert!(all >= of_all && twelve >= of_twelve, "{set}: {all}% and {twelve}%");
    }
}

#[test]
fn shapes_need_no_colour() {
    let ink_or_not =
        |colour: Vec3| Vec3::splat(if colour.min_element() < 128.0 { 255.0 } else { 0.0 });
    let least = least_difference(&tiles(&mut all_kinds("Shapes", |_| ())), ink_or_not);
    assert!(least >= 5, "{least}%");
}

#[test]
fn a_set_chosen_during_a_game_changes_only_the_pictures_and_is_remembered() {
    let mut rig = all_kinds("Standard", |_| ());
    rig.play_first_move();
    rig.key("z");
    let standard = tiles(&mut rig);
    let board = rig.position().board();
    rig.keys("Escape s");
    rig.press("Standard");
    assert_eq!(rig.menu(), Menu::Tiles);
    rig.press("Mahjong");
    rig.keys("Escape Escape Escape");
    let mahjong = tiles(&mut rig);
    assert!(standard.iter().zip(&mahjong).all(|(old, new)| old != new));
    assert_eq!(rig.position().board(), board);

    let mut rig = rig.restarted();
    rig.key("1");
    assert!(tiles(&mut rig) == mahjong);
}

#[test]
fn own_pictures_come_in_the_order_of_their_names_and_the_other_kinds_keep_their_standard_ones() {
    let red = [255, 0, 0];
    let dull_red = [220, 30, 30];
    let blue = [0, 0, 255];
    let mut rig = all_kinds("Own", |folder| {
        png(folder.join("1.png"), red);
        plain(folder.join("2.PNG"), uvec2(600, 400), dull_red, ImageFormat::Png);
        // Named for another format than its own.
        plain(folder.join("熊猫.jpg"), uvec2(1, 1), blue, ImageFormat::Png);
        write(&folder.join("notes.txt"), "no picture");
        write(&folder.join("._1.png"), "what macOS leaves on a memory stick");
    });
    let tiles = tiles(&mut rig);
    assert_eq!([0, 1, 2].map(|kind| middle(&tiles[kind])), [red, dull_red, blue]);
    assert!(tiles[3..] == self::tiles(&mut all_kinds("Standard", |_| ()))[3..]);
    assert!(!rig.says("left out"));
    rig.keys("Escape s t");
    rig.assert_says("3 of 48 pictures");
}

#[test]
fn one_sheet_gives_the_tiles_row_by_row_and_a_wrong_grid_is_told() {
    let colours = [[255, 0, 0], [0, 0, 255], [255, 0, 0], [0, 99, 0]];
    let mut rig = all_kinds("Own", |folder| {
        let sheet = RgbImage::from_fn(32, 32, |x, y| Rgb(colours[(y / 16 * 2 + x / 16) as usize]));
        sheet.save(folder.join("sheet-2x2.png")).unwrap();
    });
    let tiles = tiles(&mut rig);
    for kind in [0, 1, 3] {
        assert_eq!(middle(&tiles[kind]), colours[kind]);
    }
    rig.assert_says("row 2, column 1 is left out: it looks the same as row 1, column 1.");

    rig.keys("k Escape s t");
    let mut file = rig.home.path().join("tiles/sheet-2x2.png");
    for (name, words) in [
        ("sheet-3x2.png", "its 32 × 32 pixels do not divide into 3 columns and 2 rows"),
        ("sheet-16x16.png", "columns and rows, not pixels"),
        ("sheet.png", "as in “sheet-8x6.png”"),
    ] {
        fs::rename(&file, file.with_file_name(name)).unwrap();
        file.set_file_name(name);
        rig.press("Read them again");
        rig.assert_says(words);
    }
}

#[test]
fn a_file_that_cannot_be_used_is_named_with_the_cause() {
    let mut rig = all_kinds("Own", |folder| png(folder.join("a.png"), [0, 99, 0]));
    let folder = rig.home.path().join("tiles");
    let good = fs::read(folder.join("a.png")).unwrap();
    let file = folder.join("b.png");
    rig.keys("Escape s t");
    let mut assert_left_out = |cause: &str| {
        rig.press("Read them again");
        rig.assert_says(&format!(
            "1 of 48 pictures. Standard ones make up the rest.\n“b.png” is left out: {cause}"
        ));
    };
    for (content, cause) in [
        (&[][..], "it is damaged"),
        (b"GIF89a", "it is not a PNG"),
        (&good[..good.len() / 2], "it is damaged"),
        (b"\xff\xd8\xff\xe0 and no more", "it is damaged"),
        (&vec![0; (16 << 20) + 1], "it is larger than 16 MiB"),
    ] {
        fs::write(&file, content).unwrap();
        assert_left_out(cause);
    }
    plain(file.clone(), uvec2(6001, 1), [0; 3], ImageFormat::Png);
    assert_left_out("it has more than 6000 pixels");
    plain(file.clone(), uvec2(40, 40), [0, 99, 0], ImageFormat::Jpeg);
    assert_left_out("it looks the same as “a.png”");
    fs::remove_file(&file).unwrap();
    fs::create_dir(&file).unwrap();
    assert_left_out("this is a folder");
}

#[test]
fn an_empty_folder_gives_the_standard_tiles_and_says_so() {
    let mut rig = all_kinds("Own", |_| ());
    rig.assert_says("There are no pictures");
    assert!(tiles(&mut rig) == tiles(&mut all_kinds("Standard", |_| ())));
}

#[test]
fn frames_go_on_while_pictures_are_read_and_a_later_choice_wins() {
    let mut rig = all_kinds("Standard", |folder| png(folder.join("a.png"), [0, 0, 255]));
    let standard = tiles(&mut rig);
    rig.keys("Escape s t");
    rig.with_jobs_held_up(|rig| {
        rig.tap("4");
        rig.frames(5);
        rig.assert_says("Reading the pictures");
        rig.tap("1");
        rig.frames(5);
    });
    rig.keys("Escape Escape Escape");
    assert!(tiles(&mut rig) == standard);
}
