//! For how fast a player a pack's levels are made.

use std::path::{self, Path};

use super::Pack;
use super::manifest::Manifest;
use crate::level::{LevelError, PACK_FILE, RonFile, content_of, is_pack_file};
use crate::rules::Speed;

impl Pack {
    pub(crate) fn pace(&self) -> Speed {
        self.outline.pace.unwrap_or(Speed::TYPICAL)
    }

    /// The pace of the pack that a level file or a folder lies in, and outside any pack the usual
    /// one. It reads no level.
    pub(crate) fn pace_around(path: &Path) -> Result<Speed, LevelError> {
        let path = path::absolute(path).unwrap_or_default();
        // A path with `..` passes through folders that do not hold what it names.
        let folder = path.ancestors().find(|folder| folder.is_dir());
        let folder = folder.and_then(|folder| folder.canonicalize().ok()).unwrap_or_default();
        let mut files = folder.ancestors().map(|folder| folder.join(PACK_FILE));
        let Some(file) = files.find(|file| file.is_file() && is_pack_file(file, content_of)) else {
            return Ok(Speed::TYPICAL);
        };
        let manifest = Manifest::read(&RonFile::new(&file, &content_of(&file)?)?)?;
        Ok(manifest.pace.unwrap_or(Speed::TYPICAL))
    }
}
