//! The file system as a [`Storage`].

mod lock;
mod write;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use web_time::SystemTime;

#[cfg(test)]
pub(crate) use write::UNFINISHED;
pub(crate) use write::write_new_file;

use crate::storage::{EntryKind, FolderLock, Metadata, Storage, folder_is_no_file};
use lock::LockFile;

/// The machine's own files. No kill or power cut leaves half of one, a read-only file is never
/// replaced, and a symbolic link stays one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Disk;

impl Disk {
    /// The disk, for a value that remembers its storage.
    pub(crate) fn shared() -> Arc<dyn Storage> {
        Arc::new(Self)
    }
}

impl Storage for Disk {
    fn read_at_most(&self, file: &Path, bytes: usize) -> io::Result<Vec<u8>> {
        let metadata = fs::metadata(file)?;
        if metadata.is_dir() {
            // For a folder that cannot even be listed, the reason why is of more use.
            fs::read_dir(file)?;
            return Err(folder_is_no_file());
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

    fn write(&self, file: &Path, content: &[u8]) -> io::Result<()> {
        if let Some(folder) = file.parent() {
            self.make_folder(folder)?;
        }
        write::write_file(file, content)
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        fs::remove_file(file)?;
        write::sync_folder_of(file);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)?;
        write::sync_folder_of(to);
        Ok(())
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect())
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let metadata = match fs::metadata(path) {
            Ok(metadata) => metadata,
            Err(_) if path.is_symlink() => {
                return Ok(Metadata { kind: EntryKind::BrokenLink, modified: None });
            }
            Err(error) => return Err(error),
        };
        let kind = if metadata.is_dir() {
            EntryKind::Folder
        } else if metadata.is_file() {
            EntryKind::File
        } else {
            EntryKind::Special
        };
        Ok(Metadata { kind, modified: metadata.modified().ok().and_then(portable_time) })
    }

    fn set_modified(&self, file: &Path, time: SystemTime) -> io::Result<()> {
        let since_1970 = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        File::options().write(true).open(file)?.set_modified(std::time::UNIX_EPOCH + since_1970)
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        dunce::canonicalize(path)
    }

    fn lock(&self, folder: &Path) -> io::Result<Box<dyn FolderLock + '_>> {
        Ok(Box::new(LockFile::take(folder)?))
    }

    fn link_target(&self, file: &Path) -> PathBuf {
        write::link_target(file)
    }

    fn remove_unfinished_files(&self, folder: &Path) {
        write::remove_unfinished_files(folder);
    }
}

/// The two types are one on the desktop, but differ in a browser, whose type starts at 1970.
fn portable_time(time: std::time::SystemTime) -> Option<SystemTime> {
    let since_1970 = time.duration_since(std::time::UNIX_EPOCH).unwrap_or_default();
    SystemTime::UNIX_EPOCH.checked_add(since_1970)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::contract;

    #[test]
    fn the_disk_keeps_the_contract_of_a_storage() {
        contract::check(&Disk, tempfile::tempdir().unwrap().path());
    }
}
