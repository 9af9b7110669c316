//! A level's text, and places in it.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::characters::is_line_end;
use super::encoding::Encoding;
use crate::rules::Cell;

/// A stretch of the text, in bytes.
pub(super) type Span = Range<usize>;

/// A stretch of a level's text. Lines and columns count characters from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// An index into `goals`.
    Goal(usize),
}

/// The text of a level file.
#[derive(PartialEq, Eq)]
pub(super) struct Source {
    pub(super) file: PathBuf,
    pub(super) text: String,
    pub(super) encoding: Encoding,
    /// Where each line but the first starts.
    line_starts: Vec<usize>,
}

impl Source {
    pub(super) fn new(file: &Path, text: String, encoding: Encoding) -> Arc<Self> {
        let line_starts = text
            .match_indices(is_line_end)
            .filter(|&(at, _)| !text[at..].starts_with("\r\n"))
            .map(|(at, _)| at + 1)
            .collect();
        Arc::new(Self { file: file.to_owned(), text, encoding, line_starts })
    }

    pub(super) fn place(&self, bytes: Span) -> Place {
        let line = self.lines_above(bytes.start) + 1;
        let column = self.text[self.line_start(bytes.start)..bytes.start].chars().count() + 1;
        Place { line, column, bytes }
    }

    /// The line that holds the byte `at`, without its line end.
    pub(super) fn line_at(&self, at: usize) -> Span {
        self.line_start(at)
            ..self.text[at..].find(is_line_end).map_or(self.text.len(), |end| at + end)
    }

    fn lines_above(&self, at: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= at)
    }

    fn line_start(&self, at: usize) -> usize {
        self.lines_above(at).checked_sub(1).map_or(0, |line| self.line_starts[line])
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("file", &self.file).finish_non_exhaustive()
    }
}
