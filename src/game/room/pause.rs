//! The menu over the player's board in a room. It stops nothing, since the others play on.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::client::{RoomClient, ask_room};
use super::greetings::greeting_buttons;
use super::own_board::OwnBoard;
use crate::game::flow::Menu;
use crate::game::input::Shortcut;
use crate::game::navigation::{Go, Route, go};
use crate::game::play::{RoundStatus, hud};
use crate::game::widgets::{BODY, CENTRED, button, dialog, folding, main_button};
use crate::game::words::say;
use crate::room::protocol::Request;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Pause), spawn);
}

fn spawn(
    mut commands: Commands,
    now: Single<&RoundStatus, With<OwnBoard>>,
    room: If<Res<RoomClient>>,
) {
    dialog(&mut commands, DespawnOnExit(Menu::Pause), say!("menu"), |sheet| {
        sheet.spawn((BODY.text(say!("room-no-pause")), CENTRED));
        sheet.spawn(folding(8.0)).with_children(|sheet| {
            sheet.spawn(main_button(say!("resume"), Shortcut::Escape, go(Menu::None)));
            if !now.status.is_over() && room.is_connected() {
                let give_up = ask_room(Request::GiveUp);
                sheet.spawn(button(say!("room-give-up"), Shortcut::None, give_up)).observe(close);
            }
            if room.is_in_charge() {
                let end = ask_room(Request::EndRound);
                sheet.spawn(button(say!("room-end-round"), Shortcut::None, end)).observe(close);
            }
            sheet.spawn(hud::rules_and_settings());
            sheet.spawn(button(say!("room-to-lobby"), Shortcut::Key('Q'), go(Route::Room)));
        });
        sheet.spawn(greeting_buttons());
    });
}

fn close(_: On<Activate>, mut commands: Commands) {
    commands.trigger(Go::Menu(Menu::None));
}
