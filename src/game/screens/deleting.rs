//! Deleting one of the player's files or packs, once they have said a second time that they mean to.

use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::game::input::{HoldsActions, Shortcut};
use crate::game::navigation::{Route, show_afresh};
use crate::game::saves::Saves;
use crate::game::widgets::{BODY, CENTRED, SMALL, button, close_dialog, dialog, main_button};
use crate::game::words::{Phrase, say};
use crate::level::files_below;
use crate::rules::Cancel;
use crate::storage::Storage;

/// A file or a pack's folder that may be deleted, and the words for that.
#[derive(Clone)]
pub(super) struct Deletion {
    path: PathBuf,
    remove: fn(&dyn Storage, &Path) -> io::Result<()>,
    /// The screen that lists the file. It is shown afresh afterwards.
    list: Route,
    question: Phrase,
    /// What else goes or stays. With this, the dialog also names the file.
    outcome: Option<Phrase>,
    /// The label of the button that asks, and of the one that confirms.
    label: Phrase,
    /// Puts the cause of a failure into words.
    failure: fn(String) -> Phrase,
}

impl Deletion {
    /// For a replay or an unfinished game.
    pub(super) fn of_game(file: PathBuf) -> Self {
        Self {
            path: file,
            remove: remove_file,
            list: Route::Replays,
            question: say!("delete-game-question"),
            outcome: None,
            label: say!("delete"),
            failure: |cause| say!("game-not-deleted", cause = cause),
        }
    }

    pub(super) fn of_level(file: PathBuf, list: Route) -> Self {
        Self {
            path: file,
            remove: remove_file,
            list,
            question: say!("delete-level-question"),
            outcome: Some(say!("delete-level-text")),
            label: say!("delete"),
            failure: |cause| say!("level-not-deleted", cause = cause),
        }
    }

    pub(super) fn of_pack(zip: PathBuf, list: Route) -> Self {
        Self {
            path: zip,
            remove: remove_file,
            list,
            question: say!("pack-remove-question"),
            outcome: Some(say!("pack-remove-text")),
            label: say!("pack-remove"),
            failure: |cause| say!("pack-not-removed", cause = cause),
        }
    }

    /// A lesson that was made in the game has no other copy, which the player is told.
    pub(super) fn of_lesson(zip: PathBuf, list: Route) -> Self {
        Self {
            question: say!("lesson-remove-question"),
            outcome: Some(say!("lesson-remove-text")),
            ..Self::of_pack(zip, list)
        }
    }

    pub(super) fn of_pack_folder(folder: PathBuf, list: Route) -> Self {
        Self {
            path: folder,
            remove: remove_pack_folder,
            list,
            question: say!("delete-pack-question"),
            outcome: Some(say!("delete-pack-text")),
            label: say!("delete"),
            failure: |cause| say!("pack-not-removed", cause = cause),
        }
    }

    /// The button that asks the question.
    pub(super) fn button(self) -> impl Bundle {
        let label = self.label.clone();
        let ask = move |_: On<Activate>, mut commands: Commands| self.ask(&mut commands);
        button(label, Shortcut::None, ask)
    }

    fn ask(&self, commands: &mut Commands) {
        dialog(commands, DespawnOnExit(self.list.screen()), self.question.clone(), |sheet| {
            if let Some(outcome) = self.outcome.clone() {
                sheet.spawn((BODY.text(outcome), CENTRED));
                sheet.spawn(SMALL.path(&self.path));
            }
            sheet.spawn(main_button(say!("cancel"), Shortcut::Escape, close_dialog));
            let confirm = button(self.label.clone(), Shortcut::None, delete(self.clone()));
            sheet.spawn(confirm).observe(close_dialog);
        });
    }
}

fn delete(deletion: Deletion) -> impl Fn(On<Activate>, Commands, Res<Saves>) {
    move |_, mut commands, saves| {
        let Deletion { path, remove, list, failure, .. } = deletion.clone();
        let work = move |saves: &Saves, _: &Cancel| {
            remove(saves.storage(), &path).err().map(|error| failure(error.to_string()))
        };
        commands.spawn((saves.job(work, show_afresh(list)), HoldsActions));
    }
}

fn remove_file(storage: &dyn Storage, file: &Path) -> io::Result<()> {
    storage.remove(file)
}

/// Deletes the files in the folder, and the copy of its last export that lies beside it.
fn remove_pack_folder(storage: &dyn Storage, folder: &Path) -> io::Result<()> {
    for file in files_below(storage, folder)? {
        storage.remove(&file.map_err(|unreadable| unreadable.error)?)?;
    }
    let export = folder.with_added_extension("zip");
    if storage.is_file(&export) { storage.remove(&export) } else { Ok(()) }
}
