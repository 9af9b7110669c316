//! Changing a pack. Levels are named by their index through all chapters.

use std::collections::HashSet;
use std::path::PathBuf;

use super::identity::implied_id;
use super::limits::{MOST_LEVELS, too_many};
use super::manifest::Manifest;
use super::writes::free_path;
use super::{Chapter, Entry, Outline, Pack, Writes};
use crate::level::{LevelError, RonFile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Earlier,
    Later,
}

/// What [`Pack::update_list`] did about a file, which is named as in `pack.ron`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum ListChange {
    Listed(String),
    Renamed { from: String, to: String },
    Gone(String),
    StillLeftOut(String),
}

/// A level's chapter, and its index there.
#[derive(Clone, Copy)]
struct Place {
    chapter: usize,
    within: usize,
}

impl Outline {
    fn place_of(&self, index: usize) -> Option<Place> {
        let mut places = self.chapters.iter().enumerate().flat_map(|(chapter, listed)| {
            (0..listed.entries.len()).map(move |within| Place { chapter, within })
        });
        places.nth(index)
    }

    pub(crate) fn starts_chapter(&self, index: usize) -> bool {
        self.place_of(index).is_some_and(|place| place.within == 0)
    }

    /// Puts a level after the one at `index`, or else at the end, and gives its index.
    pub(crate) fn insert_after(&mut self, index: usize, entry: Entry) -> usize {
        if let Some(Place { chapter, within }) = self.place_of(index) {
            self.chapters[chapter].entries.insert(within + 1, entry);
            return index + 1;
        }
        let count = self.chapters.iter().map(|chapter| chapter.entries.len()).sum();
        match self.chapters.last_mut() {
            Some(last) => last.entries.push(entry),
            None => self.chapters.push(Chapter { title: None, entries: vec![entry] }),
        }
        count
    }

    pub(crate) fn remove(&mut self, index: usize) {
        if let Some(Place { chapter, within }) = self.place_of(index) {
            self.chapters[chapter].entries.remove(within);
            self.chapters.retain(|chapter| !chapter.entries.is_empty());
        }
    }

    /// Moves a level past its neighbour, or over its chapter's edge, and gives its new index.
    pub(crate) fn shift(&mut self, index: usize, way: Way) -> usize {
        let step = |at: usize, count: usize| match way {
            Way::Earlier => at.checked_sub(1),
            Way::Later => Some(at + 1).filter(|&next| next < count),
        };
        let Some(Place { chapter, within }) = self.place_of(index) else { return index };
        if let Some(next) = step(within, self.chapters[chapter].entries.len()) {
            self.chapters[chapter].entries.swap(within, next);
            return index + next - within;
        }
        if let Some(next) = step(chapter, self.chapters.len()) {
            let entry = self.chapters[chapter].entries.remove(within);
            let entries = &mut self.chapters[next].entries;
            entries.insert(if way == Way::Earlier { entries.len() } else { 0 }, entry);
            self.chapters.retain(|chapter| !chapter.entries.is_empty());
        }
        index
    }

    /// Starts a chapter at a level. If one starts there already, it joins the one before.
    pub(crate) fn split_or_join(&mut self, index: usize) {
        match self.place_of(index) {
            Some(Place { chapter, within: within @ 1.. }) => {
                let entries = self.chapters[chapter].entries.split_off(within);
                self.chapters.insert(chapter + 1, Chapter { title: None, entries });
            }
            Some(Place { chapter: chapter @ 1.., .. }) => {
                let joined = self.chapters.remove(chapter);
                self.chapters[chapter - 1].entries.extend(joined.entries);
            }
            _ => {}
        }
    }
}

impl Pack {
    /// Writes a new level's file beside that of the level at `index`, and lists it after that one.
    pub(crate) fn add(
        &mut self,
        index: usize,
        name: &str,
        content: Vec<u8>,
        writes: &mut Writes,
    ) -> Result<usize, LevelError> {
        if self.files.ron.len() > MOST_LEVELS {
            return Err(too_many(self.path()));
        }
        let neighbour = self.entries().nth(index).filter(|entry| entry.level.is_ok());
        let folder = neighbour.and_then(|entry| entry.file.parent()).unwrap_or(&self.files.root);
        let file = free_path(self.storage().as_ref(), folder, name, "ron");
        writes.write(&file, content)?;
        let entry = Entry::read(self.storage().as_ref(), file);
        self.found.push(entry.clone());
        Ok(self.outline.insert_after(index, entry))
    }

    /// Moves the translations of a title that was `old` and is now `new`.
    pub(crate) fn retranslate(&mut self, old: &str, new: &str) {
        let is_still_shown = self.texts().any(|text| text == old);
        for words in self.outline.translations.values_mut() {
            let translation =
                if is_still_shown { words.get(old).cloned() } else { words.remove(old) };
            if let Some(translation) = translation {
                words.entry(new.to_owned()).or_insert(translation);
            }
        }
    }

    /// Brings the chapters in line with the folder. A level that was left out stays out.
    pub(crate) fn update_list(&mut self) -> Vec<ListChange> {
        let mut changes = self.follow_files();
        let left_out = HashSet::<_>::from_iter(self.left_out().map(|entry| entry.file.clone()));
        let new: Vec<_> =
            self.unlisted.extract_if(.., |entry| !left_out.contains(&entry.file)).collect();
        let name = |entry: &Entry| self.files.name_of(&entry.file);
        changes.extend(new.iter().map(name).map(ListChange::Listed));
        changes.extend(self.unlisted.iter().map(name).map(ListChange::StillLeftOut));
        self.list(new);
        changes
    }

    /// A level whose file was renamed keeps its place, unless it is now in another folder. One whose
    /// file is gone is taken out.
    fn follow_files(&mut self) -> Vec<ListChange> {
        let ids = self.level_ids();
        let mut changes = Vec::new();
        let mut moved = Vec::new();
        let mut chapters = std::mem::take(&mut self.outline.chapters);
        for chapter in &mut chapters {
            chapter.entries.retain_mut(|entry| {
                if self.files.storage.is_taken(&entry.file) {
                    return true;
                }
                let from = self.files.name_of(&entry.file);
                let id = self.remembered_id(&entry.file).cloned().unwrap_or(implied_id(entry));
                let Some(index) = self.unlisted.iter().position(|other| ids[&other.file] == id)
                else {
                    changes.push(ListChange::Gone(from));
                    return false;
                };
                let old = std::mem::replace(entry, self.unlisted.remove(index));
                changes.push(ListChange::Renamed { from, to: self.files.name_of(&entry.file) });
                // Where the whole folder was renamed, its chapter stays as it is.
                let is_moved = old.file.parent().is_some_and(|folder| {
                    self.files.storage.exists(folder) && Some(folder) != entry.file.parent()
                });
                moved.extend(is_moved.then(|| entry.clone()));
                !is_moved
            });
        }
        chapters.retain(|chapter| !chapter.entries.is_empty());
        self.outline.chapters = chapters;
        self.list(moved);
        changes
    }

    /// Levels of a folder within the pack end the chapter that has most of that folder already.
    /// Any others make new chapters.
    fn list(&mut self, entries: Vec<Entry>) {
        let added = Self::of_entries(self.storage(), &self.files.root, entries);
        for new in added.outline.chapters {
            let folder = new.entries[0].file.parent().filter(|&folder| folder != self.files.root);
            let share = |chapter: &Chapter| {
                chapter.entries.iter().filter(|entry| entry.file.parent() == folder).count()
            };
            let chapters = self.outline.chapters.iter_mut().filter(|chapter| share(chapter) > 0);
            match chapters.max_by_key(|chapter| share(chapter)) {
                Some(chapter) => chapter.entries.extend(new.entries),
                None => self.outline.chapters.push(new),
            }
        }
    }

    /// Writes the levels' ids and `pack.ron`, unless that would not read back, and gives its path.
    pub(crate) fn save(&mut self, writes: &mut Writes) -> Result<PathBuf, LevelError> {
        let file = self.manifest_path();
        if self.entries().count() > MOST_LEVELS {
            return Err(too_many(self.path()));
        }
        self.write_ids(writes)?;
        let content = self.manifest_bytes()?;
        Manifest::read(&RonFile::new(&file, &content)?)?;
        writes.write(&file, content).map(|()| file)
    }
}
