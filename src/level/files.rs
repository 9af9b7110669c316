//! Finds level files, and reads one without trusting it to end.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{Draft, LevelError, limits, name_as_text};

/// The file that makes a folder of levels a pack.
pub(crate) const PACK_FILE: &str = "pack.ron";

/// The bytes of a level file. Of one past the size limit, only enough for the reader to refuse it.
pub(crate) fn content_of(file: &Path) -> Result<Vec<u8>, LevelError> {
    read_at_most(limits::FILE_BYTES + 1, file).map_err(|error| {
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

/// The first `bytes` of a plain file.
pub(crate) fn read_at_most(bytes: usize, file: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(file)?;
    if metadata.is_dir() {
        // For one that `files_in` could not list, the reason why is of more use.
        fs::read_dir(file)?;
        return Err(io::Error::new(ErrorKind::IsADirectory, "this is a folder"));
    }
    // Merely to open a pipe can wait for ever.
    if !metadata.is_file() {
        let cause = "this is a device or a pipe, not a file";
        return Err(io::Error::new(ErrorKind::Unsupported, cause));
    }
    let mut content = Vec::new();
    File::open(file)?.take(bytes as u64).read_to_end(&mut content)?;
    Ok(content)
}

/// Whether `file` describes a pack. A level may have that name too, so it is read with `content`.
pub(crate) fn is_pack_file(
    file: &Path,
    content: impl FnOnce(&Path) -> Result<Vec<u8>, LevelError>,
) -> bool {
    file.file_name().is_some_and(|name| name.eq_ignore_ascii_case(PACK_FILE))
        && content(file).is_ok_and(|content| Draft::parse(file, &content).is_err())
}

/// Those of [`ron_files_in`] that describe no pack.
pub(crate) fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(ron_files_in(folder)?.into_iter().filter(|file| !is_pack_file(file, content_of)).collect())
}

/// The `.ron` files (in any letter case) in and below `folder`, in natural order of their paths.
///
/// Hidden names are left out: editors and file managers keep their own files under them. A folder
/// below that cannot be read is listed as if it were a level, so that it fails on its own.
pub(crate) fn ron_files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?;
    let is_shown = |path: &Path| {
        path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
    };
    let is_level = |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ron"));
    let listed = |found: walkdir::Result<DirEntry>| match found {
        Ok(entry) => Some(entry.into_path()).filter(|path| is_level(path) && !path.is_dir()),
        Err(error) => {
            let path = error.path().filter(|path| path.is_dir() || is_level(path))?;
            (is_shown(path) && error.loop_ancestor().is_none()).then(|| path.to_owned())
        }
    };
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true);
    let walk = walk.sort_by_key(|entry| (natural(entry.path()), entry.file_name().to_owned()));
    Ok(walk.into_iter().filter_entry(|entry| is_shown(entry.path())).filter_map(listed).collect())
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
