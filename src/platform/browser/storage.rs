//! The player's files in a browser: a copy in memory, which the page keeps in step with IndexedDB.
//!
//! All work on them runs inside one of the database's transactions, which tabs take in turn. It
//! starts with what other tabs have stored, so it merges as it does with another window on a disk.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use web_time::SystemTime;

use super::inbox::deliver;
use crate::platform::{StorageTrouble, UsualFolders};
use crate::storage::{FolderLock, MemoryStorage, Metadata, Storage};

/// It stands for the device's own files, and is not stored. The files that the player opens are put
/// here, and one that the game writes here is downloaded.
pub(super) const DOWNLOADS: &str = "Downloads";

static FILES: LazyLock<MemoryStorage> = LazyLock::new(MemoryStorage::new);

#[wasm_bindgen(js_namespace = ["duilian", "storage"])]
extern "C" {
    /// `trouble` is told whether the storage is full, rather than forbidden.
    fn listen(trouble: JsValue);

    #[wasm_bindgen(js_name = inTransaction)]
    fn in_transaction(work: JsValue);

    /// The files that have changed in the database since this was last asked.
    #[wasm_bindgen(js_name = takeChanges)]
    fn take_changes() -> Vec<StoredFile>;

    /// With no content, the file is deleted. `modified` is in milliseconds since 1970.
    fn put(path: &str, content: Option<Vec<u8>>, modified: f64);
}

#[wasm_bindgen]
extern "C" {
    type StoredFile;

    #[wasm_bindgen(method, getter)]
    fn path(this: &StoredFile) -> String;

    #[wasm_bindgen(method, getter)]
    fn content(this: &StoredFile) -> Option<Vec<u8>>;

    #[wasm_bindgen(method, getter)]
    fn modified(this: &StoredFile) -> f64;

    #[wasm_bindgen(js_namespace = ["duilian", "files"])]
    fn download(name: &str, content: Vec<u8>);
}

pub(super) fn plugin(_: &mut App) {
    let tell = |is_full| {
        let trouble = if is_full { StorageTrouble::Full } else { StorageTrouble::Forbidden };
        deliver(move |world| world.trigger(trouble));
    };
    listen(Closure::<dyn Fn(bool)>::new(tell).into_js_value());
}

pub(crate) fn usual_folders() -> UsualFolders {
    catch_up();
    UsualFolders {
        storage: Arc::new(BrowserStorage),
        data: "/".into(),
        config: "/".into(),
        downloads: Some(DOWNLOADS.into()),
    }
}

/// Runs `work`, which uses the player's storage, outside any frame.
pub(crate) fn with_storage(work: impl FnOnce() + Send + 'static) {
    in_transaction(Closure::once_into_js(|| {
        catch_up();
        work();
    }));
}

/// Gives the game a file that is not to be stored. An error shows when the game tries to read it.
pub(super) fn hold_for_this_visit(file: &Path, content: &[u8]) {
    FILES.write(file, content).ok();
}

/// Forgets what an earlier drop has put at `path`, be it a file or a folder.
pub(super) fn let_go_of(path: &Path) {
    FILES.remove(path).ok();
    for within in FILES.list(path).unwrap_or_default() {
        let_go_of(&within);
    }
}

/// It fails only where a file is gone already, or where another tab has made a folder of its name.
fn catch_up() {
    for file in take_changes() {
        let path = PathBuf::from(file.path());
        let since_1970 = Duration::try_from_secs_f64(file.modified() / 1000.0).unwrap_or_default();
        _ = match file.content() {
            Some(content) => FILES
                .write(&path, content)
                .and_then(|()| FILES.set_modified(&path, SystemTime::UNIX_EPOCH + since_1970)),
            None => FILES.remove(&path),
        };
    }
}

/// Hands the page what is now at `file`, which is a resolved path.
fn pass_on(file: &Path) {
    let content = FILES.read(file).ok();
    if !file.starts_with(Path::new("/").join(DOWNLOADS)) {
        let since_1970 =
            FILES.modified(file).and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
        put(
            &file.to_string_lossy(),
            content,
            1000.0 * since_1970.unwrap_or_default().as_secs_f64(),
        );
    } else if let Some((name, content)) = file.file_name().zip(content) {
        download(&name.to_string_lossy(), content);
    }
}

#[derive(Debug)]
struct BrowserStorage;

impl Storage for BrowserStorage {
    fn read_at_most(&self, file: &Path, bytes: usize) -> io::Result<Vec<u8>> {
        FILES.read_at_most(file, bytes)
    }

    fn write(&self, file: &Path, content: &[u8]) -> io::Result<()> {
        FILES.write(file, content)?;
        pass_on(&FILES.resolve(file)?);
        Ok(())
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        let file = FILES.resolve(file)?;
        FILES.remove(&file)?;
        pass_on(&file);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let from = FILES.resolve(from)?;
        FILES.rename(&from, to)?;
        pass_on(&FILES.resolve(to)?);
        pass_on(&from);
        Ok(())
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        FILES.make_folder(folder)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        FILES.list(folder)
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        FILES.metadata(path)
    }

    fn set_modified(&self, file: &Path, time: SystemTime) -> io::Result<()> {
        FILES.set_modified(file, time)?;
        pass_on(&FILES.resolve(file)?);
        Ok(())
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        FILES.resolve(path)
    }

    /// The transaction has locked every folder already.
    fn lock(&self, folder: &Path) -> io::Result<Box<dyn FolderLock + '_>> {
        FILES.metadata(folder)?;
        Ok(Box::new(Self))
    }
}

impl FolderLock for BrowserStorage {
    fn write(&self, file: &Path, content: &[u8]) -> io::Result<()> {
        Storage::write(self, file, content)
    }
}
