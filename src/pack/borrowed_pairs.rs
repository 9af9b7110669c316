//! The pairs that one level of a lesson can borrow from the others, and the pictures that go with them.
//!
//! A pair gives only the name of its picture, and two folders may each have a `1.png`. So on one board
//! each name belongs to one folder: the level's own if a level there uses it, or else the first that does.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::Pack;
use super::faces::folder_of;
use crate::level::Level;
use crate::picture::PictureFile;
use crate::rules::FacePair;

impl Pack {
    /// Those of its pairs that can be on the board of the level in `level_file`.
    pub(crate) fn pairs_for<'a>(
        &'a self,
        level_file: &Path,
    ) -> impl Iterator<Item = &'a FacePair> + use<'a> {
        let owners = self.picture_owners(level_file);
        let mut pairs = Vec::new();
        for level in self.levels() {
            let is_its_own = |name| folder_of(owners[name].file()) == folder_of(level.file());
            let listed = level.face_pairs().iter();
            pairs.extend(listed.filter(|pair| pair.picture_names().all(is_its_own)));
        }
        pairs.into_iter()
    }

    /// Reads the pictures that have these `names` on the board of the level in `level_file`.
    pub(crate) fn pictures_for(
        &self,
        level_file: &Path,
        names: &BTreeSet<String>,
    ) -> BTreeMap<String, PictureFile> {
        let owners = self.picture_owners(level_file);
        let mut by_owner = BTreeMap::<_, BTreeSet<_>>::new();
        for name in names {
            let owner = owners.get(name.as_str()).map_or(level_file, |level| level.file());
            by_owner.entry(owner).or_default().insert(name.clone());
        }
        let pictures = self.face_pictures();
        by_owner.iter().flat_map(|(owner, names)| pictures.read(owner, names)).collect()
    }

    /// For each name of a picture, a level in the folder that the name belongs to.
    fn picture_owners(&self, level_file: &Path) -> BTreeMap<&str, &Level> {
        let beside = self.levels().filter(|level| folder_of(level.file()) == folder_of(level_file));
        let mut owners = BTreeMap::new();
        for level in beside.chain(self.levels()) {
            for name in level.face_pairs().iter().flat_map(FacePair::picture_names) {
                owners.entry(name).or_insert(&**level);
            }
        }
        owners
    }
}
