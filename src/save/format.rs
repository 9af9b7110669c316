//! What all stored files share: RON, format numbers, a size limit, and errors that say where.

use std::io;
use std::path::{Path, PathBuf};

use ron::error::Position;
use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::level::{LevelError, printable, printable_path};
use crate::storage::Storage;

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
    #[error(
        "the file is in `format` {stated}, and this release reads up to {latest}; upgrade Duilian"
    )]
    Newer { stated: u64, latest: u64 },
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

/// The fault of something that holds a broken level.
impl From<LevelError> for Fault {
    fn from(error: LevelError) -> Self {
        let problem = &error.problems()[0];
        let line = problem.place.as_ref().map_or(1, |place| place.line);
        Self::damaged(format_args!("line {line} of `level`: {}", problem.cause))
    }
}

/// The `data` of one kind of file, in one of the formats that it has had.
///
/// Each kind counts its own. A change to what it stores raises its number, so that older releases
/// leave such files alone, and keeps the fields as they were in a type that is `Previous`.
pub(super) trait Format: DeserializeOwned {
    const NUMBER: u64;

    /// The format before, whose `Into` is the migration. Format 1 names itself.
    type Previous: Format + Into<Self>;
}

/// A value that has a file of its own.
pub(crate) trait Stored: Clone + PartialEq {
    /// The text of its file, unless that would be past a limit.
    fn encode(&self) -> Option<String>;

    fn decode(content: &[u8]) -> Result<Self, Fault>;

    /// What to write in place of `stored`, which another window may have saved, or `None` to leave
    /// the file alone. `base` is what this window last loaded or saved, so its changes are the
    /// difference from `base` to `self`.
    fn merged(&self, base: Option<&Self>, stored: Option<&Self>) -> Option<Self>;

    /// Whether the two differ in nothing that a player would miss.
    fn is_like(&self, other: &Self) -> bool {
        self == other
    }

    /// Whether to write this in place of `stored` would lose something that a player would miss.
    fn displaces(&self, _base: Option<&Self>, _stored: &Self) -> bool {
        false
    }
}

/// The bytes of a file. Of one past the size limit, only enough to refuse it, byte-order mark and all.
pub(super) fn read(storage: &dyn Storage, file: &Path) -> io::Result<Vec<u8>> {
    storage.read_at_most(file, FILE_BYTES + 4)
}

fn options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_NEWTYPES)
}

pub(super) fn encode<T: Format + Serialize>(data: &T) -> Option<String> {
    let layout = PrettyConfig::new().new_line("\n").compact_arrays(true).escape_strings(false);
    let text = options().to_string_pretty(&File { format: T::NUMBER, data }, layout).ok()? + "\n";
    (text.len() <= FILE_BYTES).then_some(text)
}

/// Reads a file of the format `T`, or of any before it.
pub(super) fn decode<T: Format>(content: &[u8]) -> Result<T, Fault> {
    // Some editors add a byte-order mark.
    let content = content.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(content);
    let stated = stated_format(content).unwrap_or(T::NUMBER);
    if stated > T::NUMBER {
        Err(Fault::Newer { stated, latest: T::NUMBER })
    } else if stated == 0 {
        Err(Fault::damaged("there is no `format` 0"))
    } else if content.len() > FILE_BYTES {
        Err(Fault::damaged("the file is larger than 16 MiB, the limit for a stored file"))
    } else {
        migrate(content, stated)
    }
}

/// Parses `content` as the format that it states, and takes it through each later one up to `T`.
fn migrate<T: Format>(content: &[u8], stated: u64) -> Result<T, Fault> {
    const { assert!(T::NUMBER == 1 || T::NUMBER == T::Previous::NUMBER + 1) };
    if stated < T::NUMBER {
        return migrate::<T::Previous>(content, stated).map(Into::into);
    }
    let file: File<T> = options().from_bytes(content).map_err(|error| {
        let Position { line, col } = error.span.start;
        Fault::damaged(format_args!("line {line}, column {col}: {}", error.code))
    })?;
    if file.format == stated {
        Ok(file.data)
    } else {
        Err(Fault::damaged("`format` must come first, as a plain number"))
    }
}

/// Whether `content` begins as a stored file does. A level begins with the word of its mode.
pub(super) fn looks_stored(content: &[u8]) -> bool {
    let text = String::from_utf8_lossy(content);
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let letters =
        code.flat_map(str::chars).filter(|&letter| !letter.is_whitespace() && letter != '\u{FEFF}');
    letters.take("(format:".len()).eq("(format:".chars()) || text.contains("dealt:")
}

/// The number in the first field. It is found without parsing, since a newer file may hold anything.
pub(super) fn stated_format(content: &[u8]) -> Option<u64> {
    let text = content.utf8_chunks().next()?.valid();
    let value =
        text.split("format").skip(1).find_map(|rest| rest.trim_start().strip_prefix(':'))?;
    value.trim_start().split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
}
