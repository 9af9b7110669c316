//! Finds level files, and reads one without trusting it to end.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{Level, LevelError, limits, name_as_text};
use crate::platform::Disk;
use crate::storage::Storage;

/// The file that makes a folder of levels a pack.
pub(crate) const PACK_FILE: &str = "pack.ron";

impl Level {
    /// Reads a level file of this storage.
    pub(crate) fn read(storage: &dyn Storage, file: &Path) -> Result<Self, LevelError> {
        Self::parse(file, read_content(storage, file)?)
    }
}

/// The bytes of a level file. Of one past the size limit, only enough for the reader to refuse it.
pub(crate) fn read_content(storage: &dyn Storage, file: &Path) -> Result<Vec<u8>, LevelError> {
    storage.read_at_most(file, limits::FILE_BYTES + 1).map_err(|error| {
        let (cause, fix) = match error.kind() {
            ErrorKind::NotFound => {
                ("there is no such file".into(), "check its name and its folder")
            }
            ErrorKind::IsADirectory => (error.to_string(), "name a `.ron` file in it"),
            ErrorKind::Unsupported => (error.to_string(), "save the level in a `.ron` file"),
            _ => {
                (format!("the file cannot be read: {error}"), "check its path and its permissions")
            }
        };
        LevelError::of_file(file, cause, fix)
    })
}

/// Whether `file` is named as the one that describes a pack, in any letter case.
pub(crate) fn describes_pack(file: &Path) -> bool {
    file.file_name().is_some_and(|name| name.eq_ignore_ascii_case(PACK_FILE))
}

/// Those of [`list_ron_files`] that describe no pack.
pub(crate) fn list_levels(storage: &dyn Storage, folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = list_ron_files(storage, folder)?;
    files.retain(|file| !describes_pack(file));
    Ok(files)
}

/// The `.ron` files (in any letter case) in and below `folder`, in natural order of their paths.
///
/// Hidden names are left out: editors and file managers keep their own files under them. A folder
/// below that cannot be read is listed as if it were a level, so that it fails on its own.
pub(crate) fn list_ron_files(storage: &dyn Storage, folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    add_ron_files(storage, folder, &mut Vec::new(), &mut files)?;
    Ok(files)
}

/// `above` holds the resolved folders that lead to this one, so that a link to any of them is not
/// followed round and round.
fn add_ron_files(
    storage: &dyn Storage,
    folder: &Path,
    above: &mut Vec<PathBuf>,
    files: &mut Vec<PathBuf>,
) -> io::Result<()> {
    let mut paths = storage.list(folder)?;
    let resolved = storage.resolve(folder).unwrap_or_else(|_| folder.to_owned());
    if above.contains(&resolved) {
        return Ok(());
    }
    let name = |path: &Path| path.file_name().unwrap_or_default().to_owned();
    paths.retain(|path| !name(path).as_encoded_bytes().starts_with(b"."));
    paths.sort_by_cached_key(|path| (natural(path), name(path)));
    above.push(resolved);
    for path in paths {
        if storage.is_folder(&path) {
            if add_ron_files(storage, &path, above, files).is_err() {
                files.push(path);
            }
        } else if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron")) {
            files.push(path);
        }
    }
    above.pop();
    Ok(())
}

/// [`read_content`] on the disk.
pub(crate) fn content_of(file: &Path) -> Result<Vec<u8>, LevelError> {
    read_content(&Disk, file)
}

/// [`list_levels`] on the disk.
pub(crate) fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    list_levels(&Disk, folder)
}

/// [`list_ron_files`] on the disk.
pub(crate) fn ron_files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    list_ron_files(&Disk, folder)
}

/// Editors and file managers keep their own files under such names.
pub(crate) fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

/// Sorts by [`natural`], folder by folder.
pub(crate) fn sort_naturally(paths: &mut [PathBuf]) {
    let key = |name: &OsStr| (natural(name.as_ref()), name.to_owned());
    paths.sort_by_cached_key(|path| Vec::from_iter(path.iter().map(key)));
}

/// A key that sorts `2` before `10`, and takes no notice of letter case.
pub(crate) fn natural(name: &Path) -> Vec<u8> {
    let stem = name_as_text(name.file_stem().unwrap_or_default()).to_lowercase();
    let mut key = Vec::new();
    for run in stem.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            key.extend([b'0', u8::try_from(digits.len()).unwrap_or(u8::MAX)]);
            key.extend(digits);
        } else {
            key.extend(run);
        }
    }
    key
}
