//! Files that last only as long as the program.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use web_time::SystemTime;

use super::interface::{EntryKind, FolderLock, Metadata, Storage, folder_is_no_file};

const ROOT: &str = "/";

/// Keeps a player's files in memory, so that a game leaves nothing on the disk.
///
/// Clones share their files: a test can keep one to see what the game has saved, or hand it to a
/// second app as the next run. Paths are those of the player's data folder, such as `progress.ron`.
///
/// ```
/// let storage = duilian::MemoryStorage::new();
/// storage.clone().write("levels/tiny.ron", r#"Link(board: ["1 1"])"#)?;
/// assert!(storage.read("levels/tiny.ron")?.starts_with(b"Link"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct MemoryStorage(Arc<Shared>);

#[derive(Default)]
struct Shared {
    tree: Mutex<Tree>,
    lock_released: Condvar,
}

/// Every path in it is [`normalised`].
#[derive(Default)]
struct Tree {
    files: BTreeMap<PathBuf, File>,
    /// All but the root, which is always there.
    folders: BTreeSet<PathBuf>,
    locked_folders: BTreeSet<PathBuf>,
    last_write: Option<SystemTime>,
}

struct File {
    content: Vec<u8>,
    modified: SystemTime,
}

impl MemoryStorage {
    /// A storage with no files.
    pub fn new() -> Self {
        Self::default()
    }

    /// The content of a file.
    ///
    /// # Errors
    ///
    /// Where there is no such file.
    pub fn read(&self, file: impl AsRef<Path>) -> io::Result<Vec<u8>> {
        self.read_at_most(file.as_ref(), usize::MAX)
    }

    /// Makes or replaces a file, and makes any folders that its path lacks.
    ///
    /// # Errors
    ///
    /// Where `file` is a folder, or one of its folders is a file.
    pub fn write(&self, file: impl AsRef<Path>, content: impl AsRef<[u8]>) -> io::Result<()> {
        Storage::write(self, file.as_ref(), content.as_ref())
    }

    fn tree(&self) -> MutexGuard<'_, Tree> {
        self.0.tree.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for MemoryStorage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("MemoryStorage").finish_non_exhaustive()
    }
}

impl Storage for MemoryStorage {
    fn read_at_most(&self, file: &Path, bytes: usize) -> io::Result<Vec<u8>> {
        let mut tree = self.tree();
        let content = &tree.file(&normalised(file))?.content;
        Ok(content[..bytes.min(content.len())].to_vec())
    }

    fn write(&self, file: &Path, content: &[u8]) -> io::Result<()> {
        let file = normalised(file);
        let mut tree = self.tree();
        if tree.has_folder(&file) {
            return Err(folder_is_no_file());
        }
        tree.make_folder(folder_of(&file))?;
        let modified = tree.next_write_time();
        tree.files.insert(file, File { content: content.to_vec(), modified });
        Ok(())
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        self.tree().take_file(&normalised(file)).map(drop)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let to = normalised(to);
        let mut tree = self.tree();
        if tree.has_folder(&to) {
            return Err(folder_is_no_file());
        }
        tree.require_folder(folder_of(&to))?;
        let file = tree.take_file(&normalised(from))?;
        tree.files.insert(to, file);
        Ok(())
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        self.tree().make_folder(&normalised(folder))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let parent = normalised(folder);
        let tree = self.tree();
        tree.require_folder(&parent)?;
        let paths = tree.folders.iter().chain(tree.files.keys());
        let children = paths.filter(|path| folder_of(path) == parent);
        Ok(children.filter_map(|path| Some(folder.join(path.file_name()?))).collect())
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let path = normalised(path);
        let mut tree = self.tree();
        if tree.has_folder(&path) {
            return Ok(Metadata { kind: EntryKind::Folder, modified: None });
        }
        Ok(Metadata { kind: EntryKind::File, modified: Some(tree.file(&path)?.modified) })
    }

    fn set_modified(&self, file: &Path, time: SystemTime) -> io::Result<()> {
        self.tree().file(&normalised(file))?.modified = time;
        Ok(())
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        self.metadata(path).map(|_| normalised(path))
    }

    fn lock(&self, folder: &Path) -> io::Result<Box<dyn FolderLock + '_>> {
        let folder = normalised(folder);
        let mut tree = self.tree();
        tree.require_folder(&folder)?;
        // Only another thread can hold the lock, so a browser's one thread never waits here.
        while !tree.locked_folders.insert(folder.clone()) {
            tree = self.0.lock_released.wait(tree).unwrap_or_else(PoisonError::into_inner);
        }
        Ok(Box::new(MemoryLock { storage: self, folder }))
    }
}

impl Tree {
    fn has_folder(&self, folder: &Path) -> bool {
        folder == ROOT || self.folders.contains(folder)
    }

    fn require_folder(&self, folder: &Path) -> io::Result<()> {
        if self.has_folder(folder) {
            Ok(())
        } else if self.files.contains_key(folder) {
            Err(ErrorKind::NotADirectory.into())
        } else {
            Err(ErrorKind::NotFound.into())
        }
    }

    fn make_folder(&mut self, folder: &Path) -> io::Result<()> {
        if folder.ancestors().any(|path| self.files.contains_key(path)) {
            return Err(ErrorKind::NotADirectory.into());
        }
        self.folders.extend(folder.ancestors().filter(|&path| path != ROOT).map(Path::to_owned));
        Ok(())
    }

    fn file(&mut self, file: &Path) -> io::Result<&mut File> {
        if self.has_folder(file) {
            return Err(folder_is_no_file());
        }
        self.files.get_mut(file).ok_or_else(|| ErrorKind::NotFound.into())
    }

    fn take_file(&mut self, file: &Path) -> io::Result<File> {
        if self.has_folder(file) {
            return Err(folder_is_no_file());
        }
        self.files.remove(file).ok_or_else(|| ErrorKind::NotFound.into())
    }

    /// Lists are sorted by date, so no two writes share one, however coarse the clock is.
    fn next_write_time(&mut self) -> SystemTime {
        let now = SystemTime::now();
        let time = self.last_write.map_or(now, |last| now.max(last + Duration::from_micros(1)));
        self.last_write = Some(time);
        time
    }
}

struct MemoryLock<'a> {
    storage: &'a MemoryStorage,
    folder: PathBuf,
}

impl FolderLock for MemoryLock<'_> {
    fn write(&self, file: &Path, content: &[u8]) -> io::Result<()> {
        self.storage.write(file, content)
    }
}

impl Drop for MemoryLock<'_> {
    fn drop(&mut self) {
        self.storage.tree().locked_folders.remove(&self.folder);
        self.storage.0.lock_released.notify_all();
    }
}

/// The path from the root, with no `.` or `..`. A relative path starts at the root too.
fn normalised(path: &Path) -> PathBuf {
    let mut normal = PathBuf::from(ROOT);
    for component in path.components() {
        match component {
            Component::Normal(name) => normal.push(name),
            Component::ParentDir => {
                normal.pop();
            }
            Component::Prefix(_) | Component::RootDir | Component::CurDir => {}
        }
    }
    normal
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::contract;

    #[test]
    fn memory_keeps_the_contract_of_a_storage() {
        contract::check(&MemoryStorage::new(), Path::new("home"));
    }
}
