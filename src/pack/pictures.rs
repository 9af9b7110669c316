//! A pack's own pictures for Link Two's tiles.

use std::collections::BTreeSet;
use std::path::Path;

use super::{Pack, Tiles};
use crate::level::{LevelError, Severity};
use crate::picture::{self, PictureFile, Refusal};
use crate::rules::Cancel;

/// The folder whose pictures a pack shows unless its `pack.ron` says otherwise.
pub(crate) const USUAL_FOLDER: &str = "tiles";

/// What is wrong with one of the pictures.
pub(crate) struct PictureFault {
    pub(crate) severity: Severity,
    pub(crate) error: LevelError,
}

impl Pack {
    /// What its tiles show, if it has a say in that.
    pub(crate) fn tiles(&self) -> Option<Tiles> {
        let usual = || self.files.folder_named(USUAL_FOLDER).map(|_| USUAL_FOLDER.to_owned());
        self.outline.tiles.clone().or_else(|| usual().map(Tiles::Pictures))
    }

    /// The pictures that its tiles show, in order.
    pub(crate) fn pictures(&self) -> Result<Vec<PictureFile>, LevelError> {
        let Some(Tiles::Pictures(name)) = self.tiles() else { return Ok(Vec::new()) };
        self.files
            .folder_named(&name)
            .map_or(Ok(Vec::new()), |folder| self.files.pictures_in(&folder))
    }

    /// Those, and any in the usual folder that the author has not chosen to show.
    pub(super) fn pictures_to_hand_over(&self) -> Result<Vec<PictureFile>, LevelError> {
        let mut pictures = self.pictures()?;
        if let Some(usual) = self.files.folder_named(USUAL_FOLDER) {
            let shown = BTreeSet::from_iter(pictures.iter().map(|file| file.path.clone()));
            let others = self.files.pictures_in(&usual)?.into_iter();
            pictures.extend(others.filter(|file| !shown.contains(&file.path)));
        }
        Ok(pictures)
    }

    pub(crate) fn picture_faults(&self) -> Vec<PictureFault> {
        let files = match self.pictures() {
            Ok(files) => files,
            Err(error) => return vec![PictureFault { severity: Severity::Error, error }],
        };
        let judgement = picture::judge(files, &Cancel::default());
        let fault = |refusal: &Refusal| PictureFault {
            severity: if refusal.cause.is_error() { Severity::Error } else { Severity::Warning },
            error: LevelError::of_file(&refusal.origin.file, refusal.message(), refusal.fix()),
        };
        let uncut_sheet = judgement.uncut_sheet.as_deref().map(uncut_sheet);
        judgement.refusals.iter().map(fault).chain(uncut_sheet).collect()
    }
}

fn uncut_sheet(file: &Path) -> PictureFault {
    let cause = "this counts as the picture of one tile, and is not cut up as a sprite sheet";
    let fix = "keep a sheet alone in its folder, and name it for its columns and rows: \
               `sheet-8x6.png`";
    PictureFault { severity: Severity::Warning, error: LevelError::of_file(file, cause, fix) }
}
