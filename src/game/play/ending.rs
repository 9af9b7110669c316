//! Opening the result once every board's game has ended.

use bevy::prelude::*;

use super::round::{HudRoot, StaysOpen};
use super::status::RoundStatus;
use crate::game::flow::{GameSystems, Menu, Screen};
use crate::game::navigation::Go;
use crate::rules::Status;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        open_result.in_set(GameSystems::CheckEnd).run_if(in_state(Screen::Playing)),
    );
}

fn open_result(
    mut commands: Commands,
    boards: Query<(Option<&RoundStatus>, Option<&StaysOpen>), With<HudRoot>>,
    next_menu: Res<NextState<Menu>>,
) {
    let have_all_ended = boards
        .iter()
        .all(|(status, stays_open)| status.is_some_and(|status| has_ended(status, stays_open)));
    if have_all_ended && matches!(*next_menu, NextState::Unchanged) {
        commands.trigger(Go::Menu(Menu::Result));
    }
}

fn has_ended(now: &RoundStatus, stays_open: Option<&StaysOpen>) -> bool {
    let can_go_on = match stays_open {
        Some(StaysOpen::Always) => true,
        Some(StaysOpen::WhileStuck) => now.status == Status::Stuck,
        None => now.is_stuck(),
    };
    now.is_settled && now.status != Status::Playing && !can_go_on
}
