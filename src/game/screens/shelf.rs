//! Finding a mode's levels: the built-in ones, and the player's own.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use etcetera::BaseStrategy;
use include_dir::{Dir, include_dir};

use crate::game::play::{ModeInfo, Playlist};
use crate::level::{files_in, natural};
use crate::{Level, LevelError};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
/// In a checkout the levels are read from here, so that an edit shows without a rebuild.
const CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/levels");

/// Where the game looks for files, if not in the usual places.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct Folders {
    pub(crate) levels: Option<PathBuf>,
    pub(crate) home: Option<PathBuf>,
}

impl Folders {
    /// The folder for the levels that the player makes or is sent.
    pub(crate) fn own_levels(&self) -> PathBuf {
        let usual = || Some(etcetera::choose_base_strategy().ok()?.data_dir().join("duilian"));
        self.home.clone().or_else(usual).unwrap_or_default().join("levels")
    }
}

/// Levels that belong together, in order. A broken file keeps its place among them.
pub(super) struct Shelf(pub(super) Vec<Entry>);

pub(super) struct Entry {
    pub(super) file: PathBuf,
    pub(super) level: Result<Arc<Level>, LevelError>,
}

impl Shelf {
    pub(super) fn campaign(mode: &ModeInfo, folders: &Folders) -> Self {
        let name = mode.profile.word.to_lowercase();
        let checkout = Some(PathBuf::from(CHECKOUT)).filter(|folder| folder.is_dir());
        match folders.levels.clone().or(checkout) {
            Some(folder) => Self::read(&folder.join(name)),
            None => Self::built_in(&name),
        }
    }

    /// The player's levels of this mode, and those too broken to have one.
    pub(super) fn own(mode: &ModeInfo, folders: &Folders) -> Self {
        let mut shelf = Self::read(&folders.own_levels());
        shelf.0.retain(|entry| entry.level.as_deref().map_or(true, mode.owns));
        shelf
    }

    fn read(folder: &Path) -> Self {
        let entry = |file| Entry { level: Level::open(&file).map(Arc::new), file };
        Self(files_in(folder).unwrap_or_default().into_iter().map(entry).collect())
    }

    fn built_in(name: &str) -> Self {
        let (mut folders, mut files) = (Vec::from_iter(BUILT_IN.get_dir(name)), Vec::new());
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            files.extend(folder.files());
        }
        files.sort_by_cached_key(|file| {
            Vec::from_iter(file.path().iter().map(|name| natural(name.as_ref())))
        });
        let entry = |file: &include_dir::File| Entry {
            file: file.path().to_owned(),
            level: Level::parse(file.path(), file.contents()).map(Arc::new),
        };
        Self(files.into_iter().map(entry).collect())
    }

    /// The levels that can be played, starting from the first.
    pub(super) fn playlist(&self) -> Playlist {
        Playlist {
            levels: self.0.iter().filter_map(|entry| entry.level.clone().ok()).collect(),
            index: 0,
        }
    }
}
