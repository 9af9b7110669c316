//! Packs: campaigns that are a folder or a zip, with a `pack.ron` that orders their levels.
//!
//! `files` hides where a pack's files are, `manifest` is the format of `pack.ron`, and `read` joins
//! the two. A zip is read in memory and never unpacked (`archive`), so it can write nothing.

mod archive;
mod around;
mod borrowed_pairs;
mod chapters;
mod checked_levels;
mod edit;
mod export;
mod faces;
mod files;
mod identity;
mod install;
mod layout;
mod limits;
mod manifest;
mod on_disk;
mod pictures;
mod read;
mod relisting;
#[cfg(test)]
mod tests;
mod texts;
mod translations;
mod warnings;
mod writes;
mod zip_names;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use checked_levels::CheckedLevels;
pub(crate) use edit::Way;
pub(crate) use export::Overwrite;
pub(crate) use faces::FacePictures;
pub(crate) use files::{caseless, is_zip, leads_out, path_parts};
pub(crate) use identity::Inheritance;
pub(crate) use install::{Installed, Shelf, ShelfChange, packs_in};
pub(crate) use manifest::{TITLE_CHARACTERS, Tiles};
pub(crate) use pictures::{PackPictures, PictureFault, USUAL_FOLDER};
pub(crate) use relisting::ListChange;
pub(crate) use writes::{Writes, unwritten};

use crate::level::{Level, LevelError, RonFile};
use crate::rules::Speed;
use crate::storage::Storage;
use files::Files;

/// Levels in chapters. A folder or zip with no `pack.ron` is one too, with a chapter for each folder.
#[derive(Clone)]
pub(crate) struct Pack {
    pub(crate) outline: Outline,
    /// The level files that no chapter lists.
    pub(crate) unlisted: Vec<Entry>,
    /// Every level file, listed or not, in the order of the names.
    found: Vec<Entry>,
    /// Its `pack.ron`.
    manifest: Option<Arc<RonFile>>,
    /// The outline before any change. Its title is empty unless `pack.ron` states it.
    as_read: Arc<Outline>,
    files: Arc<Files>,
}

/// The part of a pack that the program can change.
#[derive(Clone, Default)]
pub(crate) struct Outline {
    id: Option<String>,
    /// Each export of a changed pack counts one more. It is 0 before the first.
    pub(crate) edition: u32,
    pub(crate) title: String,
    pub(crate) author: Option<String>,
    pub(crate) tiles: Option<Tiles>,
    /// For how fast a player its levels are rated, tuned and generated.
    pub(crate) pace: Option<Speed>,
    /// No chapter is empty.
    pub(crate) chapters: Vec<Chapter>,
    /// By language, and then by the text that is translated.
    translations: BTreeMap<String, BTreeMap<String, String>>,
    /// By id, the file of each level that a chapter lists or has listed, without its ending.
    level_files: BTreeMap<String, String>,
}

#[derive(Clone)]
pub(crate) struct Chapter {
    pub(crate) title: Option<String>,
    pub(crate) entries: Vec<Entry>,
}

/// A level of a pack. One that is broken or missing keeps its place.
#[derive(Clone)]
pub(crate) struct Entry {
    /// For a level in a zip, this goes on past the zip's own path.
    pub(crate) file: PathBuf,
    pub(crate) level: Result<Arc<Level>, LevelError>,
}

impl Entry {
    pub(crate) fn read(storage: &dyn Storage, file: PathBuf) -> Self {
        Self { level: Level::read(storage, &file).map(Arc::new), file }
    }
}

impl Outline {
    fn entries(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.chapters.iter().flat_map(|chapter| &chapter.entries)
    }
}

impl Pack {
    /// The folder or zip that it was opened from.
    pub(crate) fn path(&self) -> &Path {
        &self.files.opened
    }

    /// The storage that it was read from, and that it is saved and exported to.
    pub(crate) fn storage(&self) -> &Arc<dyn Storage> {
        &self.files.storage
    }

    pub(crate) fn pace(&self) -> Speed {
        self.outline.pace.unwrap_or(Speed::TYPICAL)
    }

    pub(crate) fn is_zipped(&self) -> bool {
        self.files.is_in_memory()
    }

    pub(crate) fn manifest(&self) -> Option<&RonFile> {
        self.manifest.as_deref()
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.outline.entries()
    }

    /// The levels that can be played.
    pub(crate) fn levels(&self) -> impl Iterator<Item = &Arc<Level>> {
        self.entries().filter_map(|entry| entry.level.as_ref().ok())
    }

    /// What the pack has for `text` in other languages, each with the language's tag.
    pub(crate) fn translations_of(&self, text: &str) -> impl Iterator<Item = (&str, &str)> {
        let languages = self.outline.translations.iter();
        languages.filter_map(move |(tag, words)| Some((tag.as_str(), words.get(text)?.as_str())))
    }

    /// Takes out the levels that are not `wanted`.
    pub(crate) fn retain(&mut self, wanted: impl Fn(&Entry) -> bool) {
        self.outline.chapters.retain_mut(|chapter| {
            chapter.entries.retain(&wanted);
            !chapter.entries.is_empty()
        });
    }

    /// Every text that a player sees and that can be translated.
    fn texts(&self) -> impl Iterator<Item = &str> {
        let titles = self.outline.chapters.iter().map(|chapter| chapter.title.as_deref());
        let of_levels =
            self.levels().flat_map(|level| [Some(level.name()), level.teach.as_deref()]);
        titles.chain(of_levels).flatten().chain([self.outline.title.as_str()])
    }
}
