//! Sound: any system may ask for one, and [`playback`] is what makes it heard.

mod playback;
mod request;
mod speaker;
mod synth;

use bevy::prelude::*;

pub(crate) use request::PlaySound;
pub(crate) use synth::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>();
}

/// Without this plugin, or without a sound device, the game is silent.
pub(super) fn output_plugin(app: &mut App) {
    app.add_plugins(playback::plugin);
}
