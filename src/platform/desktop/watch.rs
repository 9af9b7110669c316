//! Noticing that another program has saved a file.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Waker;

use bevy::log::warn;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

/// It stops when it is dropped.
pub(crate) struct FileWatcher {
    _running: Option<RecommendedWatcher>,
    has_change: Arc<AtomicBool>,
}

impl FileWatcher {
    /// It uses `waker` at each change.
    pub(crate) fn start(file: &Path, waker: Waker) -> Self {
        let has_change = Arc::<AtomicBool>::default();
        let flag = has_change.clone();
        let running = watch(file, move || {
            flag.store(true, Ordering::Relaxed);
            waker.wake_by_ref();
        });
        let complain = |error: &_| warn!("{} cannot be watched: {error}", file.display());
        Self { _running: running.inspect_err(complain).ok(), has_change }
    }

    /// Whether the file may have changed since this was last asked.
    pub(crate) fn take_change(&self) -> bool {
        self.has_change.swap(false, Ordering::Relaxed)
    }
}

/// Watches the folders of `file` and of what it links to, since many editors save by renaming.
fn watch(file: &Path, on_change: impl Fn() + Send + 'static) -> notify::Result<RecommendedWatcher> {
    let paths =
        Vec::from_iter([std::path::absolute(file), file.canonicalize()].into_iter().flatten());
    let names = Vec::from_iter(paths.iter().filter_map(|path| Some(path.file_name()?.to_owned())));
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let is_file = |path: &Path| names.iter().any(|name| Some(&**name) == path.file_name());
        // A change has the file read, so to count reads as changes would never end.
        let is_change =
            |event: Event| !event.kind.is_access() && event.paths.iter().any(|path| is_file(path));
        if event.is_ok_and(is_change) {
            on_change();
        }
    })?;
    for folder in paths.iter().filter_map(|path| path.parent()) {
        // A new file's folder may not exist until the file is first saved.
        _ = watcher.watch(folder, RecursiveMode::NonRecursive);
    }
    Ok(watcher)
}
