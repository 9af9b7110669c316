//! Watching a stored game.

use std::sync::Arc;

use bevy::prelude::*;

use super::chosen::ChosenLevel;
use crate::game::navigation::Route;
use crate::game::play::{Playback, RecordedMoves, StaysOpen, UsualDisplay, start_round};
use crate::save::Record;

pub(crate) fn watch(commands: &mut Commands, game: Record) {
    let game = game.without_redo();
    let round = ChosenLevel::of_game(&game, None).round;
    let moves = RecordedMoves(Arc::new(game));
    start_round(
        commands,
        Route::Replays,
        (round, moves, Playback::default(), StaysOpen::Always, UsualDisplay),
    );
}
