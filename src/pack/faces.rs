//! The pictures that the pairs of a lesson name. Each lies beside its level, or else in the pack's
//! folder of pictures.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::{Files, caseless};
use super::{Entry, Pack, Tiles, USUAL_FOLDER};
use crate::level::{Level, Part, Problem, is_hidden, name_as_text, printable_path, quoted};
use crate::picture::{self, COPY_AGAIN, CUT_SHORT, Picture, PictureFile};
use crate::storage::Storage;

/// Where the pictures of some lessons are looked for. All its methods wait for files.
#[derive(Clone)]
pub(crate) struct FacePictures {
    files: Arc<Files>,
    /// The pack's folder of pictures, if there is one.
    shared: Option<PathBuf>,
}

impl FacePictures {
    fn new(files: Arc<Files>, tiles: Option<&Tiles>) -> Self {
        Self { shared: files.folder_named(picture_folder(tiles)), files }
    }

    /// For a level file that was opened by itself, and may lie in the folder of a pack.
    pub(crate) fn around(storage: &Arc<dyn Storage>, level_file: &Path) -> Self {
        let Some(folder) = Pack::folder_around(storage, level_file) else {
            return Self { files: Arc::new(Files::none(storage, level_file)), shared: None };
        };
        let tiles = Pack::tiles_stated_in(storage.as_ref(), &folder);
        Self::new(Arc::new(Files::none(storage, &folder)), tiles.as_ref())
    }

    /// Copies those of a level's pictures that it would miss at `new_file`. It fails, and copies
    /// nothing, if another picture there has one of their `names`.
    pub(crate) fn copy_along(
        storage: &Arc<dyn Storage>,
        names: &BTreeSet<String>,
        old_file: &Path,
        new_file: &Path,
    ) -> io::Result<()> {
        let seen_from = |file| Self::around(storage, file).read(file, names);
        let there = seen_from(new_file);
        let mut missing = Vec::new();
        for (name, picture) in seen_from(old_file) {
            // Of a file that is too large to show, only the start has been read.
            let is_whole = |content: &Vec<u8>| content.len() <= picture::MOST_BYTES;
            let Some(content) = picture.content.ok().filter(is_whole) else { continue };
            match there.get(&name) {
                None => missing.push((new_file.with_file_name(name), content)),
                Some(other) if other.content.as_ref() == Ok(&content) => {}
                Some(other) => {
                    let cause = format!("{} is a different picture", printable_path(&other.path));
                    return Err(io::Error::other(cause));
                }
            }
        }
        missing.iter().try_for_each(|(copy, content)| storage.write(copy, content))
    }

    /// Reads those of a level's picture `names` for which there is a file.
    pub(crate) fn read(
        &self,
        level_file: &Path,
        names: &BTreeSet<String>,
    ) -> BTreeMap<String, PictureFile> {
        let found = self.find(folder_of(level_file), names).into_iter();
        found.map(|(name, path)| (name, self.files.picture_at(path))).collect()
    }

    /// The files beside a level that are meant as pictures, in order.
    pub(crate) fn beside(&self, level_file: &Path) -> Vec<PathBuf> {
        let mut paths = self.files.children_of(folder_of(level_file));
        paths.retain(|path| !is_passed_over(path) && picture::is_meant(path, &[]));
        paths
    }

    /// An error at each pair of `level` whose picture is missing or cannot be shown.
    pub(crate) fn problems(&self, level: &Level) -> Vec<Problem> {
        self.at_pairs(level, fault)
    }

    /// A warning at each pair of `level` whose picture is shown, but not whole.
    pub(crate) fn warnings(&self, level: &Level) -> Vec<Problem> {
        self.at_pairs(level, |name, file| {
            let is_partly_shown = file?.is_cut_short() && Picture::read(file?).is_ok();
            is_partly_shown.then(|| (format!("{} {CUT_SHORT}", quoted(name)), COPY_AGAIN))
        })
    }

    /// `judge` is given the name and the file of each picture, and may answer with a cause and a fix.
    fn at_pairs(
        &self,
        level: &Level,
        judge: impl Fn(&str, Option<&PictureFile>) -> Option<(String, &'static str)>,
    ) -> Vec<Problem> {
        let files = self.read(level.file(), &level.picture_names());
        let mut problems = Vec::new();
        for (index, pair) in level.face_pairs().iter().enumerate() {
            for name in pair.picture_names() {
                if let Some((cause, fix)) = judge(name, files.get(name)) {
                    let place = level.place_of(Part::Item("pairs", index));
                    problems.push(Problem { place, cause, fix: fix.into() });
                }
            }
        }
        problems
    }

    /// The file for each of `names`. Letter case counts only where it tells two files apart, since
    /// the pack may come from a system that ignores it.
    fn find(&self, beside: &Path, names: &BTreeSet<String>) -> BTreeMap<String, PathBuf> {
        let mut found = BTreeMap::new();
        for folder in [Some(beside), self.shared.as_deref()].into_iter().flatten() {
            if found.len() == names.len() {
                break;
            }
            let mut by_name = BTreeMap::<_, Vec<_>>::new();
            for path in self.files.children_of(folder) {
                if !is_passed_over(&path) {
                    let name = name_as_text(path.file_name().unwrap_or_default());
                    by_name.entry(caseless(&name)).or_default().push(path);
                }
            }
            for name in names {
                let alike = by_name.get(&caseless(name)).into_iter().flatten();
                if let Some(path) = alike.min_by_key(|path| !path.ends_with(name)) {
                    found.entry(name.clone()).or_insert_with(|| path.clone());
                }
            }
        }
        found
    }
}

impl Pack {
    pub(crate) fn face_pictures(&self) -> FacePictures {
        FacePictures::new(self.files.clone(), self.outline.tiles.as_ref())
    }

    /// The files that the pairs of these levels show.
    pub(super) fn face_files<'a>(
        &self,
        entries: impl IntoIterator<Item = &'a Entry>,
    ) -> BTreeSet<PathBuf> {
        let mut by_folder = BTreeMap::<_, BTreeSet<_>>::new();
        for entry in entries {
            let names = entry.level.iter().flat_map(|level| level.picture_names());
            by_folder.entry(folder_of(&entry.file)).or_default().extend(names);
        }
        let pictures = self.face_pictures();
        let found = by_folder.iter().flat_map(|(folder, names)| pictures.find(folder, names));
        found.map(|(_, path)| path).collect()
    }
}

/// The name of a pack's folder of pictures, whether or not its tiles show them.
pub(super) fn picture_folder(tiles: Option<&Tiles>) -> &str {
    if let Some(Tiles::Pictures(name)) = tiles { name } else { USUAL_FOLDER }
}

pub(super) fn folder_of(level_file: &Path) -> &Path {
    level_file.parent().filter(|&folder| folder != "").unwrap_or(Path::new("."))
}

/// A hidden file is no lesson's picture, since an export would leave it out.
fn is_passed_over(path: &Path) -> bool {
    path.file_name().is_some_and(is_hidden)
}

/// Why the face called `name` cannot be shown, and the fix.
fn fault(name: &str, file: Option<&PictureFile>) -> Option<(String, &'static str)> {
    let Some(file) = file else {
        let fix = "put the file beside the level or in the pack's folder of pictures, or correct \
                   its name";
        return Some((format!("the picture {} is missing", quoted(name)), fix));
    };
    let unfit = Picture::read(file).err()?;
    Some((format!("{} cannot be shown: {unfit}", quoted(name)), unfit.fix()))
}
