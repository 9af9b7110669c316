//! Zips, read into memory within limits, and written.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::path::Path;
use std::sync::Arc;

use zip::read::ZipFileEntry;
use zip::result::{ZipError, ZipResult};
use zip::write::SimpleFileOptions;
use zip::{DateTime, SUPPORTED_COMPRESSION_METHODS, ZipArchive, ZipWriter};

use super::files::{Files, leads_out, path_parts};
use super::limits::{MOST_BYTES, MOST_ENTRIES, too_large};
use super::zip_names::{Reading, names};
use crate::level::{LevelError, is_hidden, is_ron, quoted};
use crate::picture::{self, SIGNATURE_BYTES};
use crate::storage::Storage;

/// The most bytes of an entry's path.
const LONGEST_NAME: usize = 1024;
const ZIP_AGAIN: &str =
    "make it with no password and the usual compression, or with `duilian export`";

/// The levels and pictures in the zip that `path` names and `content` holds.
pub(super) fn read(
    storage: &Arc<dyn Storage>,
    path: &Path,
    content: &[u8],
    reading: Reading,
) -> Result<Files, LevelError> {
    let refuse = |cause: String, fix| LevelError::of_file(path, cause, fix);
    let unreadable = |error| match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            refuse(format!("the zip cannot be read: {error}"), ZIP_AGAIN)
        }
        _ => refuse(format!("this is no whole zip: {error}"), "download it or make it again"),
    };
    if content.len() > MOST_BYTES {
        return Err(too_large(path));
    }
    let mut zip = ZipArchive::new(Cursor::new(content)).map_err(unreadable)?;
    if zip.len() > MOST_ENTRIES {
        let cause = format!("the zip holds more than {MOST_ENTRIES} files, the limit for a pack");
        return Err(refuse(cause, "zip only the pack, as `duilian export` does"));
    }
    let mut files = BTreeMap::new();
    let mut room = MOST_BYTES;
    for (index, name) in names(&zip, reading).map_err(unreadable)?.into_iter().enumerate() {
        let entry = zip.by_index_data(index).map_err(unreadable)?;
        if let Some(fault) = fault_of_path(&name, &entry) {
            let cause = format!("the path {} in the zip {fault}", quoted(&name));
            return Err(refuse(cause, "zip the pack's folder itself"));
        }
        if !entry.is_file() || path_parts(&name).any(|part| is_hidden(part.as_ref())) {
            continue;
        }
        let file = path_parts(&name).fold(path.to_owned(), |path, part| path.join(part));
        let obstacle = why_unreadable(&entry);
        let mut start = Vec::new();
        if let Ok(content) = zip.by_index(index) {
            content.take(SIGNATURE_BYTES as u64).read_to_end(&mut start).ok();
        }
        if !is_ron(&file) && !picture::is_meant(&file, &start) {
            continue;
        }
        if let Some(obstacle) = obstacle {
            return Err(refuse(format!("{} in the zip {obstacle}", quoted(&name)), ZIP_AGAIN));
        }
        // The size that an entry states is not relied on.
        let mut content = Vec::new();
        let mut limited = zip.by_index(index).map_err(unreadable)?.take(room as u64 + 1);
        limited.read_to_end(&mut content).map_err(|error| unreadable(error.into()))?;
        room = room.checked_sub(content.len()).ok_or_else(|| too_large(path))?;
        files.insert(file, content);
    }
    let mut files = Files::in_memory(storage, path, files);
    files.is_export = zip.comment() == comment(zip.len()).as_bytes();
    Ok(files)
}

/// What is wrong with the path of an entry, whose text is `name`, if anything is.
fn fault_of_path(name: &str, entry: &ZipFileEntry) -> Option<&'static str> {
    if leads_out(name) {
        Some("leads out of it")
    } else if entry.name_raw().len() > LONGEST_NAME {
        Some("is too long")
    } else {
        None
    }
}

/// Marks a zip as one that this program wrote, and to which nobody has added since.
fn comment(entries: usize) -> String {
    format!("A pack for Duilian, in {entries} files")
}

/// Why an entry cannot be read even if it is undamaged: a password, or an unknown compression.
fn why_unreadable(entry: &ZipFileEntry) -> Option<String> {
    let method = entry.compression();
    if entry.encrypted() {
        Some("is protected by a password".into())
    } else if SUPPORTED_COMPRESSION_METHODS.contains(&method) {
        None
    } else {
        Some(format!("uses the compression method {method}, which Duilian does not read"))
    }
}

/// Zips `files`. The same files always give the same bytes, which is how an export is known to be
/// unchanged.
pub(super) fn write<'a>(
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let files = Vec::from_iter(files);
    zip.set_comment(comment(files.len()))?;
    // The default is the present time, as soon as any crate turns on the feature `time` of `zip`.
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
    for (name, content) in files {
        zip.start_file(name, options)?;
        zip.write_all(content)?;
    }
    Ok(zip.finish()?.into_inner())
}
