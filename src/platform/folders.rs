//! Where each system expects a program to keep a user's files.

use std::path::PathBuf;
use std::sync::Arc;

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

use super::disk::Disk;
use crate::storage::Storage;

const FOLDER: &str = "duilian";

pub(crate) struct UsualFolders {
    pub(crate) storage: Arc<dyn Storage>,
    pub(crate) data: PathBuf,
    pub(crate) config: PathBuf,
    /// Where the user cannot reach the storage: a folder whose files are handed to them.
    pub(crate) downloads: Option<PathBuf>,
}

/// For a user who has no home, both are one hidden folder in the working folder.
pub(crate) fn usual_folders() -> UsualFolders {
    let [data, config] = match choose_native_strategy() {
        Ok(base) => [base.data_dir(), base.config_dir()].map(|usual| usual.join(FOLDER)),
        Err(_) => std::array::from_fn(|_| PathBuf::from(format!(".{FOLDER}"))),
    };
    UsualFolders { storage: Disk::shared(), data, config, downloads: None }
}
