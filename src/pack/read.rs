//! From a pack's files to its chapters.

use std::collections::BTreeMap;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use super::archive::{self, MOST_BYTES};
use super::files::{Files, caseless, is_zip, parts};
use super::manifest::{ListedChapter, MOST_LEVELS, Manifest};
use super::zip_names::Reading;
use super::{Chapter, Entry, Outline, Pack, Tiles, USUAL_FOLDER};
use crate::level::{
    Level, LevelError, Line, Number, PACK_FILE, RonFile, content_of, is_pack_file, name_as_text,
    plain, quoted, read_at_most, valid_name,
};

impl Pack {
    /// Whether `path` is a folder, a zip or a `pack.ron`, and so no level or replay.
    pub(crate) fn is_meant(path: &Path) -> bool {
        Self::is_folder(path) || is_zip(path)
    }

    /// Whether `path` is a folder, or the `pack.ron` that stands for one.
    pub(crate) fn is_folder(path: &Path) -> bool {
        let is_new_folder = path.to_string_lossy().ends_with(path::is_separator);
        path.is_dir() || is_new_folder || is_pack_file(path, content_of)
    }

    /// Opens what [`Self::is_meant`] is true of. A broken level is no error of its pack's.
    pub(crate) fn open(path: &Path) -> Result<Self, LevelError> {
        if is_zip(path) {
            return Self::unzip(path, &zip_content(path)?);
        }
        let folder = if path.is_file() { path.parent().unwrap_or(path) } else { path };
        Self::read(Files::in_folder(if folder == "" { ".".as_ref() } else { folder })?)
    }

    /// Opens a zip that a player has installed. One that release 0.1.1 installed keeps the boards
    /// that it had then, though a misread row is now an error, since its player cannot mend it.
    pub(crate) fn open_installed(path: &Path) -> Result<Self, LevelError> {
        Self::unzip_with(path, &zip_content(path)?, |files| {
            if !files.is_export {
                files.migrate_levels();
            }
        })
    }

    /// The folder of the pack that a level file is in, if it has a `pack.ron` or pictures.
    pub(crate) fn folder_around(level_file: &Path) -> Option<PathBuf> {
        let file = path::absolute(level_file).ok()?;
        let folders = file.ancestors().skip(1);
        let with_manifest = folders.clone().find(|folder| folder.join(PACK_FILE).is_file());
        // The level lies in the pack's folder, or in that of a chapter.
        let with_tiles = || folders.take(2).find(|folder| Self::has_tiles_folder(folder));
        with_manifest.or_else(with_tiles).map(Path::to_owned)
    }

    pub(crate) fn has_tiles_folder(folder: &Path) -> bool {
        Files::none(folder).folder_named(USUAL_FOLDER).is_some()
    }

    pub(crate) fn unzip(path: &Path, content: &[u8]) -> Result<Self, LevelError> {
        Self::unzip_with(path, content, |_| {})
    }

    /// Where a zip's names can be read in two ways, the names in its `pack.ron` decide.
    fn unzip_with(
        path: &Path,
        content: &[u8],
        prepare: impl Fn(&mut Files),
    ) -> Result<Self, LevelError> {
        let read = |reading| {
            let mut files = archive::read(path, content, reading)?;
            prepare(&mut files);
            Self::read(files)
        };
        let likelier = read(Reading::Likelier)?;
        if likelier.missing_files() == 0 {
            return Ok(likelier);
        }
        let other = read(Reading::Other).ok();
        Ok(other
            .filter(|other| other.missing_files() < likelier.missing_files())
            .unwrap_or(likelier))
    }

    /// How many of the files and folders that its `pack.ron` names are not there.
    fn missing_files(&self) -> usize {
        let levels = self.entries().filter(|entry| !self.files.ron.contains(&entry.file));
        let lacks_pictures = matches!(
            &self.outline.tiles,
            Some(Tiles::Pictures(folder)) if self.files.folder_named(folder).is_none()
        );
        levels.count() + usize::from(lacks_pictures)
    }

    /// A pack that is part of the program. The paths of `files` start with `folder`.
    pub(crate) fn built_in(
        folder: &Path,
        files: BTreeMap<PathBuf, Vec<u8>>,
    ) -> Result<Self, LevelError> {
        Self::read(Files::in_memory(folder, files))
    }

    /// Any number of levels, a chapter for each folder.
    pub(crate) fn of_entries(folder: &Path, entries: Vec<Entry>) -> Self {
        Self::by_folder(Files::none(folder), entries)
    }

    fn by_folder(files: Files, entries: Vec<Entry>) -> Self {
        let chapter = |entries: &[Entry]| Chapter {
            title: entries[0].file.parent().filter(|&it| it != files.root).map(title_of),
            entries: entries.to_vec(),
        };
        let chapters = entries.chunk_by(|a, b| a.file.parent() == b.file.parent());
        let is_named_by_zip = files.is_in_memory() && files.root == files.opened;
        let named_by = if is_named_by_zip { &files.root.with_extension("") } else { &files.root };
        let untitled = Outline { chapters: chapters.map(chapter).collect(), ..Outline::default() };
        Self {
            outline: Outline { title: title_of(named_by), ..untitled.clone() },
            as_read: Arc::new(untitled),
            unlisted: Vec::new(),
            found: entries,
            manifest: None,
            files: Arc::new(files),
        }
    }

    fn read(mut files: Files) -> Result<Self, LevelError> {
        let is_manifest = |file: &&PathBuf| is_pack_file(file, |file| files.content_of(file));
        let (manifests, levels): (Vec<_>, Vec<_>) = files.ron.iter().partition(is_manifest);
        // Zipping and unzipping often put a pack in a further folder.
        let holds_all = |folder: &&Path| files.ron.iter().all(|file| file.starts_with(folder));
        let top = files.ron.first().and_then(|first| first.ancestors().skip(1).find(holds_all));
        let manifest = manifests.iter().find(|file| file.parent() == top);
        if let (None, Some(inner)) = (manifest, manifests.first()) {
            let cause = format!("this holds more than the pack {}", quoted(&files.name_of(inner)));
            return Err(LevelError::of_file(&files.opened, cause, "take one pack at a time"));
        }
        let file = manifest.map(|it| RonFile::new(it, &files.content_of(it)?)).transpose()?;
        let manifest = file.as_ref().map(Manifest::read).transpose()?;
        let is_packed = file.is_some() || files.is_in_memory();
        let listed = manifest.iter().flat_map(|it| it.chapters.iter().flatten());
        let listed = listed.map(|chapter| chapter.levels.len()).sum();
        if is_packed && levels.len().max(listed) > MOST_LEVELS {
            return Err(too_many(&files.opened));
        }
        let entry = |file: &PathBuf| {
            let level = files.content_of(file).and_then(|content| Level::parse(file, content));
            Entry { file: file.clone(), level: level.map(Arc::new) }
        };
        let entries = levels.into_iter().map(entry).collect();
        if let Some(top) = top.filter(|_| is_packed) {
            // With no `pack.ron`, the levels may all be in one folder beside that of the tiles.
            let is_beside_top = |picture: &PathBuf| {
                let folder = picture.parent().filter(|folder| folder.parent() == top.parent());
                let name = folder.and_then(Path::file_name).unwrap_or_default();
                name.eq_ignore_ascii_case(USUAL_FOLDER)
            };
            let has_tiles_beside = file.is_none() && files.all_in_memory().any(is_beside_top);
            files.root = top.parent().filter(|_| has_tiles_beside).unwrap_or(top).into();
        }
        let pack = Self::by_folder(files, entries);
        Ok(match file.zip(manifest) {
            Some((file, manifest)) => pack.described_by(file, manifest),
            None => pack,
        })
    }

    fn described_by(mut self, file: RonFile, manifest: Manifest) -> Self {
        if let Some(chapters) = manifest.chapters {
            let mut found = Vec::from_iter(self.entries().map(|entry| Found {
                name: self.files.name_of(&entry.file),
                entry: entry.clone(),
                is_listed: false,
            }));
            let chapter = |ListedChapter { title, levels }| {
                let entries = levels.iter().flat_map(|name| self.take(name, &mut found, &file));
                Chapter { title: title.0, entries: entries.collect() }
            };
            let chapters = chapters.into_iter().map(chapter).filter(|it| !it.entries.is_empty());
            self.outline.chapters = chapters.collect();
            self.unlisted.extend(found.into_iter().filter(|it| !it.is_listed).map(|it| it.entry));
        }
        let lines = |words: BTreeMap<String, Line<_>>| {
            words.into_iter().filter_map(|(text, line)| Some((plain(&text), line.0?))).collect()
        };
        let translations = manifest.translations.into_iter();
        let as_read = Outline {
            id: manifest.id.0,
            edition: manifest.edition.map_or(0, Number::get),
            title: manifest.title.0.clone().unwrap_or_default(),
            author: manifest.author.0,
            tiles: manifest.tile_set,
            pace: manifest.pace,
            chapters: self.outline.chapters,
            translations: translations.map(|(tag, words)| (tag, lines(words))).collect(),
            level_files: manifest.level_files,
        };
        let title = manifest.title.0.unwrap_or(self.outline.title);
        Self {
            outline: Outline { title, ..as_read.clone() },
            as_read: Arc::new(as_read),
            manifest: Some(Arc::new(file)),
            ..self
        }
    }

    /// The level that `listed` names, or those in the folder that it names. Letter case counts only
    /// where it tells two files apart, so that a pack reads alike on every system.
    fn take(&self, listed: &str, found: &mut [Found], manifest: &RonFile) -> Vec<Entry> {
        let name = name_as_text(Vec::from_iter(parts(listed)).join("/").as_ref());
        let (is_exact, folder) = (found.iter().any(|it| it.name == name), lower_folder(&name));
        let is_named = |it: &&mut Found| match is_exact {
            true => it.name == name,
            false => lower_folder(&it.name).starts_with(&folder),
        };
        let named = Vec::from_iter(found.iter_mut().filter(is_named));
        let (what, fix) = match named.iter().any(|it| !it.is_listed) {
            true => {
                let take = |it: &mut Found| {
                    (!std::mem::replace(&mut it.is_listed, true)).then(|| it.entry.clone())
                };
                return named.into_iter().filter_map(take).collect();
            }
            false if named.is_empty() => (
                "is no level of the pack",
                "give the path from `pack.ron` to a `.ron` file or a folder, within the pack",
            ),
            false => ("is listed twice", "take one of them out, or copy the level"),
        };
        let error = manifest.error(listed, format!("{} {what}", quoted(listed)), fix);
        vec![Entry { file: self.files.path_of(&name), level: Err(error) }]
    }
}

/// A level file, while the chapters take theirs.
struct Found {
    name: String,
    entry: Entry,
    is_listed: bool,
}

fn lower_folder(name: &str) -> String {
    caseless(name) + "/"
}

/// The bytes of a zip. Of one past the size limit, only enough to refuse it.
pub(super) fn zip_content(path: &Path) -> Result<Vec<u8>, LevelError> {
    read_at_most(MOST_BYTES + 1, path).map_err(|error| {
        let cause = format!("the file cannot be read: {error}");
        LevelError::of_file(path, cause, "check its path and its permissions")
    })
}

pub(super) fn too_many(path: &Path) -> LevelError {
    let cause = format!("this holds more than {MOST_LEVELS} levels, the limit for a pack");
    LevelError::of_file(path, cause, "split it into several packs")
}

/// The folder `2-walls-and-gates` has the title "Walls and Gates".
fn title_of(folder: &Path) -> String {
    let capital = |word: &str| -> String {
        if matches!(word, "and" | "of" | "in" | "to") {
            return word.to_owned();
        }
        word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
    };
    let folder = path::absolute(folder).unwrap_or_default();
    let name = name_as_text(folder.file_name().unwrap_or_default());
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let words = name.split(['-', '_', ' ']).skip_while(is_number).map(capital);
    let title = Vec::from_iter(words).join(" ");
    valid_name(if title.is_empty() { &name } else { &title })
}
