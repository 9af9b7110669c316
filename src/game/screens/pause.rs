//! The pause menu. It hides the board, so that a stopped clock gives no time to think.

use bevy::prelude::*;

use crate::Seed;
use crate::game::board::Board;
use crate::game::flow::{Menu, go};
use crate::game::play::{Round, begin_again, hud};
use crate::game::theme::widgets::*;
use crate::game::theme::{Shortcut, say};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Pause), (spawn, set_board(Visibility::Hidden)));
    app.add_systems(OnExit(Menu::Pause), set_board(Visibility::Inherited));
}

fn set_board(to: Visibility) -> impl Fn(Single<&mut Visibility, With<Board>>) {
    move |mut board| **board = to
}

fn spawn(mut commands: Commands, round: Res<Round>) {
    dialog(&mut commands, DespawnOnExit(Menu::Pause), say!("paused"), |sheet| {
        sheet.spawn(main_button(say!("resume"), Shortcut::Escape, go(Menu::None)));
        sheet.spawn(button(say!("same-deal"), Shortcut::Key('A'), begin_again(|_| {})));
        sheet.spawn(button(
            say!("new-deal"),
            Shortcut::Key('N'),
            begin_again(|round| round.seed = Seed::fresh()),
        ));
        sheet.spawn(hud::leave_button(&round, Shortcut::Key('Q')));
    });
}
