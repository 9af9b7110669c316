use super::*;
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
        format!("{}: {}", refusal.file.file_name().unwrap().display(), refusal.cause)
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
fn pictures_past_the_last_kind_are_named() {
    let names: Vec<_> = (0..=MOST_PICTURES).map(|index| format!("{index}.png")).collect();
    let reds = (0..=u8::MAX).step_by(5).map(|red| plain(red, ImageFormat::Png));
    let judgement = judged(&Vec::from_iter(names.iter().map(String::as_str).zip(reds)));
    assert_eq!(judgement.kinds.iter().flatten().count(), MOST_PICTURES);
    assert!(matches!(&causes(&judgement)[..], [cause] if cause.starts_with("48.png")));
}
