//! RON text in; a checked level, or errors that point into the text, out.
#![allow(unused_variables)]

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::rules::link::{self, Link};
use crate::rules::swap::{self, Swap};
use crate::rules::{Cell, Game, Grid, Size, StarScores};

/// A level that was read and found well formed.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub(crate) name: String,
    pub(crate) time_limit: Option<Duration>,
    pub(crate) stars: Option<StarScores>,
    pub(crate) hints: Option<u32>,
    pub(crate) setup: Setup,
}

/// The part of a level that belongs to its mode.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Setup {
    Link(link::Setup),
    Swap(swap::Setup),
}

/// A game that level files can describe.
pub(crate) trait Mode: Game {
    /// The level's setup, if the level is of this mode.
    fn setup(level: &Level) -> Option<&Self::Setup>;
}

impl Mode for Link {
    fn setup(level: &Level) -> Option<&link::Setup> {
        if let Setup::Link(setup) = &level.setup { Some(setup) } else { None }
    }
}

impl Mode for Swap {
    fn setup(level: &Level) -> Option<&swap::Setup> {
        if let Setup::Swap(setup) = &level.setup { Some(setup) } else { None }
    }
}

impl Level {
    /// Reads the level file at `path`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, LevelError> {
        todo!()
    }
    /// Reads a level from the content of a file. `file` names it in errors, and names a level that has no `name`.
    pub fn parse(file: impl AsRef<Path>, content: impl AsRef<[u8]>) -> Result<Self, LevelError> {
        todo!()
    }
    /// The name shown to the player: plain text, with no control characters.
    pub fn name(&self) -> &str {
        &self.name
    }
    /// The text that it was read from.
    pub(crate) fn text(&self) -> &str {
        todo!()
    }
    /// Where a cell of the board, or a field, stands in the text.
    pub(crate) fn place_of(&self, part: Part) -> Option<Place> {
        todo!()
    }
    /// Shows a finding about this level as its errors are shown, with the source line marked.
    pub(crate) fn render(&self, problem: &Problem, severity: Severity, colour: bool) -> String {
        todo!()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Cell(Cell),
    Field(&'static str),
    /** An index into `goals`. */
    Goal(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
}

/// A stretch of a level's text. Lines and columns count characters from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) bytes: std::ops::Range<usize>,
}

/// One thing wrong with a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    /// None only where there is no text to point into, as when the file cannot be opened.
    pub(crate) place: Option<Place>,
    pub(crate) cause: String,
    pub(crate) fix: String,
}

/// Everything wrong with a level file. It prints each problem with its source line marked.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelError;

impl LevelError {
    pub(crate) fn problems(&self) -> &[Problem] {
        todo!()
    }
    pub(crate) fn render(&self, colour: bool) -> String {
        todo!()
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        todo!()
    }
}

impl std::error::Error for LevelError {}

/// The `.ron` files (in any letter case) in and below `folder`, in natural order of their paths.
pub(crate) fn files_in(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    todo!()
}

/// The text of a level under edit. Each change touches only the characters that it must, so
/// comments and layout stay. A draft may be no valid level for a while (an odd count of tiles,
/// say), and can still be shown and changed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft;

impl Draft {
    /// Fails only where the file has no rectangular board to edit.
    pub(crate) fn parse(file: &Path, content: &[u8]) -> Result<Self, LevelError> {
        todo!()
    }
    pub(crate) fn level(&self) -> Result<Level, LevelError> {
        todo!()
    }
    /// The file's new content, with the encoding, byte-order mark and line ends that it came with.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        todo!()
    }
    /// `Link` or `Swap`.
    pub(crate) fn mode(&self) -> &str {
        todo!()
    }
    /// The board's words, in lower case and half-width.
    pub(crate) fn words(&self) -> Grid<String> {
        todo!()
    }
    pub(crate) fn paint(&mut self, cell: Cell, word: &str) {
        todo!()
    }
    /// Adds rows and columns of `?` at the bottom and right, or takes them away there.
    pub(crate) fn resize(&mut self, size: Size) {
        todo!()
    }
    /// A field's value as RON, without comments.
    pub(crate) fn field(&self, name: &str) -> Option<String> {
        todo!()
    }
    /// Sets a field to a value written as RON, or takes it out.
    pub(crate) fn set_field(&mut self, name: &str, value: Option<&str>) {
        todo!()
    }
    /// The goals that can be read, whatever else is wrong.
    pub(crate) fn goals(&self) -> Vec<swap::Goal> {
        todo!()
    }
    pub(crate) fn set_goals(&mut self, goals: &[swap::Goal]) {
        todo!()
    }
}
