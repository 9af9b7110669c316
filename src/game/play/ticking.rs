//! Running and stopping each board's clock.

use bevy::prelude::*;

use super::clock::{Clock, Moved, StopsClock};
use super::incoming::IncomingMoves;
use super::round::Timed;
use super::status::RoundStatus;
use crate::game::board::OnBoard;
use crate::game::flow::{GameSystems, Menu};
use crate::game::sound::{PlaySound, Sound};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(note_move);
    app.add_systems(Update, tick.in_set(GameSystems::Receive));
    app.add_systems(Update, start_or_stop.in_set(GameSystems::UpdateUi));
}

fn note_move(moved: On<Moved>, mut clocks: Query<(&mut Clock, Option<&IncomingMoves>)>) {
    if let Ok((mut clock, incoming)) = clocks.get_mut(moved.0) {
        let due = incoming.and_then(IncomingMoves::due).filter(|_| clock.is_kept_by_moves);
        clock.last_move = due.or(Some(clock.played));
    }
}

fn tick(
    clocks: Query<(&mut Clock, &RoundStatus)>,
    time: Res<Time<Real>>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for (mut clock, status) in clocks {
        clock.earn(status.time_earned);
        if clock.is_running {
            let before = clock.reading();
            clock.played += time.delta();
            if clock.is_short() && clock.reading() != before {
                sounds.write(Sound::Tick.into());
            }
        }
    }
}

fn start_or_stop(
    clocks: Query<(Entity, &mut Clock, &RoundStatus, Option<&Timed>)>,
    waiting: OnBoard<With<StopsClock>>,
    menu: Res<State<Menu>>,
    next_menu: Res<NextState<Menu>>,
) {
    let is_opening = matches!(*next_menu, NextState::Pending(next) if next != Menu::None);
    let has_menu = *menu != Menu::None || is_opening;
    for (board, mut clock, status, timed) in clocks {
        let is_paused = has_menu && timed != Some(&Timed::WithoutPause);
        let may_stop = !matches!(timed, Some(Timed::WithoutStops | Timed::WithoutPause));
        let is_waiting = may_stop && (status.is_stuck() || waiting.any(board));
        clock.is_running = !(is_paused || status.status.is_over() || is_waiting);
    }
}
