//! The brackets, commas and strings of the arrays that programs write.

use super::entry::{Entry, spaced_entries};
use crate::level::fault::Fault;

pub(super) const OPEN: [char; 2] = ['[', '{'];
pub(super) const CLOSE: [char; 2] = [']', '}'];

/// The cells of a row that starts at `offset`. NumPy prints them with no commas.
pub(super) fn entries(row: &str, offset: usize) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut at = offset;
    for item in row.trim_end().split_inclusive(is_comma) {
        let words = item.trim_end_matches(is_comma);
        let is_blank = words
            .trim_matches(|letter: char| letter.is_whitespace() || "\"'".contains(letter))
            .is_empty();
        if is_blank {
            entries.push(Entry::new("", at..at + words.len()));
        } else {
            entries.extend(spaced_entries(words, at));
        }
        at += item.len();
    }
    entries
}

pub(super) fn is_comma(mark: char) -> bool {
    matches!(mark, ',' | '，')
}

/// The length of the string that `code` starts with, quotes included, if it ends on its line.
pub(super) fn string_length(code: &str) -> Option<usize> {
    let quote = code.chars().next().filter(|first| matches!(first, '"' | '\''))?;
    let end = 1 + code[1..].find([quote, '\n', '\r'])?;
    code[end..].starts_with(quote).then_some(end + 1)
}

pub(super) fn second_array(at: usize) -> Fault {
    Fault::new(&(at..at), "the file holds a second array", "keep only the board's array")
}
