//! The button by which a player confirms that a file of theirs is to be deleted.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::game::input::{HoldsActions, Shortcut};
use crate::game::navigation::{Route, show_afresh};
use crate::game::saves::Saves;
use crate::game::widgets::{button, close_dialog};
use crate::game::words::Phrase;
use crate::rules::Cancel;

/// It closes its dialog, deletes `file`, and shows `list` afresh. `failure` puts the cause of a
/// failure into words.
pub(super) fn delete_button(
    label: Phrase,
    file: PathBuf,
    list: Route,
    failure: fn(String) -> Phrase,
) -> impl Bundle {
    let delete = move |_: On<Activate>, mut commands: Commands, saves: Res<Saves>| {
        let file = file.clone();
        let work = move |saves: &Saves, _: &Cancel| {
            saves.storage().remove(&file).err().map(|error| failure(error.to_string()))
        };
        commands.spawn((saves.job(work, show_afresh(list.clone())), HoldsActions));
    };
    (button(label, Shortcut::None, delete), observe(close_dialog))
}
