//! Where a player's files are kept.

use std::path::PathBuf;
use std::sync::Arc;

use crate::level::ModeId;
use crate::platform::{Disk, usual_folders};
use crate::storage::{MemoryStorage, Storage};

/// The folders of one player, and the storage that has them. They are made when something is first
/// saved.
#[derive(Clone, Debug)]
pub(crate) struct Home {
    storage: Arc<dyn Storage>,
    pub(super) data: PathBuf,
    pub(super) config: PathBuf,
}

impl Home {
    /// The platform's usual folders on the disk.
    pub(crate) fn usual() -> Self {
        let folders = usual_folders();
        Self { storage: Disk::shared(), data: folders.data, config: folders.config }
    }

    /// Everything in one folder on the disk.
    pub(crate) fn at(folder: impl Into<PathBuf>) -> Self {
        let data: PathBuf = folder.into();
        let data = if data.as_os_str().is_empty() { ".".into() } else { data };
        Self { storage: Disk::shared(), config: data.clone(), data }
    }

    /// Everything at the root of `storage`.
    pub(crate) fn in_memory(storage: MemoryStorage) -> Self {
        Self::within(Arc::new(storage))
    }

    /// Everything at the root of any storage.
    pub(crate) fn within(storage: Arc<dyn Storage>) -> Self {
        Self { storage, data: "/".into(), config: "/".into() }
    }

    pub(crate) fn storage(&self) -> &Arc<dyn Storage> {
        &self.storage
    }

    /// The levels that the player makes or is sent.
    pub(crate) fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// The player's own pictures for Link Two's tiles.
    pub(crate) fn tiles(&self) -> PathBuf {
        self.data.join("tiles")
    }

    /// The packs that the player has installed.
    pub(crate) fn packs(&self) -> PathBuf {
        self.data.join("packs")
    }

    /// The editions that other editions of the same packs have replaced.
    pub(crate) fn replaced_packs(&self) -> PathBuf {
        self.data.join("replaced-packs")
    }

    /// The packs that the player is making, and their exports.
    pub(crate) fn own_packs(&self) -> PathBuf {
        self.data.join("my-packs")
    }

    /// The levels that have been made to follow a mode's campaign.
    pub(crate) fn endless(&self, mode: ModeId) -> PathBuf {
        self.data.join("endless").join(mode.folder_name())
    }

    /// The games in progress.
    pub(super) fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    /// The unfinished games whose place another game has taken.
    pub(super) fn set_aside(&self) -> PathBuf {
        self.data.join("set-aside")
    }

    /// The workbench's unsaved work.
    pub(super) fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }

    pub(super) fn best_games(&self) -> PathBuf {
        self.data.join("best")
    }

    pub(super) fn recent_games(&self, mode: ModeId) -> PathBuf {
        self.data.join("recent").join(mode.folder_name())
    }

    pub(crate) fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }
}
