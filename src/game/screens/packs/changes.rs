//! Removing an installed pack, and bringing back an edition that was replaced.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::game::flow::Screen;
use crate::game::input::{HoldsActions, Shortcut};
use crate::game::navigation::{Route, show_afresh};
use crate::game::saves::Saves;
use crate::game::screens::deleting::delete_button;
use crate::game::widgets::{BODY, CENTRED, SMALL, close_dialog, dialog, main_button};
use crate::game::words::{Phrase, say};
use crate::pack::Shelf;
use crate::rules::Cancel;

pub(super) fn bring_back(zip: PathBuf) -> impl Fn(On<Activate>, Commands, Res<Saves>) {
    move |_, mut commands, saves| {
        let zip = zip.clone();
        let work = move |saves: &Saves, _: &Cancel| {
            Shelf::of(&saves.home).bring_back(&zip).err().map(|error| Phrase::from(&error))
        };
        commands.spawn((saves.job(work, show_afresh(Route::Packs)), HoldsActions));
    }
}

pub(super) fn ask_to_remove(zip: PathBuf) -> impl Fn(On<Activate>, Commands) {
    move |_, mut commands| {
        dialog(
            &mut commands,
            DespawnOnExit(Screen::Packs),
            say!("pack-remove-question"),
            |sheet| {
                sheet.spawn((BODY.text(say!("pack-remove-text")), CENTRED));
                sheet.spawn(SMALL.path(&zip));
                sheet.spawn(main_button(say!("cancel"), Shortcut::Escape, close_dialog));
                let failure = |cause: String| say!("pack-not-removed", cause = cause);
                sheet.spawn(delete_button(say!("pack-remove"), zip.clone(), Route::Packs, failure));
            },
        );
    }
}
