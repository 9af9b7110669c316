//! A backup as a zip, read into memory within limits, and written.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Write};
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::SystemTime;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::level::{Encoding, has_ending, is_hidden, printable, quoted};
use crate::pack::{leads_out, path_parts};
use crate::save::Fault;
use crate::storage::Storage;

/// The ending of a backup's name. With `.zip`, some browsers would unpack it as they download it.
pub(super) const ENDING: &str = "duilian";
/// The first file in the zip.
const MANIFEST: &str = "duilian-backup.json";
const FORMAT: u64 = 1;

/// The limit for the zip itself, and for the files in it together.
pub(super) const MOST_BYTES: usize = 128 << 20;
pub(super) const MOST_FILES: usize = 50_000;

/// Why a backup cannot be made or read.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BackupError {
    #[error("this is no whole backup, and may have been cut short; send it or make it again")]
    NoZip,
    #[error("this zip is no backup, since {MANIFEST} is missing from it")]
    OtherZip,
    #[error("the backup is damaged ({0}); make it again")]
    Damaged(String),
    #[error("it was made by a newer Duilian; upgrade to restore it")]
    Newer,
    #[error("a backup holds at most {} MiB, in {MOST_FILES} files", MOST_BYTES >> 20)]
    TooLarge,
    #[error(transparent)]
    Storage(#[from] io::Error),
}

impl From<ZipError> for BackupError {
    fn from(error: ZipError) -> Self {
        Self::Damaged(printable(&error.to_string()))
    }
}

impl BackupError {
    /// The error of a backup whose file `name` has this fault.
    pub(super) fn of_file(name: &str, fault: &Fault) -> Self {
        match fault {
            Fault::Newer { .. } => Self::Newer,
            Fault::Damaged(_) | Fault::Unreadable(_) => Self::Damaged(format!("{name}: {fault}")),
        }
    }
}

pub(super) struct BackedUpFile {
    pub(super) content: Vec<u8>,
    pub(super) modified: Option<SystemTime>,
}

/// The files of a backup, by their paths in the zip. Those have `/` between their parts.
pub(super) type Files = BTreeMap<String, BackedUpFile>;

#[derive(Serialize, Deserialize)]
struct Manifest {
    format: u64,
    /// Each file's date, in milliseconds since 1970. A zip's own dates are too coarse to sort by.
    #[serde(default)]
    modified: BTreeMap<String, u64>,
}

/// Whether `file` is meant as a backup, by its name or by how it begins.
pub(crate) fn is_backup(storage: &dyn Storage, file: &Path) -> bool {
    /// The bytes of a zip that come before the name of its first file.
    const BEFORE_FIRST_NAME: usize = 30;
    let start = storage.read_at_most(file, BEFORE_FIRST_NAME + MANIFEST.len());
    start.is_ok_and(|start| start.ends_with(MANIFEST.as_bytes()) || has_ending(file, ENDING))
}

pub(super) fn write(files: &Files) -> Result<Vec<u8>, BackupError> {
    let milliseconds = |file: &BackedUpFile| {
        let since_1970 = file.modified?.duration_since(SystemTime::UNIX_EPOCH).ok()?;
        u64::try_from(since_1970.as_millis()).ok()
    };
    let dates = files.iter().filter_map(|(name, file)| Some((name.clone(), milliseconds(file)?)));
    let manifest = Manifest { format: FORMAT, modified: dates.collect() };
    let manifest = serde_json::to_vec(&manifest).map_err(io::Error::from)?;

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut unpacked = 0;
    let contents = files.iter().map(|(name, file)| (name.as_str(), &file.content));
    for (name, content) in [(MANIFEST, &manifest)].into_iter().chain(contents) {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(content)?;
        unpacked += content.len();
    }
    let packed = zip.finish()?.into_inner();
    if unpacked.max(packed.len()) > MOST_BYTES {
        return Err(BackupError::TooLarge);
    }
    Ok(packed)
}

pub(super) fn read(packed: &[u8]) -> Result<Files, BackupError> {
    let mut contents = from_manifest_folder(unzip(packed)?);
    let manifest = contents.remove(MANIFEST).ok_or(BackupError::OtherZip)?;
    let manifest: Manifest = serde_json::from_slice(&manifest)
        .map_err(|_| BackupError::Damaged(format!("{MANIFEST} cannot be read")))?;
    if manifest.format > FORMAT {
        return Err(BackupError::Newer);
    }
    let dated = |(name, content)| {
        let since_1970 = manifest.modified.get(&name).copied().map(Duration::from_millis);
        let modified = since_1970.and_then(|since| SystemTime::UNIX_EPOCH.checked_add(since));
        (name, BackedUpFile { content, modified })
    };
    Ok(contents.into_iter().map(dated).collect())
}

/// The content of each file in a zip, by its path.
type Contents = BTreeMap<String, Vec<u8>>;

/// Makes each path start beside the manifest. A backup that was unpacked and zipped again often has
/// a further folder round everything.
fn from_manifest_folder(contents: Contents) -> Contents {
    let folders = contents.keys().filter_map(|name| name.strip_suffix(MANIFEST));
    let top = folders.min_by_key(|folder| folder.len()).unwrap_or_default().to_owned();
    let within_top =
        |(name, content): (String, _)| Some((name.strip_prefix(&top)?.to_owned(), content));
    contents.into_iter().filter_map(within_top).collect()
}

fn unzip(packed: &[u8]) -> Result<Contents, BackupError> {
    if packed.len() > MOST_BYTES {
        return Err(BackupError::TooLarge);
    }
    let mut zip = ZipArchive::new(Cursor::new(packed)).map_err(|_| BackupError::NoZip)?;
    // The manifest is not counted.
    if zip.len() > MOST_FILES + 1 {
        return Err(BackupError::TooLarge);
    }
    let mut contents = BTreeMap::new();
    let mut room = MOST_BYTES;
    for index in 0..zip.len() {
        let entry = zip.by_index(index)?;
        let name = Encoding::decode(entry.name_raw()).text;
        let parts = Vec::from_iter(path_parts(&name));
        // These files are written to the disk, where Windows would take `C:a` for a file on that drive.
        if leads_out(&name) || name.contains(':') {
            return Err(BackupError::Damaged(format!("it has the path {}", quoted(&name))));
        }
        if !entry.is_file() || parts.iter().any(|part| is_hidden(part.as_ref())) {
            continue;
        }
        // The size that an entry states is not relied on.
        let mut content = Vec::new();
        let read = entry.take(room as u64 + 1).read_to_end(&mut content);
        read.map_err(|error| BackupError::Damaged(error.to_string()))?;
        room = room.checked_sub(content.len()).ok_or(BackupError::TooLarge)?;
        contents.insert(parts.join("/"), content);
    }
    Ok(contents)
}
