//! A level's place among others, and what it is called there.

use std::collections::HashMap;
use std::sync::Arc;

use super::Origin;
use crate::Level;
use crate::game::theme::widgets::shortened;
use crate::game::theme::{Phrase, say};
use crate::pack::{Chapter, Pack};
use crate::save::{GameKey, LevelId, LevelResult, Progress};

/// So many endless levels share a backdrop.
const ENDLESS_CHAPTER: usize = 10;

/// The levels of a pack that can be played, and one of them.
#[derive(Clone)]
pub(crate) struct Playlist {
    pub(crate) pack: Arc<Pack>,
    pub(crate) listing: Listing,
    /// The pack's, and then any endless ones that have been made.
    pub(crate) levels: Arc<[PlaylistEntry]>,
    pub(crate) index: usize,
}

#[derive(Clone)]
pub(crate) struct PlaylistEntry {
    pub(crate) level: Arc<Level>,
    /// Counted from 0.
    pub(crate) chapter: usize,
    /// The player's own levels and the endless ones have none, and are known by their rules.
    pub(crate) id: Option<LevelId>,
    /// Stands for any level of the same pack that plays the same.
    pub(crate) rules_id: Option<LevelId>,
}

impl PlaylistEntry {
    pub(crate) fn result(&self, progress: &Progress) -> Option<LevelResult> {
        progress.result(&self.level, self.id)
    }

    pub(crate) fn note_rules(&self, progress: &mut Progress) {
        if let Some((rules, id)) = self.rules_id.zip(self.id) {
            progress.note_rules(rules, id);
        }
    }

    pub(crate) fn key_in_progress(&self) -> GameKey {
        GameKey::of_level(&self.level).in_progress(self.id)
    }
}

/// What a pack is to the player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Listing {
    /// The campaign of the mode with this word.
    Campaign {
        mode: &'static str,
        is_endless: bool,
    },
    /// Their own levels, which are all open.
    Own,
    Pack,
}

impl Playlist {
    pub(crate) fn new(pack: Pack, listing: Listing) -> Self {
        let pack_id = pack.id();
        let level_ids = if listing == Listing::Own { HashMap::new() } else { pack.level_ids() };
        let id_of = |level_id: &str| match listing {
            Listing::Campaign { mode, .. } => LevelId::in_campaign(mode, level_id),
            Listing::Own | Listing::Pack => LevelId::in_pack(&pack_id, level_id),
        };
        let mut levels = Vec::new();
        for (chapter, Chapter { entries, .. }) in pack.outline.chapters.iter().enumerate() {
            levels.extend(entries.iter().filter_map(|entry| {
                let level = entry.level.clone().ok()?;
                let id = level_ids.get(&entry.file).map(|id| id_of(id));
                // No id that an author gives can hold a line break.
                let rules_id = id.map(|_| id_of(&format!("\n{}", level.fingerprint())));
                Some(PlaylistEntry { level, chapter, id, rules_id })
            }));
        }
        Self { levels: levels.into(), pack: Arc::new(pack), listing, index: 0 }
    }

    /// With these as the endless levels that have been made.
    pub(crate) fn with_endless(self, made: &[Arc<Level>]) -> Self {
        let chapters = self.pack.outline.chapters.len();
        let endless = made.iter().cloned().enumerate().map(|(index, level)| PlaylistEntry {
            level,
            chapter: chapters + index / ENDLESS_CHAPTER,
            id: None,
            rules_id: None,
        });
        let listed = self.of_pack().iter().cloned();
        Self { levels: listed.chain(endless).collect(), ..self }
    }

    /// The levels without the endless ones.
    pub(crate) fn of_pack(&self) -> &[PlaylistEntry] {
        &self.levels[..self.pack.levels().count()]
    }

    pub(crate) fn at(&self, index: usize) -> Self {
        Self { index, ..self.clone() }
    }

    pub(crate) fn next(&self) -> Self {
        self.at(self.index + 1)
    }

    /// Whether it points at a level, or at one that can be made.
    pub(crate) fn has_level(&self) -> bool {
        self.index < self.levels.len() || self.endless_mode().is_some()
    }

    /// Pointing at the level that keeps its game in progress by this key, if it has one.
    pub(crate) fn find(&self, key: GameKey) -> Option<Self> {
        Some(self.at(self.levels.iter().position(|listed| listed.key_in_progress() == key)?))
    }

    pub(crate) fn origin(&self) -> Origin {
        match self.listing {
            Listing::Campaign { .. } => Origin::Campaign,
            Listing::Own | Listing::Pack => Origin::Own,
        }
    }

    /// The word of its mode, if it goes on without end.
    pub(crate) fn endless_mode(&self) -> Option<&'static str> {
        let Listing::Campaign { mode, is_endless: true } = self.listing else { return None };
        Some(mode)
    }

    /// Which of the endless levels it points at, from 1. That level may be still to make.
    pub(crate) fn endless_number(&self) -> Option<usize> {
        self.endless_mode()?;
        Some(self.index.checked_sub(self.pack.levels().count())? + 1)
    }

    /// The name of the level that it points at, cut to `room`.
    pub(crate) fn name(&self, room: usize) -> Phrase {
        match (self.endless_number(), self.levels.get(self.index), self.listing) {
            (Some(number), ..) => say!("endless-level", number = number),
            (None, Some(it), Listing::Pack) => self.translated(it.level.name(), room),
            (None, Some(it), Listing::Campaign { .. } | Listing::Own) => {
                self.origin().name_of(&it.level, room)
            }
            (None, None, _) => Phrase::default(),
        }
    }

    pub(crate) fn title(&self, room: usize) -> Phrase {
        self.translated(&self.pack.outline.title, room)
    }

    /// A text of the pack's, or its translation, cut to `room`.
    pub(crate) fn translated(&self, text: &str, room: usize) -> Phrase {
        let others = self.pack.translations_of(text);
        Phrase::Translated {
            text: shortened(text, room),
            others: others.map(|(tag, words)| (tag.to_owned(), shortened(words, room))).collect(),
        }
    }
}
