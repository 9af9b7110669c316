//! Reading playlists from the player's files. All of it waits, and so belongs in a job.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use include_dir::{Dir, include_dir};
use rayon::prelude::*;

use super::endless::EndlessLevels;
use super::playlist::{Listing, Playlist};
use crate::game::saves::Saves;
use crate::level::{Level, LevelError, ModeId, files_below, list_levels};
use crate::pack::{Entry, Pack, is_zip, packs_in};
use crate::platform;
use crate::save::{Origin, Record};
use crate::storage::Storage;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// Each call reads the files again.
pub(crate) struct Catalog {
    pub(crate) saves: Saves,
    /// Those whose plugins were added.
    pub(crate) modes: Vec<ModeId>,
    pub(super) campaign_folder: Option<PathBuf>,
    pub(super) endless: EndlessLevels,
    pub(super) visited: BTreeSet<PathBuf>,
}

impl Catalog {
    pub(crate) fn campaign(&self, mode: ModeId) -> Playlist {
        let is_endless = self.campaign_folder.is_none();
        let endless = if is_endless { self.endless.of(mode) } else { &[] };
        let pack = self.of_the_game(mode.folder_name().as_ref(), mode);
        Playlist::new(pack, Listing::Campaign { mode, is_endless }).with_endless(endless)
    }

    /// The nth of them belongs to the nth chapter of `campaign`. A pack has none.
    pub(crate) fn bonus_levels(&self, campaign: &Playlist) -> Option<Playlist> {
        let Listing::Campaign { mode, .. } = campaign.listing else { return None };
        let pack = self.of_the_game(&Path::new("bonus").join(mode.folder_name()), mode);
        Some(Playlist::new(pack, Listing::Bonus(mode)).beside(campaign))
    }

    /// A folder of the levels that come with the game.
    fn of_the_game(&self, name: &Path, mode: ModeId) -> Pack {
        let pack = if let Some(folder) = &self.campaign_folder {
            folder_or_nothing(self.saves.home.storage(), &folder.join(name))
        } else if let Some(checkout) = platform::checkout() {
            folder_or_nothing(&platform::Disk::shared(), &checkout.join(name))
        } else {
            built_in(name)
        };
        only(pack.unwrap_or_else(|error| self.broken(error)), &[mode])
    }

    /// Of any mode.
    pub(crate) fn has_own_levels(&self) -> bool {
        list_levels(self.saves.storage(), &self.saves.home.levels())
            .is_ok_and(|files| !files.is_empty())
    }

    pub(crate) fn own(&self, mode: ModeId) -> Playlist {
        let storage = self.saves.storage();
        let folder = self.saves.home.levels();
        let files = list_levels(storage, &folder).unwrap_or_default();
        // There may be thousands, and the player is waiting, so every core reads some. Bevy's
        // `ComputeTaskPool` will not do, since a frame takes up whatever work is waiting there.
        let entries = files.into_par_iter().map(|file| Entry::read(storage, file));
        let pack = Pack::of_entries(self.saves.home.storage(), &folder, entries.collect());
        Playlist::new(only(pack, &[mode]), Listing::Own(mode))
    }

    pub(crate) fn pack(&self, path: &Path) -> Result<Playlist, LevelError> {
        let storage = self.saves.home.storage();
        let is_installed = is_zip(&**storage, path) && path.starts_with(self.saves.home.packs());
        let pack = if is_installed {
            Pack::read_installed(storage, path)
        } else {
            Pack::read(storage, path)
        };
        Ok(Playlist::new(only(pack?, &self.modes), Listing::Pack))
    }

    /// The same, where a pack that cannot be read is one broken level.
    pub(crate) fn pack_or_error(&self, path: &Path) -> Playlist {
        self.pack(path).unwrap_or_else(|error| Playlist::new(self.broken(error), Listing::Pack))
    }

    /// Those that were installed, and then the folders that the player is making or has visited.
    pub(crate) fn pack_paths(&self) -> Vec<PathBuf> {
        let storage = self.saves.storage();
        let mut paths = packs_in(storage, &self.saves.home.packs());
        let own = packs_in(storage, &self.saves.home.own_packs());
        for folder in own.iter().chain(&self.visited) {
            if storage.is_folder(folder) && !paths.contains(folder) {
                paths.push(folder.clone());
            }
        }
        paths.retain(|path| !self.is_deleted_folder(path));
        paths
    }

    /// A browser stores only files, so the folder of a deleted pack lasts until the page is closed.
    fn is_deleted_folder(&self, path: &Path) -> bool {
        !self.saves.home.is_within_reach()
            && files_below(self.saves.storage(), path).is_ok_and(|files| files.is_empty())
    }

    pub(crate) fn packs(&self) -> impl Iterator<Item = Playlist> {
        self.pack_paths().into_iter().filter_map(|path| self.pack(&path).ok())
    }

    /// The campaign or the pack that `level` is a file of, pointing at it.
    pub(crate) fn around(&self, level: &Level) -> Option<Playlist> {
        let storage = self.saves.home.storage();
        let file = storage.resolve(level.file()).ok()?;
        let pointing_at_level = |playlist: Playlist| {
            let is_level =
                |entry: &Entry| storage.resolve(&entry.file).is_ok_and(|own| own == file);
            let index =
                playlist.pack.entries().filter(|entry| entry.level.is_ok()).position(is_level)?;
            Some(playlist.at(index))
        };
        let in_pack = || pointing_at_level(self.pack(&Pack::folder_around(storage, &file)?).ok()?);
        let is_own =
            storage.resolve(&self.saves.home.levels()).is_ok_and(|own| file.starts_with(own));
        pointing_at_level(self.campaign(level.mode())).or_else(|| in_pack().filter(|_| !is_own))
    }

    /// The pack or else the `campaign` that has the level of `game`, pointing at that level.
    pub(crate) fn place_of(&self, game: &Record, campaign: &Playlist) -> Option<Playlist> {
        let packs = (game.details().origin == Origin::Own).then(|| self.packs());
        let bonus_levels = iter::once_with(|| self.bonus_levels(campaign)).flatten();
        let mut playlists =
            packs.into_iter().flatten().chain([campaign.clone()]).chain(bonus_levels);
        playlists.find_map(|playlist| playlist.find(game.key_in_progress()))
    }

    fn broken(&self, error: LevelError) -> Pack {
        let file = error.file().to_owned();
        let folder = file.parent().unwrap_or(&file).to_owned();
        Pack::of_entries(
            self.saves.home.storage(),
            &folder,
            vec![Entry { file, level: Err(error) }],
        )
    }
}

/// A folder that does not exist is a pack with no levels.
pub(crate) fn folder_or_nothing(
    storage: &Arc<dyn Storage>,
    folder: &Path,
) -> Result<Pack, LevelError> {
    if storage.exists(folder) {
        Pack::read(storage, folder)
    } else {
        Ok(Pack::of_entries(storage, folder, Vec::new()))
    }
}

/// Keeps the levels of these modes, broken or not, and those too broken to name a mode.
fn only(mut pack: Pack, modes: &[ModeId]) -> Pack {
    pack.retain(|entry| {
        let mode = entry.level.as_ref().map_or_else(LevelError::mode, |level| Some(level.mode()));
        mode.is_none_or(|mode| modes.contains(&mode))
    });
    pack
}

fn built_in(name: &Path) -> Result<Pack, LevelError> {
    let mut folders = Vec::from_iter(BUILT_IN.get_dir(name));
    let mut files = BTreeMap::new();
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().map(|file| (file.path().into(), file.contents().into())));
    }
    Pack::built_in(name, files)
}
