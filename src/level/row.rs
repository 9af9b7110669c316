//! One row of a board, as words that know where they stand.

use std::iter;

use super::characters::{half_width, is_line_end};
use super::error::Fault;
use super::fields;
use super::scan::Text;
use super::source::Span;
use super::value::{Item, Shape, Value, Word};
use super::wording::quoted;

pub(super) const EXAMPLE: &str =
    "write `board: [\"1 2 1\", \"3 2 3\"]`, with one string for each row";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Row {
    pub(super) item: Item,
    /// In lower case and half-width.
    pub(super) words: Vec<Word>,
}

/// The words of a row, up to `most` of them.
pub(super) fn words(row: &Value, text: &str, most: usize) -> Result<Vec<Word>, Fault> {
    match (&row.shape, row.list()) {
        (Shape::Text(string), _) => {
            let read = fields::string(row, "board")?;
            if read.trim().contains(is_line_end) {
                return Err(Fault::new(&row.span, "this row holds a line break", EXAMPLE));
            }
            split(letters(&read, string, text), most)
        }
        (_, Some(list)) => list.items.iter().take(most).map(|item| entry(&item.value)).collect(),
        _ => {
            let cause = format!("{} is no row: neither a string nor a list", quoted(&row.ron()));
            Err(Fault::new(&row.span, cause, EXAMPLE))
        }
    }
}

/// One cell of a row that is a list: a number, or any token in quotes.
fn entry(value: &Value) -> Result<Word, Fault> {
    let number = value.parse::<u64>().map(|number| number.to_string());
    let read = number.or_else(|_| value.parse::<String>()).unwrap_or_default();
    let letters = read.chars().map(|letter| (half_width(letter), value.span.clone()));
    match split(letters, 2).as_deref() {
        Ok([word]) => Ok(word.clone()),
        _ => {
            let cause = format!("{} is not one cell of a list", quoted(&value.ron()));
            let fix = "write a kind's number, 0 for an empty cell, or one token in quotes: \"?\"";
            Err(Fault::new(&value.span, cause, fix))
        }
    }
}

fn split(letters: impl Iterator<Item = (char, Span)>, most: usize) -> Result<Vec<Word>, Fault> {
    let parts = |letter: char| letter == ',' || letter.is_whitespace();
    let mut letters = letters.peekable();
    let mut words: Vec<Word> = Vec::new();
    while words.len() < most {
        let gap = iter::from_fn(|| letters.next_if(|(letter, _)| parts(*letter)));
        let commas = gap.filter(|(letter, _)| *letter == ',').count();
        let Some((letter, mut span)) = letters.next() else { break };
        // A spreadsheet writes an empty cell so, and to pass over it would move the rest.
        if let Some(last) = words.last().filter(|_| commas > 1) {
            let (cause, fix) =
                ("there is no cell between these commas", "write `.` for an empty one");
            return Err(Fault::new(&(last.span.end..span.start), cause, fix));
        }
        let mut text = String::from(letter);
        while let Some((letter, next)) = letters.next_if(|(letter, _)| !parts(*letter)) {
            text.push(letter);
            span.end = next.end;
        }
        words.push(Word { text: text.to_lowercase(), span });
    }
    Ok(words)
}

/// Each character that `string` reads as, in half width, with where it was typed.
fn letters(read: &str, string: &Text, text: &str) -> impl Iterator<Item = (char, Span)> {
    let has_escapes = !string.ron.starts_with('r');
    let Span { start: mut at, end } = string.inside;
    read.chars().map_while(move |letter| {
        let mut rest = &text[at..end];
        while has_escapes && (rest.starts_with("\\\n") || rest.starts_with("\\\r")) {
            rest = rest[1..].trim_start_matches([' ', '\t', '\n', '\r']);
        }
        let length = match rest.as_bytes() {
            [b'\\', b'u', ..] if has_escapes => rest.find('}')? + 1,
            // RON spells each byte of the character so.
            [b'\\', b'x', ..] if has_escapes => r"\x00".len() * letter.len_utf8(),
            [b'\\', ..] if has_escapes => 2,
            _ => letter.len_utf8(),
        };
        let start = end - rest.len();
        at = start + length;
        Some((half_width(letter), start..at))
    })
}
