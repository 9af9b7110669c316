//! Levels as people type them, break them and edit them.

mod blocks;
mod comments;
mod damage;
mod docs;
mod drafts;
mod edges;
mod encodings;
mod errors;
mod files;
mod fingerprints;
mod imports;
mod misreadings;
mod pieces;
mod random_edits;
mod reading;
mod specs;
mod teaching;

use super::{Level, LevelError};
use crate::rules::swap::{Goal, Obstacle};

const ICE: Goal = Goal::All(Obstacle::Ice);
const CRATES: Goal = Goal::All(Obstacle::Crate);
const MOSS: Goal = Goal::All(Obstacle::Moss);

const LINK: &str = r#"// Two rows.
Link(
    name: "Pairs",
    board: [
        "1 2 ? #",
        "2 1 . ?",
    ],
    seconds: 90,
    stars: (200, 300),
    shift: Down,
)
"#;

const SWAP: &str = r#"Swap(
    name: "Well", // shown on the map
    board: [
        ".  ?  ?  ?",
        "?i 3- xx ?l", /* the middle */
        "p  m  *  #",
    ],
    kinds: 5,
    moves: 20,
    goals: [Ice, Collect(kind: 1, count: 24)],
)
"#;

#[track_caller]
fn level(content: impl AsRef<[u8]>) -> Level {
    Level::parse("test.ron", content).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn error(content: impl AsRef<[u8]>) -> LevelError {
    Level::parse("test.ron", content).expect_err("the level should be refused")
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn full_width(text: &str) -> String {
    let widened = |character| match character {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(u32::from(character) + 0xFEE0).unwrap(),
        _ => character,
    };
    text.chars().map(widened).collect()
}
