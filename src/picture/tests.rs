//! Which files become the pictures of tiles.

use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};

use super::tile::SLATE;
use super::*;
use crate::rules::Cancel;
use crate::storage::MemoryStorage;

const CLEAR: Rgba<u8> = Rgba([0; 4]);
const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);

fn encoded(pixels: RgbaImage, format: ImageFormat) -> Vec<u8> {
    let image = DynamicImage::from(pixels);
    let image = if format == ImageFormat::Jpeg { image.into_rgb8().into() } else { image };
    let mut content = Cursor::new(Vec::new());
    image.write_to(&mut content, format).unwrap();
    content.into_inner()
}

fn plain(red: u8, format: ImageFormat) -> Vec<u8> {
    encoded(RgbaImage::from_pixel(8, 8, Rgba([red, 0, 0, 255])), format)
}

/// A short, thin stroke on a clear ground.
fn stroke(column: u32, ink: Rgba<u8>) -> Vec<u8> {
    let is_inked = |x, y| (column..column + 4).contains(&x) && (60..200).contains(&y);
    let pixels = RgbaImage::from_fn(256, 256, |x, y| if is_inked(x, y) { ink } else { CLEAR });
    encoded(pixels, ImageFormat::Png)
}

fn judged(files: &[(&str, Vec<u8>)]) -> Judgement {
    let storage = MemoryStorage::new();
    for (name, content) in files {
        storage.write(name, content).unwrap();
    }
    judge(files_in(&storage, Path::new("/")).unwrap(), &Cancel::default())
}

fn causes(judgement: &Judgement) -> Vec<String> {
    let told = |refusal: &Refusal| {
        format!("{}: {}", refusal.origin.file.file_name().unwrap().display(), refusal.message())
    };
    judgement.refusals.iter().map(told).collect()
}

#[test]
fn kind_n_is_the_nth_picture_whatever_its_file_is_called() {
    let whole = plain(40, ImageFormat::Png);
    let judgement = judged(&[
        ("10.png", plain(250, ImageFormat::Jpeg)),
        ("1.jfif", plain(50, ImageFormat::Jpeg)),
        ("2", plain(100, ImageFormat::Png)),
        ("2.svg", b"<svg/>".into()),
        ("3.png", whole[..whole.len() / 2].into()),
        ("4.PNG", plain(150, ImageFormat::Png)),
        ("5.png", plain(150, ImageFormat::Jpeg)),
        ("6.png", encoded(RgbaImage::from_pixel(8, 8, CLEAR), ImageFormat::Png)),
        ("7.jpg", b"<html>Not found</html>".into()),
        ("._1.png", b"from macOS".into()),
        ("notes.txt", b"no picture".into()),
    ]);
    let red = |picture: &Picture| (picture.pixels.get_pixel(4, 4)[0] + 2) / 10;
    let reds: Vec<_> = judgement.kinds.iter().map(|picture| picture.as_ref().map(red)).collect();
    assert_eq!(reds, [Some(5), Some(10), None, Some(15), None, None, None, Some(25)]);
    assert_eq!(
        causes(&judgement),
        [
            "2.svg: the picture is no PNG or JPEG",
            "3.png: the picture is damaged",
            "5.png: the picture looks the same as 4.PNG",
            "6.png: the picture is clear all over",
            "7.jpg: the picture is damaged",
        ]
    );
}

#[test]
fn a_jpeg_is_known_to_be_cut_short_whatever_thumbnail_or_trailer_it_has() {
    let is_cut_short = |content: &[u8]| {
        PictureFile { path: "a.jpg".into(), content: Ok(content.into()) }.is_cut_short()
    };
    let bare = plain(50, ImageFormat::Jpeg);
    let length = (bare.len() as u16 + 2).to_be_bytes();
    let with_thumbnail = [&bare[..2], &[0xFF, 0xE1], &length, &bare, &bare[2..]].concat();
    for whole in [bare, with_thumbnail] {
        assert!(!is_cut_short(&whole));
        assert!(!is_cut_short(&[&whole[..], b"a short film"].concat()));
        assert!((2..whole.len()).all(|kept| is_cut_short(&whole[..kept])));
    }
    assert!(!is_cut_short(&plain(50, ImageFormat::Png)));
}

#[test]
fn line_art_on_a_clear_ground_is_seen_and_told_apart_in_black_and_in_white() {
    for ink in [BLACK, Rgba([255; 4])] {
        let judgement = judged(&[("a.png", stroke(100, ink)), ("b.png", stroke(116, ink))]);
        assert_eq!(causes(&judgement), [""; 0]);
        let pixels = &judgement.kinds[0].as_ref().unwrap().pixels;
        let ground = if ink == BLACK { CLEAR } else { SLATE };
        assert_eq!([*pixels.get_pixel(101, 128), *pixels.get_pixel(0, 0)], [ink, ground]);
    }
}

#[test]
fn large_white_art_on_a_clear_ground_is_still_pale_once_it_is_shrunk() {
    let pixel = |x, _| if (301..400).contains(&x) { Rgba([255; 4]) } else { CLEAR };
    let art = encoded(RgbaImage::from_fn(1024, 64, pixel), ImageFormat::Png);
    let judgement = judged(&[("a.png", art)]);
    assert_eq!(*judgement.kinds[0].as_ref().unwrap().pixels.get_pixel(0, 0), SLATE);
}

#[test]
fn pictures_past_the_last_kind_are_named() {
    let names: Vec<_> = (0..=MOST_PICTURES).map(|index| format!("{index}.png")).collect();
    let reds = (0..=u8::MAX).step_by(5).map(|red| plain(red, ImageFormat::Png));
    let judgement = judged(&Vec::from_iter(names.iter().map(String::as_str).zip(reds)));
    assert_eq!(judgement.kinds.iter().flatten().count(), MOST_PICTURES);
    assert!(matches!(&causes(&judgement)[..], [cause] if cause.starts_with("48.png")));
}

/// A sheet of cells of 64 pixels. Each has a square of its red on `ground`, or for 0 only the ground.
fn sheet(reds: &[&[u8]], ground: Rgba<u8>, format: ImageFormat) -> Vec<u8> {
    let pixel = |x: u32, y: u32| {
        let red = reds[y as usize / 64][x as usize / 64];
        let is_inside = (16..48).contains(&(x % 64)) && (16..48).contains(&(y % 64));
        if red > 0 && is_inside { Rgba([red, 0, 0, 255]) } else { ground }
    };
    encoded(RgbaImage::from_fn(64 * reds[0].len() as u32, 64 * reds.len() as u32, pixel), format)
}

/// The red in the middle of each kind's picture, to the nearest ten.
fn middles(judgement: &Judgement) -> Vec<Option<u8>> {
    let red = |Picture { pixels, .. }: &Picture| {
        (pixels.get_pixel(pixels.width() / 2, pixels.height() / 2)[0] + 5) / 10 * 10
    };
    judgement.kinds.iter().map(|picture| picture.as_ref().map(red)).collect()
}

#[test]
fn a_sheet_is_read_row_by_row_and_its_empty_cells_take_no_kind() {
    for (name, ground, format) in [
        ("sheet-3x2.png", CLEAR, ImageFormat::Png),
        ("Fruit_SpriteSheet 3×2.jpg", Rgba([255; 4]), ImageFormat::Jpeg),
    ] {
        let content = sheet(&[&[0, 50, 100], &[150, 0, 200]], ground, format);
        let judgement = judged(&[(name, content), ("z.svg", b"<svg/>".into())]);
        assert_eq!(middles(&judgement), [50, 100, 150, 200].map(Some));
        assert_eq!(causes(&judgement), ["z.svg: the picture is no PNG or JPEG"]);
        assert_eq!(judgement.uncut_sheet, None);
    }
}

#[test]
fn only_a_lone_picture_that_is_named_for_its_grid_is_cut_up() {
    let two = || sheet(&[&[50, 100]], CLEAR, ImageFormat::Png);
    let other = || plain(200, ImageFormat::Png);
    for (files, is_noted) in [
        (vec![("tiles.png", two())], false),
        (vec![("cat-2x1.png", two())], false),
        (vec![("bedsheet.png", two()), ("z.png", other())], false),
        (vec![("sheet.png", two())], true),
        (vec![("a.png", other()), ("sheet-2x1.png", two())], true),
        (vec![("sheet-2x1.png", two()), ("z.png", other())], true),
    ] {
        let judgement = judged(&files);
        assert_eq!(judgement.kinds.iter().flatten().count(), files.len());
        assert_eq!(judgement.uncut_sheet.is_some(), is_noted, "{}", files[0].0);
    }
}

#[test]
fn a_sheet_that_cannot_be_cut_says_why() {
    let two = || sheet(&[&[50, 100]], CLEAR, ImageFormat::Png);
    let too_wide = encoded(RgbaImage::new(MOST_PIXELS + 2, 1), ImageFormat::Png);
    for (name, content, cause) in [
        ("sheet-3x1.png", two(), "128 x 64 pixels do not divide into 3 columns and 1 rows"),
        ("sheet-1x128.png", two(), "do not divide"),
        ("sheet-64x64.png", two(), "64 columns and 64 rows, but a sheet has 1 to 200 cells"),
        ("sheet-0x1.png", two(), "1 to 200 cells"),
        ("sheet-4000000000x4000000000.png", two(), "1 to 200 cells"),
        ("sheet-2x1.png", two()[..60].into(), "damaged"),
        ("sheet-2x1.png", sheet(&[&[0, 0]], CLEAR, ImageFormat::Png), "clear all over"),
        ("sheet-2x1.png", too_wide, "more than 6000 pixels"),
        ("sheet-2x1.png", vec![0; MOST_BYTES + 1], "larger than 16 MiB"),
    ] {
        let judgement = judged(&[(name, content)]);
        assert!(matches!(&causes(&judgement)[..], [told] if told.contains(cause)), "{cause}");
        assert!(judgement.refusals[0].cause.is_error() && middles(&judgement) == [None]);
    }
}

#[test]
fn a_cell_that_is_of_no_use_is_named_by_its_row_and_column() {
    // The second cell repeats the first. All are plain, so there is no ground to skip.
    let red = |x: u32, y: u32| 4 * (y / 50 * 10 + x / 50).saturating_sub(1) as u8;
    let pixels = RgbaImage::from_fn(500, 300, |x, y| Rgba([red(x, y), 0, 0, 255]));
    let judgement = judged(&[("sheet-10x6.png", encoded(pixels, ImageFormat::Png))]);
    assert_eq!(judgement.kinds.len(), MOST_PICTURES);
    let [repeated, past] = &causes(&judgement)[..] else { panic!("{:?}", causes(&judgement)) };
    assert!(repeated.ends_with("row 1, column 2: the picture looks the same as row 1, column 1"));
    assert!(past.contains("row 5, column 9: the picture comes after the first 48"));
}

#[test]
fn pixel_art_in_a_sheet_stays_sharp() {
    let checks = RgbaImage::from_fn(16, 16, |x, y| if (x + y) % 2 == 0 { BLACK } else { CLEAR });
    let judgement = judged(&[("sheet-1x1.png", encoded(checks, ImageFormat::Png))]);
    let pixels = &judgement.kinds[0].as_ref().unwrap().pixels;
    assert!(pixels.width() == 256 && pixels.pixels().all(|pixel| [BLACK, CLEAR].contains(pixel)));
}
