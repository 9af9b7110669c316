//! The observers of the buttons that start a new level or a new pack.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::game::flow::Screen;
use crate::game::input::HoldsActions;
use crate::game::navigation::{Route, go_there};
use crate::game::saves::Saves;
use crate::game::words::{Translations, say};
use crate::rules::Cancel;

/// Opens the workbench on a file that does not exist yet, among the player's own levels.
pub(crate) fn new_level(
    _: On<Activate>,
    mut commands: Commands,
    saves: Res<Saves>,
    words: Res<Translations>,
    screen: Res<State<Screen>>,
) {
    const NUMBER: &str = "\0";
    let pattern = words.spell(&say!("new-level-file", number = NUMBER)) + ".ron";
    let find = move |saves: &Saves, _: &Cancel| {
        let name = |number: u32| pattern.replace(NUMBER, &number.to_string());
        Route::Workbench(saves.unused_path(&saves.home.levels(), name))
    };
    commands.spawn((saves.job(find, go_there), HoldsActions, DespawnOnExit(**screen)));
}

/// Opens the editor of packs on a folder that does not exist yet.
pub(crate) fn new_pack(
    _: On<Activate>,
    mut commands: Commands,
    saves: Res<Saves>,
    screen: Res<State<Screen>>,
) {
    let find = |saves: &Saves, _: &Cancel| {
        Route::PackEditor(
            saves.unused_path(&saves.home.own_packs(), |number| format!("my-pack-{number}")),
        )
    };
    commands.spawn((saves.job(find, go_there), HoldsActions, DespawnOnExit(**screen)));
}
