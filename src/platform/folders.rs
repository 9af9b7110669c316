//! Where each system expects a program to keep a user's files.

use std::path::PathBuf;

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

const FOLDER: &str = "duilian";

pub(crate) struct UsualFolders {
    pub(crate) data: PathBuf,
    pub(crate) config: PathBuf,
}

/// For a user who has no home, both are one hidden folder in the working folder.
pub(crate) fn usual_folders() -> UsualFolders {
    match choose_native_strategy() {
        Ok(base) => UsualFolders {
            data: base.data_dir().join(FOLDER),
            config: base.config_dir().join(FOLDER),
        },
        Err(_) => {
            let folder = PathBuf::from(format!(".{FOLDER}"));
            UsualFolders { data: folder.clone(), config: folder }
        }
    }
}
