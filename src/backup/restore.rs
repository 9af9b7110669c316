//! Adding a backup to the player's data.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;

use super::archive::{self, BackedUpFile, BackupError, Files, MOST_BYTES};
use super::files::{Placed, add_file, add_folder};
use super::games::UnfinishedGames;
use super::profile::Profile;
use super::section::Section;
use crate::level::printable;
use crate::pack::{Pack, Shelf};
use crate::save::{Home, Record, Store, Stored};

/// What is left to do once a backup's files are restored.
#[derive(Debug)]
pub(crate) struct Restored {
    /// It is for the caller to join this to the profile that it has in memory.
    pub(crate) profile: Profile,
    /// Each file that could not be restored, with the cause.
    pub(crate) left_out: Vec<String>,
}

/// On an error nothing has changed. This waits for the storage.
pub(crate) fn restore(home: &Home, store: &Store, file: &Path) -> Result<Restored, BackupError> {
    let files = archive::read(&home.storage().read_at_most(file, MOST_BYTES + 1)?)?;
    let profile = Profile {
        progress: value(&files, Profile::PROGRESS)?,
        records: value(&files, Profile::RECORDS)?,
        settings: value(&files, Profile::SETTINGS)?,
    };
    let restorer = Restorer { home, store, games: UnfinishedGames::of(home, store) };
    let mut left_out = Vec::new();
    for section in Section::ALL {
        for (name, item) in items(&files, section) {
            if let Err(cause) = restorer.add(section, name, &item) {
                left_out.push(printable(&format!("{}/{name}: {cause}", section.name())));
            }
        }
    }
    store.flush();
    Ok(Restored { profile, left_out })
}

fn value<T: Stored + Default>(files: &Files, name: &str) -> Result<T, BackupError> {
    let Some(file) = files.get(name) else { return Ok(T::default()) };
    T::decode(&file.content).map_err(|fault| BackupError::of_file(name, &fault))
}

/// What is restored as one.
enum Item<'a> {
    File(&'a BackedUpFile),
    PackFolder(Vec<Placed<'a>>),
}

/// By their paths within the section. Files come oldest first, as lists are to show them again.
fn items(files: &Files, section: Section) -> Vec<(&str, Item<'_>)> {
    let holds_packs =
        matches!(section, Section::Packs | Section::ReplacedPacks | Section::OwnPacks);
    let mut single = Vec::new();
    let mut folders = BTreeMap::<&str, Vec<Placed>>::new();
    for (path, file) in files {
        let Some((_, name)) = path.split_once('/').filter(|(top, _)| *top == section.name()) else {
            continue;
        };
        match name.split_once('/').filter(|_| holds_packs) {
            Some((folder, within)) => folders.entry(folder).or_default().push((within, file)),
            None => single.push((name, file)),
        }
    }
    single.sort_by_key(|(_, file)| file.modified);
    let single = single.into_iter().map(|(name, file)| (name, Item::File(file)));
    single.chain(folders.into_iter().map(|(name, files)| (name, Item::PackFolder(files)))).collect()
}

struct Restorer<'a> {
    home: &'a Home,
    store: &'a Store,
    games: UnfinishedGames<'a>,
}

impl Restorer<'_> {
    fn add(&self, section: Section, name: &str, item: &Item) -> Result<(), Box<dyn Error>> {
        let storage = self.home.storage().as_ref();
        let path = section.folder(self.home).join(name);
        let file = match item {
            Item::PackFolder(files) => return Ok(add_folder(storage, &path, files)?),
            Item::File(file) => file,
        };
        let game = || Record::decode(&file.content);
        match section {
            Section::Games => self.games.add_in_progress(game()?)?,
            Section::SetAside => self.games.add_set_aside(&game()?)?,
            Section::Best => self.store.offer_best_game(game()?),
            Section::Packs if let Some(pack) = self.other_edition(&path, file) => {
                Shelf::of(self.home).install(&pack)?;
            }
            _ => add_file(storage, &path, file)?,
        }
        Ok(())
    }

    /// The pack in `file`, if the player has it installed in another form. Only one edition of a
    /// pack is played, so the shelf must choose between the two.
    fn other_edition(&self, path: &Path, file: &BackedUpFile) -> Option<Pack> {
        let pack = Pack::unzip(path, &file.content).ok()?;
        let installed = Shelf::of(self.home).edition_of(&pack)?;
        let content = self.home.storage().read_at_most(installed.path(), file.content.len() + 1);
        let is_in_place = installed.path() == path && content.ok()? == file.content;
        (!is_in_place).then_some(pack)
    }
}
