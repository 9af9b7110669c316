//! What a pack and its levels are known by, whatever else their author changes.
//!
//! Until a file states its id, the id is worked out from names and content. Saving a pack writes
//! it down, and from then on it outlasts any change.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use super::{Entry, Pack, Writes};
use crate::level::limits::ID_CHARACTERS;
use crate::level::{
    Draft, Fingerprint, Level, LevelError, ModeId, field, name_as_text, plain_start, read_content,
    valid_name,
};
use crate::save::LevelId;

/// The id of each level file within its pack. No two are the same.
pub(crate) type LevelIds = HashMap<PathBuf, String>;

/// Says that what was won on one level belongs to another too.
pub(crate) struct Inheritance {
    pub(crate) mode: ModeId,
    pub(crate) from: LevelId,
    pub(crate) to: LevelId,
}

impl Pack {
    /// Where `pack.ron` states none, a zip is known by what it holds and a folder by where it is.
    pub(crate) fn id(&self) -> String {
        match &self.outline.id {
            Some(id) => id.clone(),
            None if self.is_zipped() => self.id_of_content(),
            None => self.id_of_place(),
        }
    }

    fn id_of_content(&self) -> String {
        let heading = [self.outline.title.clone(), self.outline.author.clone().unwrap_or_default()];
        let levels = self.levels().map(|level| format!("{} {}", level.fingerprint(), level.name()));
        let lines: Vec<_> = heading.into_iter().chain(levels).collect();
        Fingerprint::of(lines.join("\n").as_bytes()).to_string()
    }

    fn id_of_place(&self) -> String {
        let folder = self.storage().resolve(&self.files.root).unwrap_or(self.files.root.clone());
        Fingerprint::of(folder.as_os_str().as_encoded_bytes()).to_string()
    }

    /// Whether the two are editions of one pack. The id alone does not tell, since a folder that was
    /// copied to start another pack has it too.
    pub(super) fn is_edition_of(&self, other: &Self) -> bool {
        let has_most_levels = 2 * self.ids_shared_with(other).len() > other.levels().count();
        self.id() == other.id() && (self.outline.title == other.outline.title || has_most_levels)
    }

    /// The same pack with an id of its own, for one that has the id of another.
    pub(super) fn told_apart(&self) -> Self {
        let id = Fingerprint::of(format!("{}\n{}", self.id(), self.outline.title).as_bytes());
        let mut pack = self.clone();
        pack.outline.id = Some(id.to_string());
        pack
    }

    /// The ids under which both packs have a level that plays the same, or that states the same name.
    fn ids_shared_with(&self, other: &Self) -> BTreeSet<String> {
        let theirs = HashMap::<_, _>::from_iter(other.levels_with_ids());
        let is_shared = |id: &String, ours: &Level| {
            theirs.get(id).is_some_and(|theirs| {
                ours.fingerprint() == theirs.fingerprint()
                    || ours.name() == theirs.name() && ours.has_field("name")
            })
        };
        self.levels_with_ids().filter(|(id, ours)| is_shared(id, ours)).map(|(id, _)| id).collect()
    }

    /// The id of each level. A copied file states the id of its original, so the original keeps that
    /// id and the copy gets another.
    pub(crate) fn level_ids(&self) -> LevelIds {
        let stated = |entry: &Entry| entry.level.as_ref().ok()?.id.clone();
        let remembered = |entry: &Entry| self.remembered_id(&entry.file).cloned();
        let implied = |entry: &Entry| Some(implied_id(entry));
        let stated_and_remembered =
            |entry: &Entry| stated(entry).filter(|id| remembered(entry).as_ref() == Some(id));
        let stated_and_implied =
            |entry: &Entry| stated(entry).filter(|id| *id == implied_id(entry));
        // Of two files that were both renamed, the copy is the younger.
        let mut oldest_first = Vec::from_iter(&self.found);
        oldest_first.sort_by_cached_key(|entry| {
            stated(entry).and_then(|_| self.storage().modified(&entry.file))
        });
        // Each file takes the first of these that no file has taken.
        let claims: [&dyn Fn(&Entry) -> Option<String>; 5] =
            [&stated_and_remembered, &stated_and_implied, &stated, &remembered, &implied];
        let mut ids = LevelIds::new();
        let mut taken = BTreeSet::new();
        for claim in claims {
            for &entry in &oldest_first {
                if !ids.contains_key(&entry.file)
                    && let Some(id) = claim(entry)
                    && taken.insert(id.clone())
                {
                    ids.insert(entry.file.clone(), id);
                }
            }
        }
        for entry in &self.found {
            ids.entry(entry.file.clone()).or_insert_with(|| {
                let path = Fingerprint::of(self.files.name_of(&entry.file).as_bytes());
                format!("{}-{path}", implied_id(entry))
            });
        }
        ids
    }

    /// The id that `pack.ron` has down for this file.
    pub(super) fn remembered_id(&self, file: &Path) -> Option<&String> {
        let name = self.name_without_ending(file);
        self.as_read.level_files.iter().find(|(_, known)| **known == name).map(|(id, _)| id)
    }

    fn name_without_ending(&self, file: &Path) -> String {
        self.files.name_of(&file.with_extension(""))
    }

    /// The files that no chapter lists, though one did.
    pub(crate) fn left_out(&self) -> impl Iterator<Item = &Entry> {
        let ids = self.level_ids();
        let was_listed = move |entry: &&Entry| {
            ids.get(&entry.file).is_some_and(|id| self.as_read.level_files.contains_key(id))
        };
        self.unlisted.iter().filter(was_listed)
    }

    /// Gives the pack an id if it has none, and writes its id into each level that is or was listed.
    pub(super) fn write_ids(&mut self, writes: &mut Writes) -> Result<(), LevelError> {
        self.outline.id.get_or_insert_with(|| format!("{:016x}", rand::random::<u64>()));
        let ids = self.level_ids();
        let listed = self.entries().chain(self.as_read.entries()).chain(self.left_out());
        let listed = BTreeSet::from_iter(listed.map(|entry| &entry.file));
        let mut level_files = BTreeMap::new();
        for Entry { file, level } in self.found.iter().filter(|entry| listed.contains(&entry.file))
        {
            let id = &ids[file];
            if level.as_ref().is_ok_and(|level| level.id.as_ref() != Some(id)) {
                let mut draft = Draft::parse(file, &read_content(self.storage().as_ref(), file)?)?;
                draft.set(field::ID, Some(id.clone()));
                writes.write(file, draft.to_bytes())?;
            }
            level_files.insert(id.clone(), self.name_without_ending(file));
        }
        self.outline.level_files = level_files;
        Ok(())
    }

    /// Passes on what was won in this folder before its `pack.ron` stated an id.
    pub(crate) fn inheritances_of_place(&self) -> Vec<Inheritance> {
        if self.is_zipped() || self.outline.id.is_none() {
            return Vec::new();
        }
        self.inheritances(&self.id_of_place(), |_| true)
    }

    /// Passes on what was won in `other`, which has another id, on the levels that both packs have.
    /// It does so only if their titles and authors are the same.
    pub(crate) fn inheritances_from(&self, other: &Self) -> Vec<Inheritance> {
        if self.outline.title != other.outline.title || self.outline.author != other.outline.author
        {
            return Vec::new();
        }
        let shared = self.ids_shared_with(other);
        self.inheritances(&other.id(), |id| shared.contains(id))
    }

    fn inheritances(&self, other_pack: &str, is_there: impl Fn(&str) -> bool) -> Vec<Inheritance> {
        let pack = self.id();
        let shared = self.levels_with_ids().filter(|(id, _)| is_there(id));
        let inheritances = shared.map(|(id, level)| Inheritance {
            mode: level.mode(),
            from: LevelId::in_pack(other_pack, &id),
            to: LevelId::in_pack(&pack, &id),
        });
        inheritances.collect()
    }

    fn levels_with_ids(&self) -> impl Iterator<Item = (String, &Level)> {
        let mut ids = self.level_ids();
        self.entries().filter_map(move |entry| {
            Some((ids.remove(&entry.file)?, &**entry.level.as_ref().ok()?))
        })
    }
}

/// The file's name, without its ending and without the number that gives it its place. Where that
/// leaves nothing, the level's own name.
pub(super) fn implied_id(entry: &Entry) -> String {
    /// Leaves room for what tells two equal names apart.
    const MOST_CHARACTERS: usize = ID_CHARACTERS - 20;
    let stem = valid_name(&name_as_text(entry.file.file_stem().unwrap_or_default()));
    let unnumbered = stem.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let name = match unnumbered.trim_start_matches(['-', '_', '.', ' ']) {
        "" => entry.level.as_ref().map_or(stem.as_str(), |level| level.name()),
        name => name,
    };
    plain_start(MOST_CHARACTERS, &name.to_lowercase())
}
