//! The player's progress, settings and games in hand: loaded at the start, and saved as they change.

use std::collections::BTreeMap;
use std::path::Path;

use bevy::prelude::*;

use super::rest::{Need, Wake};
use super::theme::{Phrase, Toast, binding, say};
use crate::level::printable;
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
        app.add_plugins(binding::plugin::<Kept<Settings>>);
        app.add_systems(PostUpdate, (save_changes, pass_on_warnings).chain());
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

fn pass_on_warnings(mut commands: Commands, mut vault: ResMut<Vault>, mut wake: ResMut<Wake>) {
    if !vault.store.is_idle() {
        wake.need(Need::Answer);
    }
    let fresh = vault.store.warnings();
    for warning in vault.warnings.drain(..).chain(fresh) {
        commands.trigger(Toast(warning.into()));
    }
}

impl From<Warning> for Phrase {
    fn from(warning: Warning) -> Self {
        let shown = |path: &Path| printable(&path.to_string_lossy());
        match warning {
            Warning::Damaged { path, cause, set_aside, recovered } => say!(
                "file-damaged",
                file = shown(&path),
                cause = cause,
                kept = shown(&set_aside.unwrap_or(path.clone())),
                recovered = recovered.to_string(),
            ),
            Warning::Newer { path } => say!("file-newer", file = shown(&path)),
            Warning::CannotRead { path, cause } => {
                say!("file-unreadable", file = shown(&path), cause = cause)
            }
            Warning::CannotSave { path, cause } => {
                say!("file-unsaved", file = shown(&path), cause = cause)
            }
            Warning::TooLarge { path } => say!("file-too-large", file = shown(&path)),
        }
    }
}
