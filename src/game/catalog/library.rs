//! How a system asks the catalog for levels.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::claims::Claims;
use super::endless::EndlessLevels;
use super::reading::Catalog;
use crate::game::input::HoldsActions;
use crate::game::jobs::{Done, OnDone};
use crate::game::modes::Modes;
use crate::game::navigation::Go;
use crate::game::saves::{Persistent, Saves};
use crate::save::Progress;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<VisitedPacks>().init_resource::<EndlessLevels>();
    app.add_observer(note_visit).add_systems(PreStartup, claim_for_all_packs);
}

/// Where the campaigns are, if not in the usual place.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct CampaignFolder(pub(crate) Option<PathBuf>);

/// The packs that were shown since the game started, so that a folder from elsewhere is found again.
#[derive(Resource, Default)]
struct VisitedPacks(BTreeSet<PathBuf>);

#[derive(SystemParam)]
pub(crate) struct Library<'w, 's> {
    folder: Res<'w, CampaignFolder>,
    endless: Res<'w, EndlessLevels>,
    visited: Res<'w, VisitedPacks>,
    modes: Modes<'w, 's>,
    saves: Res<'w, Saves>,
}

impl Library<'_, '_> {
    /// A job that reads from the catalog. Keys that are pressed meanwhile wait for what it leads to.
    pub(crate) fn job<T, M, W, O>(&self, work: W, then: O) -> impl Bundle + use<T, M, W, O>
    where
        T: Send + Sync + 'static,
        M: Send + Sync + 'static,
        W: FnOnce(&Catalog) -> T + Send + 'static,
        O: OnDone<T, M>,
    {
        let catalog = Catalog {
            saves: self.saves.clone(),
            modes: self.modes.ids(),
            campaign_folder: self.folder.0.clone(),
            endless: self.endless.clone(),
            visited: self.visited.0.clone(),
        };
        (self.saves.job(move |_, _| work(&catalog), then), HoldsActions)
    }
}

fn note_visit(go: On<Go>, mut visited: ResMut<VisitedPacks>) {
    if let Go::To(route) = go.event() {
        visited.0.extend(route.pack().map(Path::to_owned));
    }
}

/// Runs before anything can replace or retune a pack. The migration itself knows the built-in levels.
fn claim_for_all_packs(mut commands: Commands, library: Library) {
    let claim = |catalog: &Catalog| {
        let modes = catalog.modes.iter().filter(|_| catalog.campaign_folder.is_some());
        let playlists = modes.map(|&mode| catalog.campaign(mode)).chain(catalog.packs());
        Vec::from_iter(playlists.map(|playlist| Claims::of(&playlist, &catalog.saves)))
    };
    commands.spawn(library.job(claim, take_claims));
}

fn take_claims(done: On<Done<Vec<Claims>>>, mut progress: ResMut<Persistent<Progress>>) {
    for claims in &done.answer {
        claims.add_to(&mut progress);
    }
}
