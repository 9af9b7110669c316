//! Changes to the cells, rows and columns of a board, in the form that its rows have.

use std::ops::Range;

use super::edit::Edits;
use crate::level::board::BoardRows;
use crate::level::row::Row;
use crate::rules::Grid;

pub(super) const DEALT: &str = "?";

/// One end of a row, or of the list of rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    First,
    Last,
}

impl End {
    /// The `count` places at this end of `length`.
    fn of(self, length: usize, count: usize) -> Range<usize> {
        if self == Self::First { 0..count } else { length - count..length }
    }
}

pub(super) fn paint(edits: &mut Edits, board: &BoardRows, words: &Grid<String>) {
    for (cell, word) in words.iter().filter(|&(cell, word)| board.word(cell).text != *word) {
        let written = if is_list(board.row(cell)) { list_entry(word) } else { word.clone() };
        edits.replace(board.word(cell).span.clone(), written);
    }
}

pub(super) fn add_columns(edits: &mut Edits, board: &BoardRows, end: End, count: usize) {
    let entries = vec![list_entry(DEALT); count];
    for row in &board.rows {
        let first = &row.words[0].span;
        let last = &row.words[row.words.len() - 1].span;
        let gap = separator(edits.text, row);
        match (row.value.list(), end) {
            (Some(list), End::First) => edits.insert_before(list[0], &entries),
            (Some(_), End::Last) => edits.append(row.value, &entries),
            (None, End::First) => edits.insert(first.start, [DEALT, gap].concat().repeat(count)),
            (None, End::Last) => edits.insert(last.end, [gap, DEALT].concat().repeat(count)),
        }
    }
}

pub(super) fn remove_columns(edits: &mut Edits, board: &BoardRows, end: End, count: usize) {
    for Row { value, words } in &board.rows {
        let gone = end.of(words.len(), count);
        let span = |index: usize| &words[index].span;
        match (value.list(), end) {
            (Some(list), _) => edits.remove(&list, gone),
            (None, End::First) => edits.replace(span(0).start..span(gone.end).start, ""),
            (None, End::Last) => {
                edits.replace(span(gone.start - 1).end..span(gone.end - 1).end, "")
            }
        }
    }
}

pub(super) fn add_rows(edits: &mut Edits, board: &BoardRows, end: End, count: usize) {
    let beside = &board.rows[end.of(board.rows.len(), 1).start];
    let rows = vec![dealt_row(edits.text, beside); count];
    match end {
        End::First => edits.insert_before(beside.value, &rows),
        End::Last => edits.insert_after(beside.value, &rows),
    }
}

pub(super) fn remove_rows(edits: &mut Edits, board: &BoardRows, end: End, count: usize) {
    let items = Vec::from_iter(board.rows.iter().map(|row| row.value));
    edits.remove(&items, end.of(items.len(), count));
}

/// A row that is written as `like` is, with `?` in every cell.
fn dealt_row(text: &str, like: &Row) -> String {
    let width = like.words.len();
    if is_list(like) {
        return format!("[{}]", vec![list_entry(DEALT); width].join(", "));
    }
    let whole = like.value.span();
    let before = &text[whole.start..like.words[0].span.start];
    let after = &text[like.words[width - 1].span.end..whole.end];
    [before, &vec![DEALT; width].join(separator(text, like)), after].concat()
}

pub(super) fn is_list(row: &Row) -> bool {
    row.value.ron.starts_with('[')
}

/// A token as it stands in a row that is a list.
pub(in crate::level) fn list_entry(word: &str) -> String {
    match word {
        "." => "0".into(),
        _ if word.parse::<u8>().is_ok() => word.into(),
        _ => format!("{word:?}"),
    }
}

/// What parts the words of a row that is a string, without any padding.
fn separator<'a>(text: &'a str, row: &Row) -> &'a str {
    let [first, second, ..] = &row.words[..] else { return " " };
    let gap = &text[first.span.end..second.span.start];
    &gap[..gap.len().min(gap.trim_end_matches(' ').len() + 1)]
}
