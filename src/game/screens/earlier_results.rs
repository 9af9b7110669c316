//! Giving a pack's levels what was won and begun on them while they were known by other ids.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::catalog::{CampaignFolder, Catalog};
use crate::game::persistence::{Persistent, SaveStore};
use crate::game::play::{Modes, Playlist};
use crate::pack::Inheritance;
use crate::save::{GameKey, LevelId, Progress};

#[derive(SystemParam)]
pub(crate) struct Results<'w> {
    pub(super) saves: Res<'w, SaveStore>,
    pub(super) progress: ResMut<'w, Persistent<Progress>>,
}

impl Results<'_> {
    /// Finds by their rules the results of releases up to 0.1.1, and those of levels whose id has gone.
    pub(super) fn claim(&mut self, playlist: &Playlist) {
        let mut progress = Progress::clone(&self.progress);
        let is_gone = |id: &LevelId| playlist.levels.iter().all(|listed| listed.id != Some(*id));
        for listed in playlist.of_pack() {
            let Some((id, rules)) = listed.id.zip(listed.rules_id) else { continue };
            if let Some(old_id) = progress.won_as(rules).filter(is_gone) {
                progress.inherit(old_id, id);
            }
            progress.claim_earlier_win(&listed.level, id);
            listed.note_rules(&mut progress);
            self.saves.claim_game(GameKey::of_level(&listed.level), id);
        }
        self.keep(progress);
        self.inherit(&playlist.pack.inheritances_of_place());
    }

    pub(super) fn inherit(&mut self, inheritances: &[Inheritance]) {
        let mut progress = Progress::clone(&self.progress);
        inheritances.iter().for_each(|&Inheritance { from, to }| progress.inherit(from, to));
        self.keep(progress);
    }

    /// This saves at once, since a change before the first frame is not noticed.
    fn keep(&mut self, progress: Progress) {
        if progress != **self.progress {
            self.saves.save_progress(&progress);
            **self.progress = progress;
        }
    }
}

/// Runs before anything can replace or retune a pack. The migration itself knows the built-in levels.
pub(super) fn claim_for_all_packs(
    catalog: Catalog,
    campaigns: Res<CampaignFolder>,
    modes: Res<Modes>,
    mut results: Results,
) {
    let modes = modes.0.iter().filter(|_| campaigns.0.is_some());
    let campaigns = modes.map(|mode| catalog.campaign(mode.profile.word));
    campaigns.chain(catalog.packs()).for_each(|playlist| results.claim(&playlist));
}
