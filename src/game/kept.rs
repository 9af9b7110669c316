//! The player's progress, settings and games in hand: loaded at the start, and saved as they change.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::save::{Home, Progress, Record, Settings, Store, Warning};

/// Loads from `home`, and saves there.
pub(super) fn plugin(home: Home) -> impl Plugin {
    move |app: &mut App| {
        let (store, loaded) = Store::open(&home);
        app.insert_resource(Kept(loaded.progress)).insert_resource(Kept(loaded.settings));
        app.insert_resource(Vault {
            home: home.clone(),
            store,
            games: loaded.games,
            warnings: loaded.warnings,
        });

        app.add_systems(PostUpdate, save_changes);
    }
}

/// A value that is saved whenever it changes.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct Kept<T>(T);

/// The player's files. Dropping it waits for the last write.
#[derive(Resource)]
pub(super) struct Vault {
    pub(super) home: Home,
    store: Store,
    games: BTreeMap<&'static str, Record>,
    warnings: Vec<Warning>,
}

impl Vault {
    pub(super) fn game_in_hand(&self, mode_word: &str) -> Option<&Record> {
        self.games.get(mode_word)
    }

    pub(super) fn keep_game(&mut self, mode_word: &'static str, record: Record) {
        self.games.insert(mode_word, record.clone());
        self.store.save_game(record);
    }

    /// Whether all that was to be saved is written, or has left its warning.
    pub(super) fn is_idle(&self) -> bool {
        self.store.is_idle()
    }

    /// What went wrong since the last call, or since the start.
    pub(super) fn take_warnings(&mut self) -> Vec<Warning> {
        self.warnings.drain(..).chain(self.store.warnings()).collect()
    }

    pub(super) fn forget_game(&mut self, mode_word: &'static str) {
        if self.games.remove(mode_word).is_some() {
            self.store.clear_game(mode_word);
        }
    }
}

fn save_changes(vault: Res<Vault>, progress: Res<Kept<Progress>>, settings: Res<Kept<Settings>>) {
    if progress.is_changed() && !progress.is_added() {
        vault.store.save_progress(&progress);
    }
    if settings.is_changed() && !settings.is_added() {
        vault.store.save_settings(&settings);
    }
}
