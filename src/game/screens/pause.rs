//! The pause menu. It hides the board, so that a stopped clock gives no time to think.

use bevy::prelude::*;
use bevy::window::WindowFocused;

use crate::game::board::Board;
use crate::game::flow::{Frame, Menu, Screen, go};
use crate::game::input::Shortcut;
use crate::game::play::{Clock, Origin, Round, Standing, begin_next, hud};
use crate::game::rest::{Need, Wake};
use crate::game::theme::say;
use crate::game::theme::widgets::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Pause), spawn);
    app.add_systems(Update, hide_board.in_set(Frame::Show).run_if(state_changed::<Menu>));
    app.add_systems(
        Update,
        pause_in_background.in_set(Frame::Intend).run_if(resource_exists::<Standing>),
    );
}

/// A command that closes a menu which may have been opened from this one.
pub(super) fn back(world: &mut World) {
    let is_playing = *world.resource::<State<Screen>>() == Screen::Playing;
    go(if is_playing { Menu::Pause } else { Menu::None })(world);
}

fn hide_board(mut board: Single<&mut Visibility, With<Board>>, menu: Res<State<Menu>>) {
    let is_seen = matches!(**menu, Menu::None | Menu::Stuck | Menu::Result);
    **board = if is_seen { Visibility::Inherited } else { Visibility::Hidden };
}

fn pause_in_background(
    mut changes: MessageReader<WindowFocused>,
    (clock, standing): (Res<Clock>, Res<Standing>),
    mut menu: ResMut<NextState<Menu>>,
    mut wake: ResMut<Wake>,
) {
    if changes.read().last().is_some_and(|change| !change.focused)
        && clock.left().is_some()
        && !standing.status.is_over()
    {
        menu.set(Menu::Pause);
        wake.need(Need::Frame);
    }
}

fn spawn(mut commands: Commands, round: Res<Round>, standing: If<Res<Standing>>) {
    dialog(&mut commands, DespawnOnExit(Menu::Pause), say!("paused"), |sheet| {
        sheet.spawn(main_button(say!("resume"), Shortcut::Escape, go(Menu::None)));
        if standing.can_finish {
            sheet.spawn(button(say!("finish"), Shortcut::Key('F'), |world| {
                world.resource_mut::<Clock>().is_called = true;
                go(Menu::None)(world);
            }));
        }
        if round.origin == Origin::Replays {
            sheet.spawn(button(say!("watch-again"), Shortcut::Key('A'), begin_next(Round::clone)));
        } else {
            sheet.spawn(hud::retry_button());
        }
        if round.can_redeal() {
            sheet.spawn(hud::new_deal_button());
            sheet.spawn(button(say!("type-seed"), Shortcut::Key('T'), go(Menu::Seed)));
        }
        sheet.spawn((
            evenly(10.0),
            children![
                button(say!("rules"), Shortcut::Key('U'), go(Menu::Rules)),
                button(say!("settings"), Shortcut::Key('S'), go(Menu::Settings))
            ],
        ));
        sheet.spawn(hud::leave_button(&round, Shortcut::Key('Q')));
    });
}
