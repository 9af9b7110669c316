//! The player's progress, records, settings and games: loaded at the start, and saved as they change.

use bevy::prelude::*;

use crate::save::{Home, Progress, Records, Settings, Store, UnsavedLevel, Warning};

/// Loads from `home`, and saves there.
pub(super) fn plugin(home: Home) -> impl Plugin {
    move |app: &mut App| {
        let (store, loaded) = Store::open(&home);
        app.insert_resource(Persistent(loaded.progress))
            .insert_resource(Persistent(loaded.records))
            .insert_resource(Persistent(loaded.settings));
        app.insert_resource(UnsavedLevels(loaded.drafts));
        app.insert_resource(SaveStore { home: home.clone(), store, warnings: loaded.warnings });

        app.add_systems(PostUpdate, save_changes);
    }
}

/// A value that is saved whenever it changes.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct Persistent<T>(T);

/// The workbench's work that an earlier run left unsaved, until its author has dealt with it.
#[derive(Resource)]
pub(super) struct UnsavedLevels(pub(super) Vec<UnsavedLevel>);

/// The player's files. Dropping it waits for the last write.
#[derive(Resource, Deref)]
pub(super) struct SaveStore {
    pub(super) home: Home,
    #[deref]
    store: Store,
    warnings: Vec<Warning>,
}

impl SaveStore {
    /// What went wrong since the last call, or since the start.
    pub(super) fn take_warnings(&mut self) -> Vec<Warning> {
        self.warnings.drain(..).chain(self.store.warnings()).collect()
    }
}

fn save_changes(
    saves: Res<SaveStore>,
    progress: Res<Persistent<Progress>>,
    records: Res<Persistent<Records>>,
    settings: Res<Persistent<Settings>>,
    mut has_run: Local<bool>,
) {
    // What was just loaded needs no saving. `is_added` cannot tell, as `resource_scope` sets it too.
    if !std::mem::replace(&mut *has_run, true) {
        return;
    }
    if progress.is_changed() {
        saves.save_progress(&progress);
    }
    if records.is_changed() {
        saves.save_records(&records);
    }
    if settings.is_changed() {
        saves.save_settings(&settings);
    }
}
