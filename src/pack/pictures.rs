//! A pack's own pictures: for Link Two's tiles, and for the faces of its lessons.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::faces::picture_folder;
use super::files::within_a_zip;
use super::{Pack, Tiles};
use crate::level::{LevelError, Severity};
use crate::picture::{self, COPY_AGAIN, CUT_SHORT, PictureFile, Refusal};
use crate::rules::Cancel;

/// The folder whose pictures a pack shows unless its `pack.ron` says otherwise.
pub(crate) const USUAL_FOLDER: &str = "tiles";

/// What is wrong with one of the pictures.
pub(crate) struct PictureFault {
    pub(crate) severity: Severity,
    pub(crate) error: LevelError,
}

/// A pack's pictures, by what they are for.
#[derive(Default)]
pub(crate) struct PackPictures {
    /// In the order of their names.
    pub(crate) tiles: Vec<PictureFile>,
    pub(crate) faces: Vec<PictureFile>,
}

impl Pack {
    /// What its tiles show, if its `pack.ron` says so or it has the usual folder of pictures.
    pub(crate) fn tiles(&self) -> Option<Tiles> {
        let usual = || self.files.folder_named(USUAL_FOLDER).map(|_| USUAL_FOLDER.to_owned());
        self.outline.tiles.clone().or_else(|| usual().map(Tiles::Pictures))
    }

    /// Its folder of pictures, which need not be there yet.
    pub(crate) fn picture_folder(&self) -> PathBuf {
        let name = picture_folder(self.outline.tiles.as_ref());
        self.files.folder_named(name).unwrap_or_else(|| self.files.path_of(name))
    }

    /// The pictures that its tiles show, in order.
    pub(crate) fn pictures(&self) -> Result<Vec<PictureFile>, LevelError> {
        let Some(Tiles::Pictures(name)) = self.tiles() else { return Ok(Vec::new()) };
        self.tile_pictures_in(&name)
    }

    /// The pictures for tiles in the folder `name`. Those that a lesson shows are left out, so that
    /// they neither take a kind nor keep a sprite sheet from being alone.
    fn tile_pictures_in(&self, name: &str) -> Result<Vec<PictureFile>, LevelError> {
        let Some(folder) = self.files.folder_named(name) else { return Ok(Vec::new()) };
        let faces = self.face_files(&self.found);
        let mut pictures = self.files.pictures_in(&folder)?;
        pictures.retain(|picture| !faces.contains(&picture.path));
        Ok(pictures)
    }

    /// Whether a lesson shows a file from the folder of pictures, which then needs none for tiles.
    pub(crate) fn keeps_faces_in_picture_folder(&self) -> bool {
        let folder = self.picture_folder();
        self.face_files(&self.found).iter().any(|file| file.parent() == Some(&folder))
    }

    /// The pictures that the editor of packs lists.
    pub(crate) fn all_pictures(&self) -> Result<PackPictures, LevelError> {
        Ok(PackPictures {
            tiles: self.tile_pictures_in(picture_folder(self.outline.tiles.as_ref()))?,
            faces: self.pictures_of_lessons()?,
        })
    }

    /// The pictures that its listed lessons show, unless they are more than a zip may hold.
    fn pictures_of_lessons(&self) -> Result<Vec<PictureFile>, LevelError> {
        let files = self.face_files(self.entries()).into_iter();
        let pictures = files.map(|path| self.files.picture_at(path)).filter(|file| {
            picture::is_meant(&file.path, file.content.as_deref().unwrap_or_default())
        });
        within_a_zip(pictures, self.path())
    }

    /// The pictures for an export: those of its tiles and its lessons, and any others in the usual
    /// folder, which the author may choose again later.
    pub(super) fn pictures_to_hand_over(&self) -> Result<Vec<PictureFile>, LevelError> {
        let mut pictures = self.pictures()?;
        pictures.extend(self.tile_pictures_in(USUAL_FOLDER)?);
        pictures.extend(self.pictures_of_lessons()?);
        let mut seen = BTreeSet::new();
        pictures.retain(|file| seen.insert(file.path.clone()));
        Ok(pictures)
    }

    pub(crate) fn picture_faults(&self) -> Vec<PictureFault> {
        let files = match self.pictures() {
            Ok(files) => files,
            Err(error) => return vec![PictureFault { severity: Severity::Error, error }],
        };
        let cut_files = files.iter().filter(|file| file.is_cut_short());
        let mut cut_paths = Vec::from_iter(cut_files.map(|file| file.path.clone()));
        let judgement = picture::judge(files, &Cancel::default());
        cut_paths.retain(|path| judgement.kinds_from(path).next().is_some());
        let fault = |refusal: &Refusal| PictureFault {
            severity: if refusal.cause.is_error() { Severity::Error } else { Severity::Warning },
            error: LevelError::of_file(&refusal.origin.file, refusal.message(), refusal.fix()),
        };
        let uncut_sheet = judgement.uncut_sheet.as_deref().map(uncut_sheet);
        let cut_short = cut_paths.iter().map(|path| cut_short(path));
        judgement.refusals.iter().map(fault).chain(uncut_sheet).chain(cut_short).collect()
    }
}

/// Only a warning, since what is left of the picture can be shown.
fn cut_short(file: &Path) -> PictureFault {
    let error = LevelError::of_file(file, format!("the picture {CUT_SHORT}"), COPY_AGAIN);
    PictureFault { severity: Severity::Warning, error }
}

fn uncut_sheet(file: &Path) -> PictureFault {
    let cause = "this counts as the picture of one tile, and is not cut up as a sprite sheet";
    let fix = "keep a sheet alone in its folder, and name it for its columns and rows: \
               `sheet-8x6.png`";
    PictureFault { severity: Severity::Warning, error: LevelError::of_file(file, cause, fix) }
}
