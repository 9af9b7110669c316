//! What all stored files share: RON, a format number, a size limit, and errors that say where.

use std::path::{Path, PathBuf};

use ron::error::Position;
use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::level::{printable, printable_path};

/// Any change to what is stored or to the level format raises this, so that older releases leave the files alone.
const FORMAT: u64 = 1;
pub(super) const FILE_BYTES: usize = 16 << 20;
/// A cause may quote the file, which could be all one word.
const CAUSE_CHARACTERS: usize = 300;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File<T> {
    format: u64,
    data: T,
}

/// Why a stored file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {fault}", printable_path(file))]
pub(crate) struct FileError {
    file: PathBuf,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("the file cannot be read: {0}")]
    Unreadable(String),
    #[error("the file is in `format` {0}, and this release reads up to {FORMAT}; upgrade Duilian")]
    Newer(u64),
    #[error("{0}")]
    Damaged(String),
}

impl Fault {
    pub(super) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(printable(&cause.to_string()).chars().take(CAUSE_CHARACTERS).collect())
    }

    pub(super) fn of(self, file: &Path) -> FileError {
        FileError { file: file.to_owned(), fault: self }
    }
}

/// A value that has a file of its own.
pub(crate) trait Stored: Clone {
    /// The text of its file, unless that would be past a limit.
    fn encode(&self) -> Option<String>;

    fn decode(content: &[u8]) -> Result<Self, Fault>;

    /// What to write in place of `stored`, which another copy of the game may have saved.
    fn over(&self, _stored: &Self) -> Self {
        self.clone()
    }
}

fn options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_NEWTYPES)
}

pub(super) fn encode(data: &impl Serialize) -> Option<String> {
    let layout = PrettyConfig::new().new_line("\n").compact_arrays(true).escape_strings(false);
    let text = options().to_string_pretty(&File { format: FORMAT, data }, layout).ok()? + "\n";
    (text.len() <= FILE_BYTES).then_some(text)
}

pub(super) fn decode<T: DeserializeOwned>(content: &[u8]) -> Result<T, Fault> {
    // Some editors add a byte-order mark.
    let content = content.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(content);
    if let Some(newer) = stated_format(content).filter(|&format| format > FORMAT) {
        return Err(Fault::Newer(newer));
    } else if content.len() > FILE_BYTES {
        return Err(Fault::damaged("the file is larger than 16 MiB, the limit for a stored file"));
    }
    let file: File<T> = options().from_bytes(content).map_err(|error| {
        let Position { line, col } = error.span.start;
        Fault::damaged(format_args!("line {line}, column {col}: {}", error.code))
    })?;
    match file.format {
        FORMAT => Ok(file.data),
        0 => Err(Fault::damaged("there is no `format` 0")),
        newer => Err(Fault::Newer(newer)),
    }
}

/// The number in the first field. It is found without parsing, since a newer file may hold anything.
fn stated_format(content: &[u8]) -> Option<u64> {
    let (_, rest) = content.utf8_chunks().next()?.valid().split_once("format:")?;
    rest.trim_start().split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
}
