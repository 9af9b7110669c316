//! A pack's files: in a folder, or in memory for a zip and for the campaigns that are built in.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::limits::{MOST_BYTES, too_large};
use crate::level::{
    Draft, LevelError, file_with_comments_as_first_read, has_ending, is_ron, list_ron_files,
    name_as_text, read_content, sort_naturally, with_rows_as_first_read,
};
use crate::picture::{self, PictureFile};
use crate::storage::{Storage, folder_is_no_file};

pub(super) struct Files {
    /// Where the folder or zip is.
    pub(super) storage: Arc<dyn Storage>,
    /// The folder or zip that was named.
    pub(super) opened: PathBuf,
    /// The folder that the names in `pack.ron` start from.
    pub(super) root: PathBuf,
    /// Every `.ron` file, in natural order.
    pub(super) ron: Vec<PathBuf>,
    /// Whether the files are from a zip that this program wrote, and that nobody has added to.
    pub(super) is_export: bool,
    /// Whether the files are from a zip that a player has installed.
    pub(super) is_installed: bool,
    memory: Option<BTreeMap<PathBuf, Vec<u8>>>,
}

pub(crate) fn is_zip(storage: &dyn Storage, path: &Path) -> bool {
    has_ending(path, "zip") && !storage.is_folder(path)
}

/// The parts of a path as any system writes it.
pub(crate) fn path_parts(name: &str) -> impl Iterator<Item = &str> {
    name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."))
}

/// Whether a path in a zip starts at a root or a drive, or goes up a folder.
pub(crate) fn leads_out(name: &str) -> bool {
    name.starts_with(['/', '\\'])
        || path_parts(name).any(|part| part == ".." || part.ends_with(':'))
}

/// A key that is equal for two names which differ only in letter case or in how accents are spelled.
pub(crate) fn caseless(name: &str) -> String {
    name_as_text(name.as_ref()).to_lowercase()
}

impl Files {
    pub(super) fn in_folder(storage: &Arc<dyn Storage>, folder: &Path) -> Result<Self, LevelError> {
        let ron = list_ron_files(storage.as_ref(), folder).map_err(|error| {
            let cause = format!("the folder cannot be read: {error}");
            LevelError::of_file(folder, cause, "check its path and its permissions")
        })?;
        Ok(Self { ron, ..Self::none(storage, folder) })
    }

    pub(super) fn none(storage: &Arc<dyn Storage>, path: &Path) -> Self {
        Self {
            storage: storage.clone(),
            opened: path.into(),
            root: path.into(),
            ron: Vec::new(),
            is_export: false,
            is_installed: false,
            memory: None,
        }
    }

    /// The paths of `files` start with `path`.
    pub(super) fn in_memory(
        storage: &Arc<dyn Storage>,
        path: &Path,
        files: BTreeMap<PathBuf, Vec<u8>>,
    ) -> Self {
        let mut ron = Vec::from_iter(files.keys().filter(|file| is_ron(file)).cloned());
        sort_naturally(&mut ron);
        Self { ron, memory: Some(files), ..Self::none(storage, path) }
    }

    pub(super) fn is_in_memory(&self) -> bool {
        self.memory.is_some()
    }

    /// The content of a `.ron` file.
    pub(super) fn content_of(&self, file: &Path) -> Result<Vec<u8>, LevelError> {
        let Some(memory) = &self.memory else { return read_content(self.storage.as_ref(), file) };
        let missing = || LevelError::of_file(file, "there is no such file", "check its name");
        memory.get(file).cloned().ok_or_else(missing)
    }

    /// How `pack.ron` and a zip name a file: from the root, with `/` on every system.
    pub(super) fn name_of(&self, file: &Path) -> String {
        let within = file.strip_prefix(&self.root).unwrap_or(file);
        Vec::from_iter(within.iter().map(name_as_text)).join("/")
    }

    pub(super) fn path_of(&self, name: &str) -> PathBuf {
        path_parts(name).fold(self.root.clone(), |path, part| path.join(part))
    }

    /// Rewrites comments with full-width marks in them, so that they end where they did in 0.1.1.
    pub(super) fn migrate_comments(&mut self) {
        for (_, content) in self.memory.iter_mut().flatten().filter(|(file, _)| is_ron(file)) {
            if let Some(migrated) = file_with_comments_as_first_read(content) {
                *content = migrated;
            }
        }
    }

    /// Rewrites misread rows, which are now errors, as the boards that they gave in 0.1.1.
    pub(super) fn migrate_levels(&mut self) {
        for (file, content) in self.memory.iter_mut().flatten().filter(|(file, _)| is_ron(file)) {
            if let Ok(draft) = Draft::parse(file, content) {
                *content = with_rows_as_first_read(draft.text()).into();
            }
        }
    }

    /// The files of a pack that is in memory.
    pub(super) fn all_in_memory(&self) -> impl Iterator<Item = &PathBuf> {
        self.memory.iter().flat_map(BTreeMap::keys)
    }

    /// What lies directly in `folder`.
    pub(super) fn children_of(&self, folder: &Path) -> Vec<PathBuf> {
        let mut children: Vec<_> = if self.is_in_memory() {
            let child =
                |file: &PathBuf| Some(folder.join(file.strip_prefix(folder).ok()?.iter().next()?));
            self.all_in_memory().filter_map(child).collect()
        } else {
            self.storage.list(folder).unwrap_or_default()
        };
        sort_naturally(&mut children);
        children.dedup();
        children
    }

    /// The folder that `pack.ron` would call `name`. Letter case counts only where it tells two apart.
    pub(super) fn folder_named(&self, name: &str) -> Option<PathBuf> {
        path_parts(name).try_fold(self.root.clone(), |folder, part| {
            let is_named = |child: &PathBuf| {
                caseless(&name_as_text(child.file_name().unwrap_or_default())) == caseless(part)
            };
            let named = self.children_of(&folder).into_iter().filter(is_named);
            named.min_by_key(|child| !child.ends_with(part))
        })
    }

    pub(super) fn picture_at(&self, path: PathBuf) -> PictureFile {
        let Some(memory) = &self.memory else {
            return PictureFile::read(self.storage.as_ref(), path);
        };
        let content = memory.get(&path).cloned().ok_or_else(|| folder_is_no_file().to_string());
        PictureFile { path, content }
    }

    /// The pictures that lie directly in `folder`, unless they are more than a zip may hold.
    pub(super) fn pictures_in(&self, folder: &Path) -> Result<Vec<PictureFile>, LevelError> {
        if let Some(memory) = &self.memory {
            let as_picture = |path: PathBuf| {
                let content =
                    memory.get(&path).filter(|content| picture::is_meant(&path, content))?;
                Some(PictureFile { content: Ok(content.clone()), path })
            };
            return Ok(self.children_of(folder).into_iter().filter_map(as_picture).collect());
        }
        within_a_zip(picture::files_in(self.storage.as_ref(), folder).into_iter().flatten(), folder)
    }
}

/// Collects `pictures`, or gives an error for `folder` once they are more than a zip may hold.
pub(super) fn within_a_zip(
    pictures: impl Iterator<Item = PictureFile>,
    folder: &Path,
) -> Result<Vec<PictureFile>, LevelError> {
    let mut room = MOST_BYTES;
    let within_room = |file: PictureFile| {
        let size = file.content.as_ref().map_or(0, Vec::len);
        room = room.checked_sub(size).ok_or_else(|| too_large(folder))?;
        Ok(file)
    };
    pictures.map(within_room).collect()
}
