//! Finding levels: each mode's campaign, the packs, and the player's own.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::{ComputeTaskPool, ParallelSlice};
use include_dir::{Dir, include_dir};

use super::endless::EndlessLevels;
use crate::game::persistence::SaveStore;
use crate::game::play::{Listing, Modes, Origin, Playlist, Round};
use crate::level::files_in;
use crate::pack::{Entry, Pack, Shelf, is_zip, packs_in};
use crate::save::Record;
use crate::{Level, LevelError};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
const CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/levels");

/// Where the campaigns are, if not in the usual place.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct CampaignFolder(pub(crate) Option<PathBuf>);

/// The packs that were shown since the game started, so that a folder from elsewhere is found again.
#[derive(Resource, Default)]
pub(super) struct VisitedPacks(pub(super) BTreeSet<PathBuf>);

/// While the binary lies where cargo built it, it reads the checkout's levels, so that an edit shows
/// without a rebuild. Once installed or copied, it depends on no folder.
fn checkout() -> Option<PathBuf> {
    let binary = std::env::current_exe().ok()?;
    let is_in_target = binary.ancestors().any(|folder| folder.join(".cargo-lock").exists());
    Some(PathBuf::from(CHECKOUT)).filter(|folder| is_in_target && folder.is_dir())
}

/// Each call reads the files again. A mode is named by the word that its levels begin with.
#[derive(SystemParam)]
pub(crate) struct Catalog<'w> {
    folder: Res<'w, CampaignFolder>,
    endless: Res<'w, EndlessLevels>,
    visited: Res<'w, VisitedPacks>,
    modes: Res<'w, Modes>,
    saves: Res<'w, SaveStore>,
}

impl Catalog<'_> {
    pub(super) fn campaign(&self, mode: &'static str) -> Playlist {
        let name = mode.to_lowercase();
        let pack = match self.folder.0.clone().or_else(checkout).map(|it| it.join(&name)) {
            Some(folder) if folder.is_dir() => Pack::open(&folder),
            Some(folder) => Ok(Pack::of_entries(&folder, Vec::new())),
            None => built_in(&name),
        };
        let is_endless = self.folder.0.is_none();
        let endless = if is_endless { self.endless.of(mode) } else { &[] };
        let pack = only(pack.unwrap_or_else(broken), |word| word == mode);
        Playlist::new(pack, Listing::Campaign { mode, is_endless }).with_endless(endless)
    }

    pub(super) fn own(&self, mode: &str) -> Playlist {
        let folder = self.saves.home.levels();
        // There may be thousands, and the player is waiting, so every core reads some.
        let open = |_, files: &[PathBuf]| Vec::from_iter(files.iter().cloned().map(Entry::open));
        let files = files_in(&folder).unwrap_or_default();
        let entries = files.par_chunk_map(ComputeTaskPool::get(), 50, open).into_iter().flatten();
        let pack = only(Pack::of_entries(&folder, entries.collect()), |word| word == mode);
        Playlist::new(pack, Listing::Own)
    }

    pub(super) fn pack(&self, path: &Path) -> Result<Playlist, LevelError> {
        let is_installed = is_zip(path) && path.starts_with(self.saves.home.packs());
        let pack = if is_installed { Pack::open_installed(path) } else { Pack::open(path) };
        let pack = only(pack?, |word| self.modes.named(word).is_some());
        Ok(Playlist::new(pack, Listing::Pack))
    }

    /// Those that were installed, and then the folders that the player is making or has visited.
    pub(super) fn pack_paths(&self) -> Vec<PathBuf> {
        let mut paths = packs_in(&self.saves.home.packs());
        let own = packs_in(&self.saves.home.own_packs());
        for folder in own.iter().chain(&self.visited.0) {
            if folder.is_dir() && !paths.contains(folder) {
                paths.push(folder.clone());
            }
        }
        paths
    }

    /// The campaign or the pack that `level` is a file of, pointing at it.
    pub(super) fn around(&self, level: &Level) -> Option<Playlist> {
        let file = dunce::canonicalize(level.file()).ok()?;
        let pointing_at_it = |playlist: Playlist| {
            let is_it =
                |entry: &Entry| dunce::canonicalize(&entry.file).is_ok_and(|own| own == file);
            let index =
                playlist.pack.entries().filter(|entry| entry.level.is_ok()).position(is_it)?;
            Some(playlist.at(index))
        };
        let in_pack = || pointing_at_it(self.pack(&Pack::folder_around(&file)?).ok()?);
        let is_own =
            dunce::canonicalize(self.saves.home.levels()).is_ok_and(|own| file.starts_with(own));
        pointing_at_it(self.campaign(level.mode())).or_else(|| in_pack().filter(|_| !is_own))
    }

    pub(super) fn shelf(&self) -> Shelf {
        Shelf::of(&self.saves.home)
    }

    /// The round that goes on with `game`, in its place in the `campaign` or a pack if it has one.
    pub(super) fn round_of(&self, game: Record, campaign: &Playlist) -> Round {
        let key = game.key_in_progress();
        let round = Round::resumed(game);
        let packs = (round.origin == Origin::Own).then(|| self.packs()).into_iter().flatten();
        match packs.chain([campaign.clone()]).find_map(|playlist| playlist.find(key)) {
            Some(playlist) => {
                Round { origin: playlist.origin(), playlist: Some(playlist), ..round }
            }
            None => round,
        }
    }

    pub(super) fn packs(&self) -> impl Iterator<Item = Playlist> {
        self.pack_paths().into_iter().filter_map(|path| self.pack(&path).ok())
    }
}

/// A pack that cannot be read, shown as one broken level.
pub(super) fn broken(error: LevelError) -> Pack {
    let file = error.file().to_owned();
    let folder = file.parent().unwrap_or(&file).to_owned();
    Pack::of_entries(&folder, vec![Entry { file, level: Err(error) }])
}

/// Keeps the levels of the modes that are `wanted`, broken or not, and those too broken to name one.
fn only(mut pack: Pack, wanted: impl Fn(&str) -> bool) -> Pack {
    pack.retain(|entry| {
        let read = entry.level.as_ref();
        read.map_or_else(LevelError::mode_word, |it| Some(it.mode())).is_none_or(&wanted)
    });
    pack
}

fn built_in(name: &str) -> Result<Pack, LevelError> {
    let (mut folders, mut files) = (Vec::from_iter(BUILT_IN.get_dir(name)), BTreeMap::new());
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().map(|file| (file.path().into(), file.contents().into())));
    }
    Pack::built_in(name.as_ref(), files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_levels_are_those_of_the_checkout_in_the_same_order() {
        for name in ["link", "swap"] {
            let chapters = |pack: Result<Pack, LevelError>| {
                Vec::from_iter(pack.unwrap().outline.chapters.into_iter().map(|chapter| {
                    let levels = chapter.entries.into_iter().map(|entry| entry.level.unwrap());
                    (chapter.title, Vec::from_iter(levels))
                }))
            };
            let checkout = chapters(Pack::open(&Path::new(CHECKOUT).join(name)));
            assert!(checkout.len() >= 5 && chapters(built_in(name)) == checkout);
        }
    }
}
