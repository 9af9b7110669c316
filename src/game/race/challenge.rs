//! "Challenge a friend": a replay that starts a race when it is dropped on the window.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::game::input::Shortcut;
use crate::game::jobs::Done;
use crate::game::play::LatestRecord;
use crate::game::saves::Saves;
use crate::game::widgets::button;
use crate::game::words::{Toast, say};
use crate::save::{Origin, Warning, save_replay};

/// Saves the main board's game. `origin` tells the friend's game what to call the level.
pub(crate) fn challenge_button(origin: Origin) -> impl Bundle {
    let save = move |_: On<Activate>,
                     mut commands: Commands,
                     latest: Single<&LatestRecord>,
                     saves: Res<Saves>| {
        let challenge = latest.record.clone().into_challenge(origin);
        commands.spawn(saves.job(move |saves, _| save_replay(&saves.home, &challenge), tell_where));
    };
    button(say!("race-challenge"), Shortcut::Key('C'), save)
}

fn tell_where(done: On<Done<Result<PathBuf, Warning>>>, mut commands: Commands) {
    commands.trigger(Toast(match &done.answer {
        Ok(file) => say!("race-challenge-saved", file = file.as_path()),
        Err(warning) => warning.clone().into(),
    }));
}
