//! The pause that both boards share, and going on from it.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;
use bevy::window::WindowFocused;

use super::series::{Race, is_racing};
use super::start::StartRace;
use crate::game::flow::{GameSystems, Menu};
use crate::game::input::{Device, LastDevice, Shortcut};
use crate::game::navigation::{Go, Route, go};
use crate::game::play::hud;
use crate::game::share::share_round_button;
use crate::game::widgets::{button, dialog, evenly, main_button};
use crate::game::words::say;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Pause), spawn.run_if(is_racing));
    app.add_systems(Update, pause_when_cut_off.in_set(GameSystems::Receive).run_if(is_racing));
}

/// Whether the race goes on by itself under `menu`.
pub(super) fn is_live(menu: Menu) -> bool {
    matches!(menu, Menu::None | Menu::Countdown)
}

/// To the choice of a race, and to the title screen, which `key` stands for.
pub(super) fn ways_out(key: Shortcut) -> impl Bundle {
    (
        evenly(10.0),
        children![
            button(say!("race-other"), Shortcut::Key('O'), go(Route::Race)),
            button(say!("to-title"), key, go(Route::Title)),
        ],
    )
}

/// A bot plays on while the window is in the background, or the player's gamepad is gone.
fn pause_when_cut_off(
    mut commands: Commands,
    mut changes: MessageReader<WindowFocused>,
    mut unplugged: RemovedComponents<Gamepad>,
    race: Res<Race>,
    last: Res<LastDevice>,
    menu: Res<State<Menu>>,
) {
    let is_behind = changes.read().last().is_some_and(|change| !change.focused);
    let has_lost_pad = unplugged.read().any(|pad| last.0 == Device::Gamepad(pad));
    if (is_behind || has_lost_pad && !race.has_two_people()) && is_live(**menu) {
        commands.trigger(Go::Menu(Menu::Pause));
    }
}

fn spawn(mut commands: Commands) {
    dialog(&mut commands, DespawnOnExit(Menu::Pause), say!("paused"), |sheet| {
        sheet.spawn(main_button(say!("resume"), Shortcut::Escape, resume));
        let restart = button(say!("race-restart"), Shortcut::Key('R'), rematch);
        sheet.spawn((evenly(10.0), children![restart, share_round_button()]));
        sheet.spawn(hud::rules_and_settings());
        sheet.spawn(ways_out(Shortcut::Key('Q')));
    });
}

fn resume(_: On<Activate>, mut commands: Commands, race: Res<Race>) {
    commands.trigger(Go::Menu(race.way_to_play()));
}

pub(super) fn rematch(_: On<Activate>, mut commands: Commands, race: Res<Race>) {
    commands.trigger(StartRace(race.rematch()));
}
