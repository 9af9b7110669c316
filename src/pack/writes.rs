//! Writing a pack's files so that it can be undone, and finding names for new ones.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::level::{LevelError, content_of};
use crate::storage::{write_file, write_file_and_folders};

/// Files that were written as one step.
#[derive(Default)]
pub(crate) struct Writes(Vec<Write>);

struct Write {
    file: PathBuf,
    /// Nothing for a new file.
    before: Option<Vec<u8>>,
    after: Vec<u8>,
}

impl Writes {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn write(&mut self, file: &Path, after: Vec<u8>) -> Result<(), LevelError> {
        let before = file.exists().then(|| content_of(file)).transpose()?;
        if before.as_ref() != Some(&after) {
            write_file_and_folders(file, &after).map_err(|error| unwritten(file, &error))?;
            self.0.push(Write { file: file.into(), before, after });
        }
        Ok(())
    }

    /// Puts the files back as they were. One that has been changed since is left as it is.
    pub(crate) fn undo(self) -> Result<(), LevelError> {
        let undo = |Write { file, before, after }| {
            if content_of(&file)? != after {
                let cause = "the file has been changed since, so it stays as it is";
                return Err(LevelError::of_file(&file, cause, "change it back by hand"));
            }
            let undone = match before {
                Some(before) => write_file(&file, &before),
                None => fs::remove_file(&file),
            };
            undone.map_err(|error| unwritten(&file, &error))
        };
        Vec::from_iter(self.0.into_iter().rev().map(undo)).into_iter().collect()
    }
}

pub(super) fn unwritten(file: &Path, error: &io::Error) -> LevelError {
    let cause = format!("the file cannot be written: {error}");
    LevelError::of_file(file, cause, "check its folder, its permissions and the room on the disk")
}

/// A path in `folder` that nothing has yet. It keeps only the letters and digits of `name`, and
/// ends in a number, so that no name can mean a path or a device.
pub(super) fn free_path(folder: &Path, name: &str, ending: &str) -> PathBuf {
    let name = String::from_iter(name.to_lowercase().chars().take(40));
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    let stem = String::from_iter(words.flat_map(|word| [word, "-"]));
    let mut paths = (1..=u32::MAX).map(|number| folder.join(format!("{stem}{number}.{ending}")));
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}
