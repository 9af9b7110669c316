//! A level's text, and places in it.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::characters::is_line_end;
use super::encoding::Encoding;
use crate::rules::Cell;

/// A stretch of the text, in bytes.
pub(super) type Span = Range<usize>;

/// A stretch of a level's text. Lines and columns count characters from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) bytes: Span,
}

/// Something in a level that a finding can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Cell(Cell),
    Field(&'static str),
    /// A field that is a list, and an index into it.
    Item(&'static str, usize),
}

impl Part {
    /// Where it stands, by a table of a level's parts.
    pub(super) fn span_in(self, parts: &[(Self, Span)]) -> Option<Span> {
        parts.iter().find(|(part, _)| *part == self).map(|(_, span)| span.clone())
    }
}

/// The text of a level file.
#[derive(PartialEq, Eq)]
pub(super) struct Source {
    pub(super) file: PathBuf,
    pub(super) text: String,
    pub(super) encoding: Encoding,
    /// Where each line starts.
    line_starts: Vec<usize>,
}

impl Source {
    pub(super) fn new(file: &Path, text: String, encoding: Encoding) -> Arc<Self> {
        let ends = text.match_indices(is_line_end).map(|(at, _)| at);
        let starts = ends.filter(|&at| !text[at..].starts_with("\r\n")).map(|at| at + 1);
        let line_starts = [0].into_iter().chain(starts).collect();
        Arc::new(Self { file: file.to_owned(), text, encoding, line_starts })
    }

    pub(super) fn place(&self, bytes: Span) -> Place {
        let line = self.line_starts.partition_point(|&start| start <= bytes.start);
        let column = self.text[self.line_starts[line - 1]..bytes.start].chars().count() + 1;
        Place { line, column, bytes }
    }

    /// The line on which `place` starts, without its line end.
    pub(super) fn line(&self, place: &Place) -> Span {
        let at = place.bytes.start;
        let end = self.text[at..].find(is_line_end).map_or(self.text.len(), |end| at + end);
        self.line_starts[place.line - 1]..end
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("file", &self.file).finish_non_exhaustive()
    }
}
