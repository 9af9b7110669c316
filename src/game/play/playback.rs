//! Watching a game: stopping it, stepping through it, and its speed.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::intent::{BlocksInput, Intent, Intents};
use super::round::OfBoard;
use super::status::RoundStatus;
use crate::game::board::{AnimationSpeed, OnBoard};
use crate::game::flow::GameSystems;
use crate::game::input::Shortcut;
use crate::game::widgets::{Widgets, button, main_button};
use crate::game::words::say;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_speed.in_set(GameSystems::UpdateEntities));
    app.add_systems(Update, show.in_set(GameSystems::UpdateUi));
}

/// On a board with `IncomingMoves`: they come at the watcher's pace, and not at their own.
#[derive(Component, Default)]
pub(crate) struct Playback {
    is_stopped: bool,
    /// Single moves that were asked for and are still to come.
    steps: u32,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// The seconds since the board settled.
    waited: f32,
}

const SPEEDS: [u32; 3] = [1, 2, 4];
/// Seconds between a board settling and the next move, for the eye to follow.
const BETWEEN_MOVES: f32 = 0.35;

impl Playback {
    pub(super) fn wants_move(&self) -> bool {
        !self.is_stopped || self.steps > 0
    }

    /// Lets `seconds` pass on a settled board, and says whether it is time for the next move.
    pub(super) fn wait(&mut self, seconds: f32) -> bool {
        self.waited += seconds * self.speed();
        let is_time = self.waited >= BETWEEN_MOVES || self.steps > 0;
        if is_time {
            self.waited = 0.0;
            self.steps = self.steps.saturating_sub(1);
        }
        is_time
    }

    pub(super) fn forget_steps(&mut self) {
        self.steps = 0;
    }

    fn speed(&self) -> f32 {
        SPEEDS[self.speed] as f32
    }
}

#[derive(Component)]
enum Part {
    StopLabel,
    SpeedLabel,
    StepBack,
}

#[derive(Clone, Copy)]
enum Order {
    StopOrPlay,
    NextSpeed,
    StepBack,
    Step,
}

pub(super) fn controls(buttons: &mut ChildSpawnerCommands, board: Entity) {
    let part = |part| (part, OfBoard(board));
    let order = |order| give(order, board);
    buttons.spawn(main_button(part(Part::StopLabel), Shortcut::Key('S'), order(Order::StopOrPlay)));
    buttons.spawn(button(part(Part::SpeedLabel), Shortcut::Key('F'), order(Order::NextSpeed)));
    buttons.spawn((
        button(say!("step-back"), Shortcut::Key('Z'), order(Order::StepBack)),
        part(Part::StepBack),
    ));
    buttons.spawn(button(say!("step"), Shortcut::Key('Y'), order(Order::Step)));
}

fn give(
    order: Order,
    board: Entity,
) -> impl Fn(On<Activate>, Query<(&mut Playback, &mut Intents)>) {
    move |_, mut boards| {
        let Ok((mut playback, mut intents)) = boards.get_mut(board) else { return };
        match order {
            Order::StopOrPlay => playback.is_stopped ^= true,
            Order::NextSpeed => playback.speed = (playback.speed + 1) % SPEEDS.len(),
            Order::StepBack => {
                playback.is_stopped = true;
                intents.push(Intent::Undo);
            }
            Order::Step => {
                playback.is_stopped = true;
                playback.steps += 1;
            }
        }
    }
}

fn show(
    parts: Query<(Entity, &Part, &OfBoard)>,
    boards: Query<(&Playback, &RoundStatus)>,
    mut widgets: Widgets,
) {
    for (widget, part, &OfBoard(board)) in parts {
        let Ok((playback, status)) = boards.get(board) else { continue };
        match part {
            Part::StopLabel if playback.is_stopped => widgets.set_text(widget, say!("play-on")),
            Part::StopLabel => widgets.set_text(widget, say!("stop")),
            Part::SpeedLabel => {
                widgets.set_text(widget, say!("speed", times = SPEEDS[playback.speed]))
            }
            Part::StepBack => widgets.set_enabled(widget, status.has_past),
        }
    }
}

/// While intents wait, animations hurry, so that a quick player does not wait for a cascade.
fn set_speed(
    boards: Query<(Entity, Option<&Playback>, &Intents, &mut AnimationSpeed)>,
    blocked: OnBoard<With<BlocksInput>>,
) {
    for (board, playback, intents, mut speed) in boards {
        let is_awaited = !intents.is_empty() && blocked.any(board);
        speed.0 = if is_awaited { 6.0 } else { playback.map_or(1.0, Playback::speed) };
    }
}
