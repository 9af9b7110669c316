//! Giving a pack's levels what was won and begun on them while they were known by other ids.

use bevy::prelude::*;

use super::playlist::Playlist;
use crate::game::saves::{Persistent, Saves};
use crate::pack::Inheritance;
use crate::save::{GameKey, LevelId, Progress, Source};

/// The results that are due to a pack's levels. Making one hands over their games in progress, and
/// so belongs in a job.
#[derive(Default)]
pub(crate) struct Claims {
    levels: Option<Playlist>,
    inheritances: Vec<Inheritance>,
}

impl Claims {
    /// Finds by their rules the results of releases up to 0.1.1, and those of levels whose id has gone.
    pub(crate) fn of(playlist: &Playlist, saves: &Saves) -> Self {
        for listed in playlist.of_pack() {
            if let Some(id) = listed.id {
                saves.claim_game(GameKey::of_level(&listed.level), id);
            }
        }
        Self {
            levels: Some(playlist.clone()),
            ..Self::inherited(playlist.pack.inheritances_of_place(), saves)
        }
    }

    pub(crate) fn inherited(inheritances: Vec<Inheritance>, saves: &Saves) -> Self {
        for &Inheritance { mode, from, to } in &inheritances {
            let key = |id| GameKey { mode, source: Source::Listed(id) };
            if !saves.has_game(key(to)) {
                saves.claim_game(key(from), to);
            }
        }
        Self { levels: None, inheritances }
    }

    pub(crate) fn add_to(&self, stored: &mut ResMut<Persistent<Progress>>) {
        let mut progress = Progress::clone(stored);
        if let Some(playlist) = &self.levels {
            claim_by_rules(playlist, &mut progress);
        }
        for &Inheritance { from, to, .. } in &self.inheritances {
            progress.inherit(from, to);
        }
        stored.reborrow().map_unchanged(|stored| &mut **stored).set_if_neq(progress);
    }
}

fn claim_by_rules(playlist: &Playlist, progress: &mut Progress) {
    let is_gone = |id: &LevelId| playlist.levels.iter().all(|listed| listed.id != Some(*id));
    for listed in playlist.of_pack() {
        let Some((id, rules)) = listed.id.zip(listed.rules_id) else { continue };
        if let Some(old_id) = progress.won_as(rules).filter(is_gone) {
            progress.inherit(old_id, id);
        }
        progress.claim_earlier_win(&listed.level, id);
        listed.note_rules(progress);
    }
}
