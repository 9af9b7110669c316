//! A board's rows, as words that know where they stand.

use std::iter;
use std::str::FromStr;

use super::Part;
use super::characters::{half_width, is_line_end, quoted};
use super::error::{Fault, counted};
use super::fields::{self, Fields, not_a};
use super::modes::Syntax;
use super::outline::{Item, Shape, Value, Word};
use super::scan::Text;
use super::source::Span;
use crate::rules::{Cell, Grid, Size};

const EXAMPLE: &str = "write `board: [\"1 2 1\", \"3 2 3\"]`, with one string for each row";

/// The rows of a board that is within its mode's size, less the empty ones round it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    pub(super) rows: Vec<Row>,
    /// None where a row is ragged or unreadable.
    pub(super) size: Option<Size>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Row {
    pub(super) item: Item,
    /// In lower case and half-width.
    pub(super) words: Vec<Word>,
}

/// A board's tokens, and where each was typed.
pub(super) struct Tokens<T> {
    pub(super) grid: Grid<T>,
    pub(super) spans: Grid<Span>,
    /// The name of the field.
    pub(super) key: Span,
}

impl Board {
    pub(super) fn read(fields: &mut Fields, syntax: &Syntax) -> Option<Self> {
        let Some(value) = fields.value("board") else {
            let start = fields.level.head.as_ref().map_or(0..0, |head| head.span.clone());
            return fields.keep(Err(Fault::new(&start, "the level has no `board`", EXAMPLE)));
        };
        let list = value.list().ok_or_else(|| not_a(value, "board", "a list of rows", EXAMPLE));
        let list = fields.keep(list)?;

        let faults_before = fields.faults.len();
        let mut rows: Vec<Row> = Vec::new();
        let mut height = 0;
        for item in &list.items {
            let words = words(&item.value, fields.text, usize::from(syntax.max_side) + 1);
            let Some(words) = fields.keep(words) else { continue };
            if !words.is_empty() {
                height = rows.len() + 1;
            }
            if height > 0 {
                rows.push(Row { item: item.clone(), words });
            }
            if let Some(row) = rows.last() {
                fields.keep(within_limits(row, height, syntax))?;
            }
        }
        rows.truncate(height);
        if rows.is_empty() && fields.faults.len() == faults_before {
            fields.faults.push(Fault::new(&value.span, "the `board` is empty", EXAMPLE));
        }

        let widths = rows.iter().map(|row| row.words.len()).filter(|&width| width > 0);
        let width = commonest(&widths.collect::<Vec<_>>())?;
        fields.faults.extend(rows.iter().filter_map(|row| ragged(row, width)));
        let size = Size { rows: rows.len() as u8, columns: width as u8 };
        Some(Self { rows, size: (fields.faults.len() == faults_before).then_some(size) })
    }

    pub(super) fn word(&self, cell: Cell) -> &Word {
        &self.rows[usize::from(cell.row) - 1].words[usize::from(cell.column) - 1]
    }
}

/// Reads the board as tokens, and has `explain` say why a word is none.
pub(super) fn tokens<T: FromStr + Copy>(
    fields: &mut Fields,
    syntax: &Syntax,
    explain: fn(&Word, T::Err) -> Fault,
) -> Option<Tokens<T>> {
    let board = Board::read(fields, syntax)?;
    let is_token = |letter: char| letter.to_string().parse::<T>().is_ok();
    let mut read = |row: &Row, word: &Word| {
        fields.keep(word.text.parse::<T>().map_err(|why| {
            let alone = row.words.len() == 1 && word.text.chars().all(is_token);
            if alone { unspaced(word) } else { explain(word, why) }
        }))
    };
    let rows: Vec<Vec<Option<T>>> = board
        .rows
        .iter()
        .map(|row| row.words.iter().map(|word| read(row, word)).collect())
        .collect();

    let size = board.size?;
    let rows: Vec<Vec<T>> = rows.into_iter().map(Option::from_iter).collect::<Option<_>>()?;
    let grid =
        Grid::from_fn(size, |cell| rows[usize::from(cell.row) - 1][usize::from(cell.column) - 1]);
    let spans = Grid::from_fn(size, |cell| board.word(cell).span.clone());
    fields.parts.extend(spans.iter().map(|(cell, span)| (Part::Cell(cell), span.clone())));
    Some(Tokens { grid, spans, key: fields.level.item("board")?.key.clone()?.span })
}

/// The value that comes most often, and of several such the first.
pub(super) fn commonest(values: &[usize]) -> Option<usize> {
    let count = |value: &usize| values.iter().filter(|&other| other == value).count();
    values.iter().copied().rev().max_by_key(count)
}

fn within_limits(row: &Row, height: usize, syntax: &Syntax) -> Result<(), Fault> {
    let Syntax { title, max_side: side, .. } = *syntax;
    let (span, lines) = match row.words.get(usize::from(side)) {
        Some(word) => (&word.span, "columns"),
        None if height > side.into() => (&row.item.value.span, "rows"),
        None => return Ok(()),
    };
    let cause = format!("the `board` has more than {side} {lines}");
    Err(Fault::new(span, cause, format!("a {title} board is at most {side} x {side}")))
}

fn ragged(row: &Row, width: usize) -> Option<Fault> {
    let fix = match &row.words[..] {
        words if words.len() == width => return None,
        [] => "take the empty row out, or fill it with `.`",
        [word] if word.text.len() == width => "put a space between the cells",
        _ => "give every row as many cells, with `.` where there is nothing",
    };
    let cells = counted(row.words.len(), "cell");
    let cause = format!("the board is ragged: this row has {cells}, not {width}");
    Some(Fault::new(&row.item.value.span, cause, fix))
}

fn unspaced(word: &Word) -> Fault {
    let cause = format!("the row {} has no spaces between its cells", quoted(&word.text));
    let spaced: String = word.text.chars().take(30).flat_map(|letter| [' ', letter]).collect();
    Fault::new(&word.span, cause, format!("part them with spaces: {}", quoted(&spaced[1..])))
}

/// The words of a row, up to `most` of them.
fn words(row: &Value, text: &str, most: usize) -> Result<Vec<Word>, Fault> {
    match (&row.shape, row.list()) {
        (Shape::Text(string), _) => {
            let read = fields::string(row, "board")?;
            if read.trim().contains(is_line_end) {
                return Err(Fault::new(&row.span, "this row holds a line break", EXAMPLE));
            }
            split(read.chars().map(half_width).zip(spans(string, text)), most)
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

/// Where each character of a string was typed. An escape such as `\t` is one character.
fn spans(string: &Text, text: &str) -> impl Iterator<Item = Span> {
    let has_escapes = !string.ron.starts_with('r');
    let Span { start: mut at, end } = string.inside;
    iter::from_fn(move || {
        let mut rest = &text[at..end];
        while has_escapes && (rest.starts_with("\\\n") || rest.starts_with("\\\r")) {
            rest = rest[1..].trim_start_matches([' ', '\t', '\n', '\r']);
        }
        let length = match rest.as_bytes() {
            [b'\\', b'u', ..] if has_escapes => rest.find('}')? + 1,
            [b'\\', b'x', ..] if has_escapes => 4,
            [b'\\', ..] if has_escapes => 2,
            _ => rest.chars().next()?.len_utf8(),
        };
        let start = end - rest.len();
        at = start + length;
        Some(start..at)
    })
}
