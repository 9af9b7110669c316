//! Watching a stored game, and storing one to watch.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::chosen::ChosenLevel;
use crate::game::jobs::Done;
use crate::game::navigation::Route;
use crate::game::play::{Playback, RecordedMoves, StaysOpen, UsualDisplay, start_round};
use crate::game::saves::Saves;
use crate::game::words::{Phrase, Toast, say};
use crate::save::{Record, Warning, save_replay};

pub(crate) fn watch(commands: &mut Commands, game: Record) {
    watch_from(commands, Route::Replays, game);
}

/// Leaving the replay leads to `back_to`.
pub(crate) fn watch_from<'a>(
    commands: &'a mut Commands,
    back_to: Route,
    game: Record,
) -> EntityCommands<'a> {
    let game = game.without_redo();
    let round = ChosenLevel::of_game(&game, None).round;
    let moves = RecordedMoves(Arc::new(game));
    start_round(
        commands,
        back_to,
        (round, moves, Playback::default(), StaysOpen::Always, UsualDisplay),
    )
}

/// Its job is no child of a board, so that a failure is told even after the player has left.
pub(crate) fn save(commands: &mut Commands, saves: &Saves, game: Record) {
    let tell = |done: On<Done<Result<PathBuf, Warning>>>, mut commands: Commands| {
        commands.trigger(Toast(
            done.answer.clone().map_or_else(Phrase::from, |_| say!("replay-saved")),
        ));
    };
    commands.spawn(saves.job(move |saves, _| save_replay(&saves.home, &game), tell));
}
