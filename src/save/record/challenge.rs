//! A record as an opponent in a race.

use std::path::Path;

use super::{PlayDetails, Record};
use crate::level::Level;
use crate::save::{Origin, format};
use crate::storage::Storage;

/// What the name of a challenge's file begins with.
pub(in crate::save) const CHALLENGE: &str = "challenge-";

impl Record {
    pub(crate) fn into_challenge(self, origin: Origin) -> Self {
        Self { is_challenge: true, details: PlayDetails { origin, ..self.details }, ..self }
    }

    pub(crate) fn is_challenge(&self) -> bool {
        self.is_challenge
    }

    /// Whether the time of every move is known.
    pub(crate) fn has_times(&self) -> bool {
        self.times.iter().all(Option::is_some)
    }

    /// The same game, of a `level` that differs only in its clock, hints or shuffles.
    pub(crate) fn on_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Whether `file` is meant as a record and not as a level, however damaged it is.
    pub(crate) fn is_meant(storage: &dyn Storage, file: &Path) -> bool {
        let Ok(content) = format::read(storage, file) else { return false };
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let has_no_board = || !String::from_utf8_lossy(&content).contains("board");
        format::looks_stored(&content) || name.starts_with(CHALLENGE) && has_no_board()
    }
}
