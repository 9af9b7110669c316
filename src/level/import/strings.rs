//! An array whose rows are strings, as in `["1,2,2,1", "3,4,4,3"]` or `[".##.", "####"]`.

use super::code::{CLOSE, OPEN, entries, is_comma, second_array, string_length};
use super::entry::{Entry, Line, Parting};
use crate::level::fault::Fault;
use crate::level::source::Span;

/// The rows, if `code` holds such an array. Other arrays, such as one of sizes, are passed over.
pub(super) fn lines(code: &str) -> Option<Result<Vec<Line>, Fault>> {
    let mut boards = code.match_indices(OPEN).filter_map(|(at, _)| {
        let strings = strings_from(code, at + 1)?;
        strings.iter().any(|span| is_several_cells(&code[span.clone()])).then_some((at, strings))
    });
    let (_, strings) = boards.next()?;
    if let Some((at, _)) = boards.next() {
        return Some(Err(second_array(at)));
    }
    let rows = || strings.iter().map(|span| &code[span.clone()]);
    let parting = if rows().any(|row| row.contains(is_comma)) {
        Parting::Separator
    } else if rows().any(|row| row.contains(char::is_whitespace)) {
        Parting::Spaces
    } else {
        Parting::Code
    };
    let line = |span: &Span| {
        let row = &code[span.clone()];
        let entries = match parting {
            Parting::Separator | Parting::Spaces => entries(row, span.start),
            Parting::Code => characters(row, span.start),
        };
        Line { entries, span: span.clone(), parting }
    };
    Some(Ok(strings.iter().map(line).collect()))
}

/// Where the text of each string is, if the array whose items start at `at` holds only strings.
fn strings_from(code: &str, mut at: usize) -> Option<Vec<Span>> {
    let mut strings = Vec::new();
    loop {
        let rest = code[at..].trim_start_matches(|gap: char| gap.is_whitespace() || is_comma(gap));
        if rest.starts_with(CLOSE) {
            return Some(strings);
        }
        let start = code.len() - rest.len();
        at = start + string_length(rest)?;
        strings.push(start + 1..at - 1);
    }
}

fn is_several_cells(string: &str) -> bool {
    let is_parted = entries(string, 0).len() > 1;
    is_parted
        || string.chars().count() > 2 && !Entry::new(string, 0..0).is_token()
        || string.len() > 2 && string.bytes().all(|byte| byte.is_ascii_digit())
}

/// A cell for each character of `row`, which starts at `offset` in the file.
fn characters(row: &str, offset: usize) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (at, letter) in row.char_indices() {
        let start = offset + at;
        entries.push(Entry::new(&letter.to_string(), start..start + letter.len_utf8()));
    }
    entries
}
