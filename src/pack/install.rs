//! The packs that a player has installed, each a zip. Installing one never deletes another.

use std::fs;
use std::path::{Path, PathBuf};

use super::Pack;
use super::files::is_zip;
use super::read::zip_content;
use super::writes::{free_path, unwritten};
use crate::level::{LevelError, is_hidden, sort_naturally};
use crate::save::Home;
use crate::storage::write_file_and_folders;

/// The zips and folders in `folder`, in natural order.
pub(crate) fn packs_in(folder: &Path) -> Vec<PathBuf> {
    let found = folder.read_dir().into_iter().flatten().flatten();
    let shown = found.filter(|entry| !is_hidden(&entry.file_name())).map(|entry| entry.path());
    let mut paths = Vec::from_iter(shown.filter(|path| path.is_dir() || is_zip(path)));
    sort_naturally(&mut paths);
    paths
}

/// Where installed packs are kept.
#[derive(Clone)]
pub(crate) struct Shelf {
    /// One edition of each pack.
    current: PathBuf,
    /// The other editions, which can be brought back.
    replaced: PathBuf,
}

/// What came of installing a pack.
#[derive(Debug)]
pub(crate) struct Installed {
    /// The edition that is now played.
    pub(crate) zip: PathBuf,
    pub(crate) change: ShelfChange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShelfChange {
    /// The pack was not there, or was there just as it is.
    NothingReplaced,
    ReplacedAnotherEdition,
    /// A newer edition stays, and this one is among the replaced ones.
    KeptNewerEdition,
}

impl Shelf {
    pub(crate) fn of(home: &Home) -> Self {
        Self { current: home.packs(), replaced: home.replaced_packs() }
    }

    /// The installed packs that can be read.
    pub(crate) fn packs(&self) -> impl Iterator<Item = Pack> + use<> {
        let zips = packs_in(&self.current).into_iter().filter(|path| is_zip(path));
        zips.filter_map(|zip| Pack::open_installed(&zip).ok())
    }

    pub(crate) fn replaced_editions(&self) -> Vec<PathBuf> {
        packs_in(&self.replaced)
    }

    /// Puts a copy of `pack` on the shelf.
    pub(crate) fn install(&self, pack: &Pack) -> Result<Installed, LevelError> {
        let mut content = pack.to_zip(pack.path())?;
        let mut copy = Pack::unzip(pack.path(), &content)?;
        // Two packs that both stay must not share their players' results.
        let apart = copy.told_apart();
        let has_its_id = |other: Pack| [copy.id(), apart.id()].contains(&other.id());
        let mut other_edition = self.edition_of(&copy);
        if other_edition.is_none() && self.packs().any(has_its_id) {
            content = apart.to_zip(pack.path())?;
            copy = apart;
            other_edition = self.edition_of(&copy);
        }
        match other_edition {
            Some(newer) if newer.outline.edition > copy.outline.edition => {
                self.keep_replaced(&copy, &content)?;
                Ok(Installed { zip: newer.path().into(), change: ShelfChange::KeptNewerEdition })
            }
            other => self.put(&copy, &content, other),
        }
    }

    /// Has a replaced edition change places with the one that is played.
    pub(crate) fn bring_back(&self, zip: &Path) -> Result<Installed, LevelError> {
        let pack = Pack::open_installed(zip)?;
        let installed = self.put(&pack, &zip_content(zip)?, self.edition_of(&pack))?;
        fs::remove_file(zip).map_err(|error| unwritten(zip, &error))?;
        Ok(installed)
    }

    fn edition_of(&self, pack: &Pack) -> Option<Pack> {
        self.packs().find(|installed| pack.is_edition_of(installed))
    }

    /// Writes the `content` of `pack` in the place of the `other` edition, once that is safe.
    fn put(
        &self,
        pack: &Pack,
        content: &[u8],
        other: Option<Pack>,
    ) -> Result<Installed, LevelError> {
        let mut change = ShelfChange::NothingReplaced;
        let zip = match other {
            None => free_path(&self.current, &pack.outline.title, "zip"),
            Some(other) => {
                let other_content = zip_content(other.path())?;
                if other_content != content {
                    self.keep_replaced(&other, &other_content)?;
                    change = ShelfChange::ReplacedAnotherEdition;
                }
                other.path().into()
            }
        };
        write(&zip, content)?;
        Ok(Installed { zip, change })
    }

    fn keep_replaced(&self, pack: &Pack, content: &[u8]) -> Result<(), LevelError> {
        let is_it = |zip: &PathBuf| zip_content(zip).is_ok_and(|kept| kept == content);
        if self.replaced_editions().iter().any(is_it) {
            return Ok(());
        }
        write(&free_path(&self.replaced, &pack.outline.title, "zip"), content)
    }
}

fn write(zip: &Path, content: &[u8]) -> Result<(), LevelError> {
    write_file_and_folders(zip, content).map_err(|error| unwritten(zip, &error))
}
