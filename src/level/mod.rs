//! Reads RON text as a checked level, or gives errors that point into the text.
//!
//! Bytes become text (`encoding`), Chinese punctuation becomes ASCII (`normalize`), and `ron` checks
//! the whole (`document`). It then reads the fields one by one, so that one mistake hides no other
//! (`field_reader`), into the structs that describe a level: one in `read`, and one for each of `modes`.
//!
//! Those make a [`LevelSpec`], which code can also build for itself. `validate` checks it, whichever
//! way it came, and `writer` lays out its text.

mod board;
mod characters;
mod checked;
mod comments;
mod document;
mod draft;
mod encoding;
mod error;
mod faces;
mod fault;
pub(crate) mod field;
mod field_reader;
mod files;
mod fingerprint;
mod import;
pub(crate) mod limits;
mod malformed;
mod migration;
mod misread;
mod modes;
mod natural_order;
mod normalize;
mod problem;
mod racing;
mod read;
mod ron_file;
mod row;
mod serialize;
mod source;
mod spec;
#[cfg(test)]
mod tests;
mod validate;
mod value;
mod walk;
mod wording;
mod writer;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub(crate) use characters::{
    half_width, plain, plain_start, printable, printable_cause, printable_path,
};
pub(crate) use checked::{Line, Number};

pub(crate) use draft::{Area, Block, Draft, paint_token};
pub(crate) use encoding::{Decoded, Encoding, name_as_text, recognise};
pub use error::LevelError;
pub(crate) use faces::{Extent, LEGIBLE, LINE, TALLEST_TILE, TEXT_SHARE, TRAY_MARGIN, WIDEST_TILE};
pub(crate) use files::*;
pub(crate) use fingerprint::Fingerprint;
pub(crate) use import::{Entries, import};
pub(crate) use limits::{FACE_CHARACTERS, MOST_SECONDS};
pub(crate) use migration::{
    file_with_comments_as_first_read, with_comments_as_first_read, with_rows_as_first_read,
};
pub(crate) use modes::lists::Listed;
pub(crate) use modes::swap::messages::part_of;
pub(crate) use modes::{LinkSpec, Mode, ModeId, ModeSpec, Setup, SwapSpec, with_mode};
pub(crate) use natural_order::{NaturalKey, sort_naturally};
pub(crate) use problem::{Excerpt, Problem, Severity};
pub(crate) use ron_file::RonFile;
pub(crate) use source::{Part, Place};
pub(crate) use spec::LevelSpec;
pub(crate) use validate::valid_name;
pub(crate) use walk::{files_below, is_hidden};
pub(crate) use wording::{counted, listed, quoted};

use crate::rules::{FacePair, Move, StarScores};
use document::Document;

/// A level that was read and found well formed.
///
/// Two levels are equal when they have the same name and play the same, however they were typed.
///
/// ```
/// let level = duilian::Level::parse("tiny.ron", r#"Link(board: ["1 2 2 1"])"#)?;
/// assert_eq!(level.name(), "tiny");
/// # Ok::<(), duilian::LevelError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) name: String,
    /// What its pack knows it by, whatever else is changed. It plays no part in the game.
    pub(crate) id: Option<String>,
    pub(crate) time_limit: Option<Duration>,
    pub(crate) stars: Option<StarScores>,
    pub(crate) hints: Option<u32>,
    /// A line that is shown beside the board: plain text.
    pub(crate) teach: Option<String>,
    /// The move that a new player is pointed at. Its cells are on the board.
    pub(crate) first_move: Option<Move>,
    pub(crate) setup: Setup,
    source: Arc<source::Source>,
    parts: Arc<[(Part, source::Span)]>,
}

impl Level {
    /// Reads the level file at `path`.
    ///
    /// # Errors
    ///
    /// As for [`Level::parse`], and where `path` is no plain file that can be read.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, LevelError> {
        Self::parse(&path, content_of(path.as_ref())?)
    }

    /// Reads a level from the content of a file. `file` names it in errors, and names a level that
    /// has no `name`.
    ///
    /// # Errors
    ///
    /// Where the content is no well-formed level, is past a limit, or is in the format of a later
    /// release. A level that cannot be won is well formed.
    pub fn parse(file: impl AsRef<Path>, content: impl AsRef<[u8]>) -> Result<Self, LevelError> {
        read::level(&Document::parse(read::source(file.as_ref(), content.as_ref())?)?)
    }

    /// Reads the level that a stored game holds, under the name that it had.
    pub(crate) fn recorded(name: &str, text: String) -> Result<Self, LevelError> {
        let file = Path::new("");
        if text.len() > limits::TEXT_BYTES {
            return Err(read::too_large(file));
        }
        read::named_text(file, name, with_comments_as_first_read(text))
    }

    /// The name shown to the player: plain text, with no control characters.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn mode(&self) -> ModeId {
        self.setup.mode()
    }

    /// The pairs of faces that make it a lesson. Any other level has none.
    pub(crate) fn face_pairs(&self) -> &[FacePair] {
        if let Setup::Link(setup) = &self.setup { &setup.faces } else { &[] }
    }

    pub(crate) fn is_lesson(&self) -> bool {
        !self.face_pairs().is_empty()
    }

    /// Whether a face is a picture, whose file neither a link nor a room brings with it.
    pub(crate) fn has_pictures(&self) -> bool {
        !self.picture_names().is_empty()
    }

    pub(crate) fn file(&self) -> &Path {
        &self.source.file
    }

    /// The text that it was read from, or that its description was written as.
    pub(crate) fn text(&self) -> &str {
        &self.source.text
    }

    /// Whether the text gives this field a value, even if that is its default.
    pub(crate) fn has_field(&self, name: &str) -> bool {
        let document = Document::parse(self.source.clone());
        document.is_ok_and(|document| document.level().field(name).is_some())
    }

    /// Where a part stands in the text. A field that was left out stands nowhere.
    pub(crate) fn place_of(&self, part: Part) -> Option<Place> {
        Some(self.source.place(part.span_in(&self.parts)?))
    }

    /// A finding about this level, as an error that shows its source line.
    pub(crate) fn error(&self, problem: Problem) -> LevelError {
        LevelError::of_problem(&self.source, problem)
    }

    /// Shows a finding about this level as its errors are shown, with the source line marked.
    pub(crate) fn render(&self, problem: &Problem, severity: Severity, colour: bool) -> String {
        problem.render(&self.source, severity, colour)
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
            && self.time_limit == other.time_limit
            && self.stars == other.stars
            && self.hints == other.hints
            && self.teach == other.teach
            && self.first_move == other.first_move
            && self.setup == other.setup
    }
}
