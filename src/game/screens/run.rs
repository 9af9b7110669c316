//! The buttons of the endless run.

use bevy::prelude::*;

use crate::game::flow::{Menu, go};
use crate::game::input::Shortcut;
use crate::game::play::{Clock, ModeInfo, Modes, NextStage, Round, main_board};
use crate::game::theme::say;
use crate::game::theme::widgets::*;

/// A command that goes on with the mode's run, or starts one if none is under way.
pub(super) fn play(mode: ModeInfo) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        if let Some(round) = mode.profile.endless_run.and_then(|run| run.first_stage()) {
            round.begin_or_resume(world);
        }
    }
}

/// The main button of a stage's result.
pub(super) fn next_button(is_cleared: bool) -> impl Bundle {
    let label = if is_cleared { say!("next-stage") } else { say!("new-run") };
    main_button(label, Shortcut::Enter, move |world| {
        let Some(board) = main_board(world) else { return };
        let next = board.get::<NextStage>().filter(|_| is_cleared).map(|next| next.0.clone());
        let mode_of = |round: &Round| world.resource::<Modes>().named(round.level.mode());
        match (next, board.get().and_then(mode_of).copied()) {
            (Some(next), _) => next.begin(world),
            (None, Some(mode)) => play(mode)(world),
            (None, None) => {}
        }
    })
}

/// Gives up the stage, so that the run is counted and another can start.
pub(super) fn end_button(board: Entity) -> impl Bundle {
    button(say!("end-run"), Shortcut::None, move |world| finish(world, board))
}

/// Ends a board's game as if its time had run out.
pub(super) fn finish(world: &mut World, board: Entity) {
    world.get_mut::<Clock>(board).into_iter().for_each(|mut clock| clock.is_finished = true);
    go(Menu::None)(world);
}
