//! Keeps two copies of the game from changing one folder at once.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Duration;
use std::{io, thread};

use super::write::{UNFINISHED, link_target, write_by_way_of};
use crate::storage::FolderLock;

const LOCK: &str = ".lock";
/// Another copy of the game that was suspended while it saved must not hang this one.
const LOCK_TRIES: u32 = 1_000;
const BETWEEN_TRIES: Duration = Duration::from_millis(3);

pub(super) struct LockFile {
    /// The system releases the lock when this is closed.
    _file: File,
}

impl LockFile {
    pub(super) fn take(folder: &Path) -> io::Result<Self> {
        let file =
            File::options().write(true).create(true).truncate(false).open(folder.join(LOCK))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(BETWEEN_TRIES),
                // On a file system with no locks, saving without one is better than not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Self { _file: file }),
            }
        }
        Err(io::Error::other("another copy of the game holds the lock"))
    }
}

impl FolderLock for LockFile {
    fn write(&self, file: &Path, content: &[u8]) -> io::Result<()> {
        let file = link_target(file);
        write_by_way_of(&file.with_file_name(UNFINISHED), &file, content)
    }
}
