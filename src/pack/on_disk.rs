//! Shorthands for the command line, whose paths are all on the disk.

use std::path::{Path, PathBuf};

use super::around::has_tiles_folder;
use super::{Entry, Pack};
use crate::level::LevelError;
use crate::platform::Disk;

impl Pack {
    pub(crate) fn open(path: &Path) -> Result<Self, LevelError> {
        Self::read(&Disk::shared(), path)
    }

    pub(crate) fn is_meant(path: &Path) -> bool {
        Self::is_meant_in(&Disk, path)
    }

    pub(crate) fn has_tiles_folder(folder: &Path) -> bool {
        has_tiles_folder(&Disk::shared(), folder)
    }
}

impl Entry {
    pub(crate) fn open(file: PathBuf) -> Self {
        Self::read(&Disk, file)
    }
}
