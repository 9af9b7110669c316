//! A level under edit.
#![allow(unused_variables)]

use std::path::Path;

use super::{Level, LevelError};
use crate::rules::{Cell, Grid, Size, swap};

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
