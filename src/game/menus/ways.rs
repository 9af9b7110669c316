//! The ways to play besides the campaigns, and what there is to look back on.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::game::art::Drawing;
use crate::game::flow::Menu;
use crate::game::input::Shortcut;
use crate::game::modes::{Modes, PerMode};
use crate::game::navigation::{Go, Route, Trail, go};
use crate::game::rounds::{EndlessRun, PlayRun};
use crate::game::saves::Saves;
use crate::game::widgets::{
    entries, entry_button, evenly, menu_dialog, show_file_dialog, tool_button, trigger,
};
use crate::game::words::say;
use crate::save::{GameKey, Source};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Ways), spawn);
}

fn spawn(mut commands: Commands, modes: Modes, runs: PerMode<EndlessRun>, saves: Res<Saves>) {
    menu_dialog(&mut commands, Menu::Ways, say!("ways"), 760.0, |sheet| {
        sheet.spawn(entries()).with_children(|list| {
            for ((mode, profile), key) in modes.iter().zip('1'..='9') {
                let free_play = go(Route::FreePlay(mode));
                list.spawn(entry_button(
                    Drawing::Dice,
                    say!("free-play"),
                    profile.name.clone(),
                    Shortcut::Key(key),
                    free_play,
                ));
            }
            list.spawn(entry_button(
                Drawing::Flag,
                say!("race"),
                say!("race-motto"),
                Shortcut::Key('V'),
                go(Route::Race),
            ));
            list.spawn(entry_button(
                Drawing::Door,
                say!("rooms"),
                say!("rooms-motto"),
                Shortcut::Key('N'),
                go(Route::Rooms),
            ));
            for mode in runs.ids() {
                let is_under_way = saves.has_game(GameKey { mode, source: Source::Run });
                let name = if is_under_way { say!("continue-run") } else { say!("endless-run") };
                list.spawn(entry_button(
                    Drawing::Infinity,
                    name,
                    modes.name(mode),
                    Shortcut::Key('E'),
                    trigger(PlayRun(mode)),
                ));
            }
            for (mode, profile) in modes.iter() {
                let calendar = go(Route::Calendar(mode));
                list.spawn(entry_button(
                    Drawing::Calendar,
                    say!("calendar"),
                    profile.name.clone(),
                    Shortcut::None,
                    calendar,
                ));
            }
            list.spawn(entry_button(
                Drawing::Parcel,
                say!("packs"),
                say!("packs-about"),
                Shortcut::Key('P'),
                go(Route::Packs),
            ));
            list.spawn(entry_button(
                Drawing::Folder,
                say!("open-file"),
                say!("open-about"),
                Shortcut::Ctrl('O'),
                show_file_dialog,
            ));
            list.spawn(entry_button(
                Drawing::Chain,
                say!("open-link"),
                say!("open-link-about"),
                Shortcut::Key('L'),
                go(Menu::OpenLink),
            ));
            list.spawn(entry_button(
                Drawing::Book,
                say!("lessons"),
                say!("lessons-about"),
                Shortcut::Key('T'),
                go(Route::Lessons),
            ));
        });
        sheet.spawn((
            evenly(6.0),
            children![
                tool_button(Drawing::Trophy, say!("records"), Shortcut::Key('O'), open_records),
                tool_button(Drawing::Film, say!("replays"), Shortcut::Key('R'), go(Route::Replays)),
                tool_button(Drawing::Gift, say!("rewards"), Shortcut::Key('W'), go(Menu::Rewards)),
                tool_button(Drawing::Book, say!("rules"), Shortcut::Key('U'), go(Menu::Rules)),
            ],
        ));
    });
}

fn open_records(_: On<Activate>, mut commands: Commands, trail: Res<Trail>, modes: Modes) {
    if let Some(mode) = trail.last_mode().or(modes.ids().first().copied()) {
        commands.trigger(Go::To(Route::Records(mode)));
    }
}
