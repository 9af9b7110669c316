//! Making a backup.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::archive::{
    self, BackedUpFile, BackupError, ENDING, Files, MOST_BYTES, MOST_FILES, PATH_SIGNS,
};
use super::files::numbered;
use super::profile::Profile;
use super::section::Section;
use crate::level::{is_hidden, name_as_text, printable_path};
use crate::save::{Home, Store, Stored, UnsavedLevel, is_spare_or_damaged};
use crate::storage::Storage;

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
    let mut gathered = Gathered { storage, files: Files::new(), room: MOST_BYTES };
    gathered.add_value(Profile::PROGRESS, &profile.progress)?;
    gathered.add_value(Profile::RECORDS, &profile.records)?;
    gathered.add_value(Profile::SETTINGS, &profile.settings)?;
    for section in Section::ALL {
        let folder = section.folder(home);
        if storage.is_folder(&folder) {
            gathered.add_folder(section, &folder, section.name(), &mut Vec::new())?;
        }
    }
    for draft in loaded.drafts {
        gathered.add_draft(draft)?;
    }

    let usual = home.backups().join(stem).with_added_extension(ENDING);
    let file = numbered(&usual).find(|file| !storage.is_taken(file)).unwrap_or(usual);
    storage.write(&file, &archive::write(&gathered.files)?)?;
    Ok(file)
}

struct Gathered<'a> {
    storage: &'a dyn Storage,
    files: Files,
    /// The bytes that more files may have.
    room: usize,
}

impl Gathered<'_> {
    fn add_value(&mut self, name: &str, value: &impl Stored) -> Result<(), BackupError> {
        let content = value.encode().ok_or(BackupError::TooLarge)?.into_bytes();
        self.add(name, BackedUpFile { content, modified: None })
    }

    /// The file that a draft is of may be anywhere on this machine, so it travels as a level.
    fn add_draft(&mut self, draft: UnsavedLevel) -> Result<(), BackupError> {
        let stem = portable(Path::new(&draft.file).file_stem().unwrap_or_default().as_ref());
        let name = format!("{}/unsaved-{stem}.ron", Section::Levels.name());
        self.add(&name, BackedUpFile { content: draft.text.into_bytes(), modified: None })
    }

    /// `above` holds the resolved folders that lead to this one, so that no link is followed round
    /// and round.
    fn add_folder(
        &mut self,
        section: Section,
        folder: &Path,
        name: &str,
        above: &mut Vec<PathBuf>,
    ) -> Result<(), BackupError> {
        let resolved = self.storage.resolve(folder).map_err(naming(folder))?;
        if above.contains(&resolved) {
            return Ok(());
        }
        above.push(resolved);
        for path in self.storage.list(folder).map_err(naming(folder))? {
            let own_name = path.file_name().unwrap_or_default();
            if is_hidden(own_name) || section.has_spares() && is_spare_or_damaged(&path) {
                continue;
            }
            let name = format!("{name}/{}", portable(own_name.as_ref()));
            if self.storage.is_folder(&path) {
                self.add_folder(section, &path, &name, above)?;
            } else if self.storage.is_file(&path) {
                self.add_file(&path, &name)?;
            }
        }
        above.pop();
        Ok(())
    }

    fn add_file(&mut self, file: &Path, name: &str) -> Result<(), BackupError> {
        match self.storage.read_at_most(file, self.room + 1) {
            Ok(content) => {
                self.add(name, BackedUpFile { content, modified: self.storage.modified(file) })
            }
            // Another window has just finished this game.
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            Err(error) => Err(naming(file)(error).into()),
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

fn portable(name: &Path) -> String {
    name_as_text(name.as_os_str()).replace(PATH_SIGNS, "-")
}

fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", printable_path(path)))
}
