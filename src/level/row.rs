//! One row of a board, as words that know where they stand.

use super::characters::{half_width, is_line_end};
use super::fault::Fault;
use super::source::Span;
use super::value::Value;
use super::wording::quoted;

pub(super) const EXAMPLE: &str =
    "write `board: [\"1 2 1\", \"3 2 3\"]`, with one string for each row";

pub(super) struct Row<'a> {
    pub(super) value: Value<'a>,
    pub(super) words: Vec<Word>,
}

/// One cell of a row, in lower case and half-width, and where it was typed.
#[derive(Clone)]
pub(super) struct Word {
    pub(super) text: String,
    pub(super) span: Span,
}

/// The words of a row, up to `most` of them.
pub(super) fn words(row: Value, most: usize) -> Result<Vec<Word>, Fault> {
    if let Some(list) = row.list() {
        return list.into_iter().take(most).map(entry).collect();
    }
    let cause = match row.parse::<String>() {
        Some(read) if read.trim().contains(is_line_end) => "this row holds a line break".into(),
        Some(read) => return Ok(split(letters(&read, row), most)),
        None => format!("{} is no row: neither a string nor a list", quoted(row.ron)),
    };
    Err(row.fault(cause, EXAMPLE))
}

/// What stands between the quotes of a row that is a string.
pub(super) fn between_quotes(row: Value<'_>) -> Option<&str> {
    Some(row.ron.split_once('"').filter(|_| !row.ron.starts_with('['))?.1.rsplit_once('"')?.0)
}

/// One cell of a row that is a list: a number, or any token in quotes.
fn entry(value: Value) -> Result<Word, Fault> {
    let number = value.parse::<u64>().map(|number| number.to_string());
    let read = number.or_else(|| value.parse()).unwrap_or_default();
    match split(read.chars().map(|letter| (half_width(letter), value.span())), 2).as_slice() {
        [word] => Ok(word.clone()),
        _ => {
            let cause = format!("{} is not one cell of a list", quoted(value.ron));
            let fix = "write a kind's number, 0 for an empty cell, or one token in quotes: \"?\"";
            Err(value.fault(cause, fix))
        }
    }
}

fn split(letters: impl Iterator<Item = (char, Span)>, most: usize) -> Vec<Word> {
    let parts = |letter: char| letter == ',' || letter.is_whitespace();
    let mut letters = letters.peekable();
    let mut words: Vec<Word> = Vec::new();
    while words.len() < most {
        let Some((letter, mut span)) = letters.find(|(letter, _)| !parts(*letter)) else { break };
        let mut text = String::from(letter);
        while let Some((letter, next)) = letters.next_if(|(letter, _)| !parts(*letter)) {
            text.push(letter);
            span.end = next.end;
        }
        words.push(Word { text: text.to_lowercase(), span });
    }
    words
}

/// Each character that `string` reads as, in half width, with where it was typed.
fn letters(read: &str, string: Value) -> impl Iterator<Item = (char, Span)> {
    let has_escapes = !string.ron.starts_with('r');
    let mut rest = between_quotes(string).unwrap_or_default();
    read.chars().map_while(move |letter| {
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
        let (typed, after) = rest.split_at_checked(length)?;
        rest = after;
        Some((half_width(letter), string.text.span(typed)))
    })
}
