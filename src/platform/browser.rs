//! The game in a page. This compiles, but no page is built from it yet.

use std::path::{Path, PathBuf};
use std::task::Waker;

use bevy::prelude::*;

use super::window::{WindowSupport, default_plugins};

pub(crate) fn engine() -> impl PluginGroup {
    default_plugins(Window { fit_canvas_to_parent: true, ..default() })
}

/// The page has its own icon, and the browser its own menu.
impl Plugin for WindowSupport {
    fn build(&self, _: &mut App) {}
}

/// There is no dialog that gives a page the path of a file.
pub(crate) async fn ask_for_file() -> Result<Option<PathBuf>, NoDialog> {
    Err(NoDialog)
}

pub(crate) struct NoDialog;

/// No other program can change a file in the browser's store.
pub(crate) struct FileWatcher;

impl FileWatcher {
    pub(crate) fn start(_: &Path, _: Waker) -> Self {
        Self
    }

    pub(crate) fn take_change(&self) -> bool {
        false
    }
}

pub(crate) fn without_sound_errors(open_device: impl FnOnce()) {
    open_device();
}

/// A page has only the levels that are built in.
pub(crate) fn checkout() -> Option<PathBuf> {
    None
}
