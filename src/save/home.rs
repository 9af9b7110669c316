//! Where a player's files are kept.

use std::path::PathBuf;

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

use crate::level::ModeId;

const FOLDER: &str = "duilian";

/// The folders of one player. They are made when something is first saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Home {
    pub(super) data: PathBuf,
    pub(super) config: PathBuf,
}

impl Home {
    /// The platform's usual folders, or for a user who has no home one in the working folder.
    pub(crate) fn usual() -> Self {
        match choose_native_strategy() {
            Ok(base) => {
                Self { data: base.data_dir().join(FOLDER), config: base.config_dir().join(FOLDER) }
            }
            Err(_) => Self::at(format!(".{FOLDER}")),
        }
    }

    /// Everything in one folder.
    pub(crate) fn at(folder: impl Into<PathBuf>) -> Self {
        let data: PathBuf = folder.into();
        let data = if data.as_os_str().is_empty() { ".".into() } else { data };
        Self { config: data.clone(), data }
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
