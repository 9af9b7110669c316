//! Whatever a file holds, the reader answers, and points at a place.

use std::path::Path;

use super::{LINK, SWAP, full_width, utf16};
use crate::level::{Draft, Level, printable};
use crate::rules::{Rng, Seed, Size};

#[rustfmt::skip]
const SPLINTERS: &[&str] = &[
    "(", ")", "[", "]", "{", "}", ",", ":", "\"", "“", "'", "\\", "\\u{", "\\x", "\\t", "\\\n", "r#\"",
    "//", "/*", "*/", "#!", "\n", "\r", "\t", " ", "\0", "\u{1b}", "\u{202E}", "\u{FEFF}", "\u{301}",
    "连", "🐼", "İ", "，", "０", "0", "-1", "1e9", "99999999999999999999", "?", "i", "x", "None", "Some(",
    "format: 2,", "board: [[1, 1]],", "kind: 0", "r#",
];

fn damaged(rng: &mut Rng) -> Vec<u8> {
    let numbers = "Link(board: Some([[0, 1, \"?\"], [2, 2, 0]]), hints: Some(1))";
    let mut text = [LINK, SWAP, numbers][rng.below(3)].to_owned();
    match rng.below(8) {
        0 => text = full_width(&text),
        // One long line, which is trimmed when it is shown.
        1 => text = text.replace("//", "/*连连看*/ a:").replace('\n', "\t"),
        _ => {}
    }
    for _ in 0..=rng.below(3) {
        let start = text.floor_char_boundary(rng.below(text.len() + 1));
        let span = start..text.floor_char_boundary(start + rng.below(12));
        let splinter = SPLINTERS[rng.below(SPLINTERS.len())];
        match rng.below(6) {
            0 => text.replace_range(span, ""),
            1 => text.replace_range(span, splinter),
            2 => text.insert_str(start, &text[span].repeat(rng.below(80))),
            3 => text.insert_str(start, &splinter.repeat(rng.below(200))),
            _ => text.insert_str(start, splinter),
        }
    }
    let mut bytes = if rng.below(8) == 0 { utf16(&text, u16::to_le_bytes) } else { text.into() };
    let at = rng.below(bytes.len());
    match rng.below(16) {
        0 => bytes.truncate(at),
        1 => bytes[at] = rng.bits() as u8,
        _ => {}
    }
    bytes
}

#[test]
fn a_damaged_level_is_read_or_refused_with_a_place() {
    let (mut read, mut refused) = (0, 0);
    for seed in 0..10_000 {
        let bytes = damaged(&mut Rng::new(Seed(seed)));
        match Level::parse("a.ron", &bytes) {
            Ok(level) => {
                assert_eq!(level.name(), printable(level.name()), "seed {seed}");
                assert!(Draft::parse(Path::new("a.ron"), &bytes).is_ok(), "seed {seed}");
                read += 1;
            }
            Err(error) => {
                let shown = error.to_string();
                let place = error.problems()[0].place.as_ref().unwrap();
                let origin = format!("a.ron:{}:{}\n", place.line, place.column);
                assert!(shown.contains(&origin), "seed {seed}: no {origin} in {shown}");
                assert!(shown.split('\n').all(|line| line == printable(line)), "seed {seed}");
                for problem in error.problems() {
                    assert!(problem.place.is_some() && !problem.fix.is_empty(), "seed {seed}");
                }
                refused += 1;
            }
        }
    }
    assert!(read > 500 && refused > 5000, "{read} read and {refused} refused");
}

#[test]
fn a_damaged_level_that_opens_as_a_draft_can_be_edited() {
    for seed in 0..3_000 {
        let bytes = damaged(&mut Rng::new(Seed(seed)));
        let Ok(mut draft) = Draft::parse(Path::new("a.ron"), &bytes) else { continue };
        assert_eq!(draft.to_bytes(), bytes, "seed {seed}");
        for size in [Size { rows: 5, columns: 6 }, Size { rows: 1, columns: 2 }] {
            draft.resize(size);
            assert_eq!(draft.words().size(), size, "seed {seed}");
        }
        draft.set_field("hints", Some("3"));
        assert_eq!(draft.field("hints").as_deref(), Some("3"), "seed {seed}");
    }
}
