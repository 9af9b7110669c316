//! Finds level files, and reads one without trusting it to end.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{LevelError, limits};

/// The bytes of a level file. Of one past the size limit, only enough for the reader to refuse it.
pub(crate) fn content_of(file: &Path) -> Result<Vec<u8>, LevelError> {
    let unreadable = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => {
            LevelError::of_file(file, "there is no such file", "check its name and its folder")
        }
        _ => {
            let cause = format!("the file cannot be read: {error}");
            LevelError::of_file(file, cause, "check its path and its permissions")
        }
    };
    let metadata = fs::metadata(file).map_err(unreadable)?;
    if metadata.is_dir() {
        fs::read_dir(file).map_err(unreadable)?;
        return Err(LevelError::of_file(file, "this is a folder", "name a `.ron` file in it"));
    }
    // Merely to open a pipe can wait for ever.
    if !metadata.is_file() {
        let cause = "this is a device or a pipe, not a file";
        return Err(LevelError::of_file(file, cause, "save the level in a `.ron` file"));
    }
    let mut content = Vec::new();
    let most = limits::FILE_BYTES as u64 + 1;
    File::open(file)
        .and_then(|file| file.take(most).read_to_end(&mut content))
        .map_err(unreadable)?;
    Ok(content)
}

/// The `.ron` files (in any letter case) in and below `folder`, in natural order of their paths.
///
/// Hidden names are left out: editors and file managers keep their own files under them. A folder
/// below that cannot be read is listed as if it were a level, so that it fails on its own.
pub(crate) fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    gather(folder, &mut HashSet::new(), &mut files)?;
    Ok(files)
}

fn gather(folder: &Path, seen: &mut HashSet<PathBuf>, files: &mut Vec<PathBuf>) -> io::Result<()> {
    // Links can lead in a circle.
    if !seen.insert(folder.canonicalize()?) {
        return Ok(());
    }
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name()));
    let mut names = names.collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    names.sort_by_cached_key(|name| (natural(Path::new(name)), name.clone()));
    for path in names.into_iter().map(|name| folder.join(name)) {
        let listed = match path.is_dir() {
            true => gather(&path, seen, files).is_err(),
            false => path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron")),
        };
        files.extend(listed.then_some(path));
    }
    Ok(())
}

/// A key that sorts `2` before `10`, and takes no notice of letter case.
pub(crate) fn natural(name: &Path) -> Vec<u8> {
    let stem = name.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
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
