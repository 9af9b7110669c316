//! Packs: campaigns that are a folder or a zip, with a `pack.ron` that orders their levels.
//!
//! `files` hides where a pack's files are, `manifest` is the format of `pack.ron`, and `read` joins
//! the two. A zip is read in memory and never unpacked (`archive`), so it can write nothing.

mod archive;
mod edit;
mod export;
mod files;
mod install;
mod manifest;
mod read;
#[cfg(test)]
mod tests;
mod warnings;
mod writes;
mod zip_names;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use edit::Way;
pub(crate) use files::is_zip;
pub(crate) use install::packs_in;
pub(crate) use manifest::{TITLE_CHARACTERS, Tiles};
pub(crate) use writes::Writes;

use crate::level::{Level, LevelError, RonFile};
use files::Files;

/// Levels in chapters. A folder or zip with no `pack.ron` is one too, with a chapter for each folder.
#[derive(Clone)]
pub(crate) struct Pack {
    pub(crate) outline: Outline,
    /// The level files that no chapter lists.
    pub(crate) unlisted: Vec<Entry>,
    /// By language, and then by the text that is translated.
    translations: BTreeMap<String, BTreeMap<String, String>>,
    /// Its `pack.ron`, and the outline that was read from it.
    manifest: Option<Arc<(RonFile, Outline)>>,
    files: Arc<Files>,
}

/// The part of a pack that the program can change.
#[derive(Clone)]
pub(crate) struct Outline {
    pub(crate) title: String,
    pub(crate) author: Option<String>,
    pub(crate) tiles: Option<Tiles>,
    /// No chapter is empty.
    pub(crate) chapters: Vec<Chapter>,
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
    pub(crate) fn open(file: PathBuf) -> Self {
        Self { level: Level::open(&file).map(Arc::new), file }
    }
}

impl Pack {
    /// The folder or zip that it was opened from.
    pub(crate) fn path(&self) -> &Path {
        &self.files.opened
    }

    pub(crate) fn is_zipped(&self) -> bool {
        self.files.is_in_memory()
    }

    pub(crate) fn manifest(&self) -> Option<&RonFile> {
        self.manifest.as_deref().map(|(file, _)| file)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.outline.chapters.iter().flat_map(|chapter| &chapter.entries)
    }

    /// The levels that can be played.
    pub(crate) fn levels(&self) -> impl Iterator<Item = &Arc<Level>> {
        self.entries().filter_map(|entry| entry.level.as_ref().ok())
    }

    /// What the pack has for `text` in other languages, each with the language's tag.
    pub(crate) fn translations_of(&self, text: &str) -> impl Iterator<Item = (&str, &str)> {
        let languages = self.translations.iter();
        languages.filter_map(move |(tag, words)| Some((tag.as_str(), words.get(text)?.as_str())))
    }

    /// Takes out the levels that are not `wanted`.
    pub(crate) fn retain(&mut self, wanted: impl Fn(&Entry) -> bool) {
        self.outline.chapters.retain_mut(|chapter| {
            chapter.entries.retain(&wanted);
            !chapter.entries.is_empty()
        });
    }

    /// The folder of its own pictures for tiles.
    fn picture_folder(&self) -> Option<PathBuf> {
        let Some(Tiles::Pictures(folder)) = &self.outline.tiles else { return None };
        Some(self.files.path_of(folder))
    }

    /// Those pictures, in order.
    pub(crate) fn pictures(&self) -> Result<Vec<(PathBuf, Vec<u8>)>, LevelError> {
        self.picture_folder().map_or(Ok(Vec::new()), |folder| self.files.pictures_in(&folder))
    }
}
