//! Making a backup.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::archive::{self, BackedUpFile, BackupError, ENDING, Files, MOST_BYTES, MOST_FILES};
use super::profile::Profile;
use super::section::Section;
use crate::level::{files_below, name_as_text, printable_path};
use crate::save::{Home, Store, Stored, UnsavedLevel, is_spare_or_damaged};
use crate::storage::{Storage, numbered};

/// Writes a new file whose name begins with `stem`, and gives its path. This waits for the storage.
///
/// `profile` is this window's. What other windows have stored since it was loaded is added.
pub(crate) fn back_up(
    home: &Home,
    store: &Store,
    profile: &Profile,
    stem: &str,
) -> Result<PathBuf, BackupError> {
    store.flush();
    let (_, loaded) = Store::open(home);
    let profile = profile.joined(&Profile::of(&loaded));

    let storage = home.storage().as_ref();
    let mut backup = BackupContent { storage, files: Files::new(), room: MOST_BYTES };
    backup.add_value(Profile::PROGRESS, &profile.progress)?;
    backup.add_value(Profile::RECORDS, &profile.records)?;
    backup.add_value(Profile::SETTINGS, &profile.settings)?;
    for section in Section::ALL {
        let folder = section.folder(home);
        if storage.is_folder(&folder) {
            backup.add_section(section, &folder)?;
        }
    }
    for draft in loaded.drafts {
        backup.add_draft(draft)?;
    }

    let usual = home.backups().join(stem).with_added_extension(ENDING);
    let file = numbered(&usual).find(|file| !storage.is_taken(file)).unwrap_or(usual);
    storage.write(&file, &archive::write(&backup.files)?)?;
    Ok(file)
}

/// The files of a backup while they are gathered.
struct BackupContent<'a> {
    storage: &'a dyn Storage,
    files: Files,
    /// How many more bytes fit within the limit.
    room: usize,
}

impl BackupContent<'_> {
    fn add_value(&mut self, name: &str, value: &impl Stored) -> Result<(), BackupError> {
        let content = value.encode().ok_or(BackupError::TooLarge)?.into_bytes();
        self.add(name, BackedUpFile { content, modified: None })
    }

    /// A draft belongs to a file that the other machine lacks, so it is backed up as a level.
    fn add_draft(&mut self, draft: UnsavedLevel) -> Result<(), BackupError> {
        let stem = portable(Path::new(&draft.file).file_stem().unwrap_or_default());
        let name = format!("{}/unsaved-{stem}.ron", Section::Levels.name());
        self.add(&name, BackedUpFile { content: draft.text.into_bytes(), modified: None })
    }

    fn add_section(&mut self, section: Section, folder: &Path) -> Result<(), BackupError> {
        let found = files_below(self.storage, folder).map_err(|error| naming(folder, &error))?;
        for file in found {
            let file = file.map_err(|unreadable| naming(&unreadable.folder, &unreadable.error))?;
            let is_second_copy = section.has_spares() && is_spare_or_damaged(&file);
            if is_second_copy || !self.storage.is_file(&file) {
                continue;
            }
            let within = file.strip_prefix(folder).unwrap_or(&file);
            let name = Vec::from_iter(within.iter().map(portable)).join("/");
            self.add_file(&file, &format!("{}/{name}", section.name()))?;
        }
        Ok(())
    }

    fn add_file(&mut self, file: &Path, name: &str) -> Result<(), BackupError> {
        match self.storage.read_at_most(file, self.room + 1) {
            Ok(content) => {
                self.add(name, BackedUpFile { content, modified: self.storage.modified(file) })
            }
            // Another window has just finished this game.
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            Err(error) => Err(naming(file, &error).into()),
        }
    }

    fn add(&mut self, name: &str, file: BackedUpFile) -> Result<(), BackupError> {
        self.room = self.room.checked_sub(file.content.len()).ok_or(BackupError::TooLarge)?;
        // Windows would have put its own separator between the parts.
        let mut names =
            numbered(name.as_ref()).map(|path| path.to_string_lossy().replace('\\', "/"));
        let name = names.find(|name| !self.files.contains_key(name)).unwrap_or_default();
        self.files.insert(name, file);
        if self.files.len() > MOST_FILES { Err(BackupError::TooLarge) } else { Ok(()) }
    }
}

/// A name that every system can restore.
fn portable(name: &OsStr) -> String {
    name_as_text(name).replace(['\\', ':'], "-")
}

/// `error`, with the path that it is about at the start of its message.
fn naming(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", printable_path(path)))
}
