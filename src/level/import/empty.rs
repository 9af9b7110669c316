//! Which entries of a file stand for an empty cell.

use super::entry::{Entry, Line, all_entries};
use crate::level::fault::Fault;
use crate::level::wording::quoted;

/// How programs write that they have no value.
const NO_VALUE: [&str; 5] = ["false", "null", "none", "nil", "nan"];

/// Whether a table is as the map editor Tiled writes one: whole numbers, with -1 for no tile.
pub(super) fn is_from_tiled(lines: &[Line]) -> bool {
    has(lines, "-1") && all_entries(lines).all(|entry| entry.number().is_some())
}

/// Marks the empty entries. Where 0 is a tile, all numbers go up by one, since kinds count from 1.
///
/// `named` are the words that the user gave for an empty cell. They take the place of 0.
pub(super) fn mark(lines: &mut [Line], named: &[String], is_tiled: bool) {
    let words = if !named.is_empty() {
        named.iter().map(|word| Entry::new(word, 0..0).text).collect()
    } else if is_tiled || is_from_tiled(lines) && !has(lines, "0") {
        vec!["-1".to_owned()]
    } else {
        vec!["0".to_owned()]
    };
    let counts_from_zero = (is_tiled || has(lines, "0")) && words.iter().all(|word| word != "0");
    for entry in lines.iter_mut().flat_map(|line| &mut line.entries) {
        entry.is_empty =
            is_nothing(&entry.text) || is_no_value(entry) || words.contains(&entry.text);
        if let Some(number @ 0..) = entry.number().filter(|_| counts_from_zero && !entry.is_empty) {
            entry.text = number.saturating_add(1).to_string();
        }
    }
}

/// Refuses a file in which an entry may or may not stand for an empty cell.
///
/// A mask makes a tile of any mark, so it has more doubts than a board of tokens, whose reader
/// refuses a word that it does not know.
pub(super) fn refuse_doubt(lines: &[Line], named: &[String], is_mask: bool) -> Result<(), Fault> {
    let named = named.iter().map(|word| Entry::new(word, 0..0));
    let is_settled = |word: Entry| {
        is_nothing(&word.text)
            || all_entries(lines).any(|entry| entry.is_empty && entry.text == word.text)
    };
    if named.into_iter().any(is_settled) {
        return Ok(());
    }
    let has_zero = has(lines, "0");
    let is_rival_of_zero = |entry: &&Entry| entry.text == "-1" || is_no_value(entry);
    if let Some(rival) = all_entries(lines).find(is_rival_of_zero).filter(|_| has_zero) {
        let word = &rival.typed;
        let cause = format!("both `{word}` and `0` may stand for an empty cell");
        let fix =
            format!("add `--empty {word}` if 0 is a tile, or `--empty {word},0` if neither is");
        return Err(Fault::new(&rival.span, cause, fix));
    }
    let Some(mark) = doubtful_mark(lines).filter(|_| is_mask) else { return Ok(()) };
    let cause = format!("{} may be a tile, or may stand for an empty cell", quoted(&mark.typed));
    let words = if has_zero { format!("{},0", mark.typed) } else { mark.typed.clone() };
    let fix = format!(
        "name all that is empty: {} if this is, or else the mark that is; if only blank cells \
         are, add `--empty .`",
        quoted(&format!("--empty {words}"))
    );
    Err(Fault::new(&mark.span, cause, fix))
}

/// The first mark of a shape that is not surely a tile.
fn doubtful_mark(lines: &[Line]) -> Option<&Entry> {
    let mut marks = all_entries(lines).filter(|entry| !entry.is_empty);
    let first = marks.clone().next()?;
    let is_only_mark = marks.clone().all(|mark| mark.text == first.text);
    let has_empty_cell = all_entries(lines).any(|entry| entry.is_empty);
    let has_zero = has(lines, "0");
    let is_tile = |mark: &Entry| {
        let is_letter = matches!(mark.text.as_bytes(), [b'a'..=b'z']);
        match mark.number() {
            // Tiled writes a flipped tile as a number far below zero.
            Some(number) => !(i64::from(i16::MIN)..0).contains(&number),
            None if is_letter || mark.is_token() => is_only_mark || has_empty_cell,
            // Beside nothing but zeros, a word such as `NA` may be the empty cell, and 0 the tile.
            None => is_only_mark && !has_zero,
        }
    };
    marks.find(|mark| !is_tile(mark))
}

fn has(lines: &[Line], text: &str) -> bool {
    all_entries(lines).any(|entry| entry.text == text)
}

fn is_nothing(text: &str) -> bool {
    matches!(text, "" | ".")
}

fn is_no_value(entry: &Entry) -> bool {
    NO_VALUE.contains(&entry.text.as_str())
}
