//! How the game looks, sounds and speaks, whatever is on the screen.

mod art;
pub(super) mod binding;
mod drawings;
mod keys;
pub(super) mod palette;
mod pictures;
mod sound;
mod stage;
mod synth;
pub(super) mod widgets;
mod words;

use bevy::prelude::*;

pub(super) use art::{Art, Gallery};
pub(super) use drawings::Drawing;
pub(super) use keys::{Modal, Shortcut};
pub(super) use sound::{Cue, speaker};
pub(super) use synth::Sound;
pub(super) use words::{Phrase, Words, grouped, say};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>();
    app.add_plugins((art::plugin, keys::plugin, stage::plugin, widgets::plugin, words::plugin));
}
