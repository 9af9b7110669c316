//! Reading, replacing and moving files so that no kill or power cut leaves half of one.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::format::FILE_BYTES;
use crate::level::read_at_most;
use crate::storage::{UNFINISHED, link_target, sync_folder_of, write_by_way_of};

const LOCK: &str = ".lock";
/// Another copy of the game that was suspended while it saved must not hang this one.
const LOCK_TRIES: u32 = 1_000;
const BETWEEN_TRIES: Duration = Duration::from_millis(3);

/// The bytes of a file. Of one past the size limit, only enough to refuse it, byte-order mark and all.
pub(super) fn read(file: &Path) -> io::Result<Vec<u8>> {
    read_at_most(FILE_BYTES + 4, file)
}

/// A folder that no other copy of the game changes until this is dropped, or the process ends.
pub(super) struct FolderLock<'a> {
    folder: &'a Path,
    _lock: File,
}

impl<'a> FolderLock<'a> {
    pub(super) fn existing(folder: &'a Path) -> io::Result<Self> {
        let lock =
            File::options().write(true).create(true).truncate(false).open(folder.join(LOCK))?;
        for _ in 0..LOCK_TRIES {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(BETWEEN_TRIES),
                // On a file system with no locks, saving without one is better than not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Self { folder, _lock: lock }),
            }
        }
        Err(io::Error::other("another copy of the game holds the lock"))
    }

    pub(super) fn made(folder: &'a Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        Self::existing(folder)
    }

    /// Gives `file` this content, or leaves it as it was. A symbolic link stays one.
    pub(super) fn replace(&self, file: &Path, content: &[u8]) -> io::Result<()> {
        let file = &link_target(file);
        // Only the holder of the lock writes, so one unfinished file will do for the whole folder.
        write_by_way_of(&file.with_file_name(UNFINISHED), file, content)
    }

    pub(super) fn remove(&self, file: &Path) -> io::Result<()> {
        match fs::remove_file(file) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => sync_folder_of(file),
        }
        Ok(())
    }

    /// Moves `file` to a name that nothing is ever written to, and gives that name.
    pub(super) fn set_aside(&self, file: &Path) -> io::Result<PathBuf> {
        let file = link_target(file);
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let aside = unused(file.parent().unwrap_or(self.folder), &format!("{stem}.damaged"));
        fs::rename(&file, &aside).map(|()| aside)
    }

    /// Writes a file that replaces none, and gives its path.
    pub(super) fn create(&self, stem: &str, content: &[u8]) -> io::Result<PathBuf> {
        let file = unused(self.folder, stem);
        self.replace(&file, content).map(|()| file)
    }
}

/// `stem.ron`, or where that is taken `stem-2.ron`, and so on.
fn unused(folder: &Path, stem: &str) -> PathBuf {
    let (mut path, mut number) = (folder.join(format!("{stem}.ron")), 1u64);
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = folder.join(format!("{stem}-{number}.ron"));
    }
    path
}
