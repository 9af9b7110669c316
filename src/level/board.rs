//! A board's rows, checked to be a rectangle of tokens.

use std::str::FromStr;

use super::checked::must_be;
use super::error::Fault;
use super::fields::{Fields, refusal};
use super::misread;
use super::row::{self, EXAMPLE, Row, Word};
use super::source::{Part, Span};
use super::wording::counted;
use crate::rules::{Cell, Grid, Size};

/// How large the boards of one mode may be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limit {
    /// What messages call the mode.
    pub(super) title: &'static str,
    pub(super) max_side: u8,
}

/// The rows of a board that is within its mode's size, less the empty ones round it.
pub(super) struct BoardRows<'a> {
    pub(super) rows: Vec<Row<'a>>,
    /// None where a row is ragged or unreadable.
    pub(super) size: Option<Size>,
}

/// A board's tokens, and where each was typed.
pub(super) struct Tokens<T> {
    pub(super) grid: Grid<T>,
    pub(super) spans: Grid<Span>,
    /// The name of the field.
    pub(super) key: Span,
}

impl<'a> BoardRows<'a> {
    pub(super) fn read(fields: &mut Fields<'a>, limit: Limit) -> Option<Self> {
        let Some(value) = fields.level.field("board") else {
            let start = fields.level.head().map_or(0..0, |head| fields.level.text.span(head));
            return fields.keep(Err(Fault::new(&start, "the level has no `board`", EXAMPLE)));
        };
        let no_list = || refusal("board", value, &must_be("a list of rows", value.ron, EXAMPLE));
        let list = fields.keep(value.list().ok_or_else(no_list))?;

        let faults_before = fields.faults.len();
        let mut rows: Vec<Row> = Vec::new();
        let mut height = 0;
        for value in list {
            let words = row::words(value, usize::from(limit.max_side) + 1);
            let Some(words) = fields.keep(words) else { continue };
            if !words.is_empty() {
                height = rows.len() + 1;
            }
            if height > 0 {
                rows.push(Row { value, words });
            }
            if let Some(row) = rows.last() {
                fields.keep(within_limits(row, height, limit))?;
            }
        }
        rows.truncate(height);
        if rows.is_empty() && fields.faults.len() == faults_before {
            fields.faults.push(value.fault("the `board` is empty", EXAMPLE));
        }

        let widths = rows.iter().map(|row| row.words.len()).filter(|&width| width > 0);
        let width = commonest(&widths.collect::<Vec<_>>())?;
        fields.faults.extend(rows.iter().filter_map(|row| ragged(row, width)));
        let size = Size { rows: rows.len() as u8, columns: width as u8 };
        Some(Self { rows, size: (fields.faults.len() == faults_before).then_some(size) })
    }

    pub(super) fn row(&self, cell: Cell) -> &Row<'a> {
        &self.rows[usize::from(cell.row) - 1]
    }

    pub(super) fn word(&self, cell: Cell) -> &Word {
        &self.row(cell).words[usize::from(cell.column) - 1]
    }
}

/// Reads the board as tokens, and has `explain` say why a word is none.
pub(super) fn tokens<T: FromStr + Copy>(
    fields: &mut Fields,
    limit: Limit,
    explain: fn(&Word, T::Err) -> Fault,
) -> Option<Tokens<T>> {
    let faults_before = fields.faults.len();
    let board = BoardRows::read(fields, limit)?;
    let misread = misread::faults(&board.rows, |word| word.parse::<T>().is_ok());
    if misread.iter().any(|faults| !faults.is_empty()) {
        // Any other fault, such as a ragged row, would be one of a board that nobody drew.
        fields.faults.truncate(faults_before);
        fields.faults.extend(misread.into_iter().flatten());
        return None;
    }
    let mut read =
        |word: &Word| fields.keep(word.text.parse::<T>().map_err(|why| explain(word, why)));
    let rows: Vec<Vec<Option<T>>> =
        board.rows.iter().map(|row| row.words.iter().map(&mut read).collect()).collect();

    let size = board.size?;
    let rows: Vec<Vec<T>> = rows.into_iter().map(Option::from_iter).collect::<Option<_>>()?;
    let grid =
        Grid::from_fn(size, |cell| rows[usize::from(cell.row) - 1][usize::from(cell.column) - 1]);
    let spans = Grid::from_fn(size, |cell| board.word(cell).span.clone());
    fields.parts.extend(spans.iter().map(|(cell, span)| (Part::Cell(cell), span.clone())));
    Some(Tokens { grid, spans, key: fields.level.item("board")?.key_span() })
}

/// The value that comes most often, and of several such the first.
pub(super) fn commonest(values: &[usize]) -> Option<usize> {
    let count = |value: &usize| values.iter().filter(|&other| other == value).count();
    values.iter().copied().rev().max_by_key(count)
}

fn within_limits(row: &Row, height: usize, limit: Limit) -> Result<(), Fault> {
    let Limit { title, max_side: side } = limit;
    let (span, lines) = match row.words.get(usize::from(side)) {
        Some(word) => (word.span.clone(), "columns"),
        None if height > side.into() => (row.value.span(), "rows"),
        None => return Ok(()),
    };
    let cause = format!("the `board` has more than {side} {lines}");
    Err(Fault::new(&span, cause, format!("a {title} board is at most {side} x {side}")))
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
    Some(row.value.fault(cause, fix))
}
