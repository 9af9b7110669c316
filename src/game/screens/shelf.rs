//! Finding a mode's levels: the campaign in its chapters, and the player's own.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use include_dir::{Dir, include_dir};

use crate::game::play::{Listed, ModeInfo, Playlist};
use crate::game::theme::Phrase;
use crate::level::{files_in, natural, printable};
use crate::save::{Home, Progress};
use crate::{Level, LevelError};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
/// In a checkout the levels are read from here, so that an edit shows without a rebuild.
const CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/levels");
/// So many levels past the furthest win are open, so that one hard level blocks nobody.
const OPEN_AHEAD: usize = 3;

/// Where the campaigns are, if not in the usual place.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct CampaignFolder(pub(crate) Option<PathBuf>);

/// Levels that belong together, in order. A broken file keeps its place among them.
pub(super) struct Shelf(Vec<Entry>);

pub(super) struct Entry {
    pub(super) file: PathBuf,
    pub(super) level: Result<Arc<Level>, LevelError>,
}

impl Shelf {
    pub(super) fn campaign(mode: &ModeInfo, folder: &CampaignFolder) -> Self {
        let name = mode.profile.word.to_lowercase();
        let checkout = Some(PathBuf::from(CHECKOUT)).filter(|folder| folder.is_dir());
        let shelf = match folder.0.clone().or(checkout) {
            Some(folder) => Self::read(&folder.join(name)),
            None => Self::built_in(&name),
        };
        shelf.only(mode)
    }

    pub(super) fn own(mode: &ModeInfo, home: &Home) -> Self {
        Self::read(&home.levels()).only(mode)
    }

    /// The levels of one mode, and those too broken to have one.
    fn only(mut self, mode: &ModeInfo) -> Self {
        self.0.retain(|entry| {
            entry.level.as_ref().map_or(true, |level| level.setup.mode_word() == mode.profile.word)
        });
        self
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

    pub(super) fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// The files of each folder.
    pub(super) fn chapters(&self) -> impl Iterator<Item = &[Entry]> {
        self.0.chunk_by(|a, b| a.file.parent() == b.file.parent())
    }

    /// The levels that can be played, starting from the first.
    pub(super) fn playlist(&self) -> Playlist {
        let listed = self.chapters().enumerate().flat_map(|(chapter, entries)| {
            entries
                .iter()
                .filter_map(move |entry| Some(Listed { level: entry.level.clone().ok()?, chapter }))
        });
        Playlist { levels: listed.collect(), index: 0 }
    }
}

impl Entry {
    /// The folder `2-closed-gates` holds the chapter "Closed Gates".
    pub(super) fn chapter_title(&self) -> Phrase {
        let folder = printable(
            &self.file.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy(),
        );
        let capital = |word: &str| {
            if matches!(word, "and" | "of" | "in" | "to") {
                return word.to_owned();
            }
            word.chars()
                .take(1)
                .flat_map(char::to_uppercase)
                .chain(word.chars().skip(1))
                .collect::<String>()
        };
        let words = folder
            .split(['-', '_', ' '])
            .skip_while(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
        let title = Vec::from_iter(words.map(capital)).join(" ");
        Phrase::given("chapter", &title, "", &title)
    }
}

/// How far a player has come in a campaign.
pub(super) struct Journey {
    pub(super) won: usize,
    /// How many levels, from the first, are open.
    pub(super) open: usize,
    /// The level to play next: the one after the furthest win, or at the end, one that was skipped.
    pub(super) next: usize,
}

impl Journey {
    pub(super) fn of(playlist: &Playlist, progress: &Progress) -> Self {
        let wins = Vec::from_iter(
            playlist
                .levels
                .iter()
                .map(|listed| progress.best(listed.level.fingerprint()).is_some()),
        );
        let after_furthest = wins.iter().rposition(|&won| won).map_or(0, |furthest| furthest + 1);
        let skipped = || wins.iter().position(|&won| !won).unwrap_or(0);
        Self {
            won: wins.iter().filter(|&&won| won).count(),
            open: after_furthest + OPEN_AHEAD,
            next: if after_furthest < wins.len() { after_furthest } else { skipped() },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_levels_are_those_of_the_checkout_in_the_same_order() {
        for name in ["link", "swap"] {
            let levels = |shelf: Shelf| {
                Vec::from_iter(shelf.0.into_iter().map(|entry| entry.level.unwrap()))
            };
            assert_eq!(
                levels(Shelf::built_in(name)),
                levels(Shelf::read(&Path::new(CHECKOUT).join(name)))
            );
        }
    }
}
