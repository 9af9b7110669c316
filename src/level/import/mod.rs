//! A board that was drawn elsewhere in; the text of a level out.
//!
//! A file is an `array` or a spreadsheet's `table`. Either gives lines of entries, some of which
//! are `empty`. The others become tokens. The level reader judges the result, and its errors point
//! back into the file.

mod array;
mod captions;
mod empty;
mod entry;
mod labels;
mod rectangle;
mod strings;
mod table;

use std::path::Path;

use super::board::BoardRows;
use super::document::Document;
use super::error::{Fault, LevelError};
use super::fields::Fields;
use super::modes::Syntax;
use super::wording::quoted;
use super::{Problem, compose, read};
use crate::rules::{Cell, Grid};
use entry::{Entry, Line};
use rectangle::rectangle;

/// What the entries of a file stand for, where they are not empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entries {
    Tokens,
    /// Any is a `?`.
    Mask,
}

/// How `.xlsx` and `.ods` files start, and how `.xls` files do.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

/// The text of a well-formed level of `mode`, whose board is the one in `content`.
///
/// `empty_words` stand for an empty cell. If there are none, the file itself must show what does.
pub(crate) fn import(
    mode: &str,
    file: &Path,
    content: &[u8],
    entries: Entries,
    empty_words: &[String],
) -> Result<String, LevelError> {
    let unknown = || LevelError::of_file(file, "there is no such mode", "name `link` or `swap`");
    let syntax = Syntax::named(mode).ok_or_else(unknown)?;
    if WORKBOOKS.iter().any(|start| content.starts_with(start)) {
        let fix = "in the spreadsheet, choose Save As and then CSV";
        return Err(LevelError::of_file(file, "this is a workbook or an archive, not text", fix));
    }
    let source = read::source(file, content)?;
    let board = lines(&source.text, entries, empty_words)
        .and_then(|lines| rectangle(lines, &source.text, syntax.board))
        .map_err(|fault| LevelError::new(&source, vec![fault]))?;
    level_text(&board, syntax, entries).map_err(|faults| LevelError::new(&source, faults))
}

/// The rows of the board in `text`, with their empty entries marked.
fn lines(text: &str, entries: Entries, empty_words: &[String]) -> Result<Vec<Line>, Fault> {
    let array = array::lines(text).transpose()?;
    let is_table = array.is_none();
    let mut lines = array.unwrap_or_else(|| table::lines(text));
    let is_tiled = is_table && empty::is_from_tiled(&lines);
    empty::mark(&mut lines, empty_words, is_tiled);
    if is_table && !is_tiled {
        labels::refuse(&lines)?;
        captions::refuse(&lines, text)?;
        table::refuse_unparted(&lines)?;
    }
    if is_table {
        table::refuse_empty_line(&lines, text)?;
    }
    empty::refuse_doubt(&lines, empty_words, entries == Entries::Mask)?;
    Ok(lines)
}

fn level_text(
    board: &Grid<Entry>,
    syntax: &Syntax,
    entries: Entries,
) -> Result<String, Vec<Fault>> {
    let words = Grid::from_fn(board.size(), |cell| match (&board[cell], entries) {
        (entry, _) if entry.is_empty => ".",
        (_, Entries::Mask) => "?",
        (entry, Entries::Tokens) => &entry.text,
    });
    // Only what could be a token goes into the text, where a quote or a space would mean something.
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "?#_*+-|".contains(letter);
    let is_word = |word: &str| word == "." || (word.len() <= 10 && word.chars().all(is_plain));
    if let Some((cell, _)) = words.iter().find(|(_, word)| !is_word(word)) {
        let cause = format!("unknown token {}", quoted(&board[cell].typed));
        return Err(vec![fault_at(
            &board[cell],
            &cause,
            "write a kind's number or a token",
            entries,
        )]);
    }
    let text = compose(syntax.word, None, &words, &[]);
    let faults = faults_of(&text, board, entries);
    if faults.is_empty() { Ok(text) } else { Err(faults) }
}

/// The errors of the level's `text`, each at the entry that its cell came from.
fn faults_of(text: &str, board: &Grid<Entry>, entries: Entries) -> Vec<Fault> {
    let document = read::source(Path::new(""), text.as_bytes()).and_then(Document::parse);
    let Err(error) = document.as_ref().map_err(Clone::clone).and_then(read::level) else {
        return Vec::new();
    };
    let rows = document.as_ref().ok().and_then(|document| {
        BoardRows::read(&mut Fields::new(document.level()), document.syntax.board)
    });
    let fault = |problem: &Problem| {
        let start = problem.place.as_ref().map(|place| place.bytes.start);
        let is_there = |&cell: &Cell| rows.as_ref().map(|rows| rows.word(cell).span.start) == start;
        let cell = board.size().cells().find(is_there).unwrap_or(Cell::new(1, 1));
        fault_at(&board[cell], &problem.cause, &problem.fix, entries)
    };
    error.problems().iter().map(fault).collect()
}

/// A fault at `entry`, whose fix also names the options that would read it otherwise.
fn fault_at(entry: &Entry, cause: &str, fix: &str, entries: Entries) -> Fault {
    let mut fix = fix.to_owned();
    if entries == Entries::Tokens {
        if !entry.is_empty && !entry.is_token() {
            let option = quoted(&format!("--empty {}", entry.typed));
            fix += &format!("; if this is an empty cell, add {option}");
        }
        fix += "; for a shape whose cells are all dealt, add `--mask`";
    }
    Fault::new(&entry.span, cause, fix)
}
