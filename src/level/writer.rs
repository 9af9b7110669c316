//! Lays out a level's text as the campaigns' files are, and notes where each part of it stands.

use std::fmt::Display;

use super::characters::plain;
use super::source::{Part, Span};
use crate::rules::{Cell, Grid, StarScores};

const INDENT: &str = "    ";
/// A list whose items are longer than this together gets a line for each.
const LONGEST_LIST: usize = 70;

/// The text of a level, and where its parts are.
pub(super) struct Writer {
    pub(super) text: String,
    pub(super) parts: Vec<(Part, Span)>,
}

impl Writer {
    /// Starts a level with the word of its mode.
    pub(super) fn open(word: &str) -> Self {
        Self { text: format!("{word}(\n"), parts: Vec::new() }
    }

    pub(super) fn close(&mut self) {
        self.text += ")\n";
    }

    /// Writes a field whose value prints as RON, unless it has none.
    pub(super) fn field(&mut self, name: &'static str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.field_with(name, |writer| writer.text += &value.to_string());
        }
    }

    /// Writes a field that lists `items`, each of which is RON, unless there are none.
    pub(super) fn list(&mut self, name: &'static str, items: &[String]) {
        if items.is_empty() {
            return;
        }
        let is_long = items.join(", ").len() > LONGEST_LIST;
        self.field_with(name, |writer| {
            writer.text += "[";
            for (index, item) in items.iter().enumerate() {
                if index > 0 {
                    writer.text += if is_long { "," } else { ", " };
                }
                if is_long {
                    writer.new_line(2);
                }
                writer.part(Part::Item(name, index), item);
            }
            if is_long {
                writer.text += ",";
                writer.new_line(1);
            }
            writer.text += "]";
        });
    }

    /// Writes the board with its columns in line.
    pub(super) fn board(&mut self, board: &Grid<impl Display>) {
        let size = board.size();
        let words = Grid::from_fn(size, |cell| board[cell].to_string());
        let width = words.iter().map(|(_, word)| word.len()).max().unwrap_or_default();
        // As strings, `12` over `12` would look like two columns with no spaces between them.
        let is_pair_of_digits = |word: &str| word.len() == 2 && word.parse::<u8>().is_ok();
        let as_lists = size.columns == 1 && words.iter().all(|(_, word)| is_pair_of_digits(word));
        self.field_with("board", |writer| {
            writer.text += "[";
            for row in 1..=size.rows {
                writer.new_line(2);
                writer.text += if as_lists { "[" } else { "\"" };
                for column in 1..=size.columns {
                    let cell = Cell::new(row, column);
                    writer.part(Part::Cell(cell), &words[cell]);
                    let gap = usize::from(column < size.columns);
                    writer.text += &" ".repeat(width - words[cell].len() + gap);
                }
                writer.text += if as_lists { "]," } else { "\"," };
            }
            writer.new_line(1);
            writer.text += "]";
        });
    }

    fn field_with(&mut self, name: &'static str, write_value: impl FnOnce(&mut Self)) {
        self.text += INDENT;
        let start = self.text.len();
        self.text += name;
        self.text += ": ";
        write_value(self);
        self.parts.push((Part::Field(name), start..self.text.len()));
        self.text += ",\n";
    }

    fn part(&mut self, part: Part, text: &str) {
        let start = self.text.len();
        self.text += text;
        self.parts.push((part, start..self.text.len()));
    }

    fn new_line(&mut self, depth: usize) {
        self.text += "\n";
        self.text += &INDENT.repeat(depth);
    }
}

/// `text` as one plain line in RON's quotes. An empty line is the same as none.
pub(super) fn line_as_ron(text: &str) -> Option<String> {
    let escaped = plain(text).replace('\\', r"\\").replace('"', "\\\"");
    (!escaped.is_empty()).then(|| format!("\"{escaped}\""))
}

pub(super) fn stars_as_ron(stars: StarScores) -> String {
    format!("({}, {})", stars.two, stars.three)
}
