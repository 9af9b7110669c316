//! How the game looks, sounds and speaks, whatever is on the screen.

mod art;
pub(super) mod binding;
mod drawings;
mod fonts;
mod language;
pub(super) mod palette;
mod pictures;
mod scale;
mod sound;
mod speaker;
mod stage;
mod synth;
mod tempo;
mod toast;
pub(super) mod widgets;
mod words;

use bevy::prelude::*;

pub(super) use art::{Art, Gallery};
pub(super) use drawings::Drawing;
pub(super) use language::Languages;
use scale::Shape;
pub(super) use sound::{Cue, sound};
pub(super) use stage::Scenery;
pub(super) use synth::Sound;
pub(super) use tempo::Tempo;
pub(super) use toast::Toast;
pub(super) use words::{Phrase, grouped, say};

use super::kept::Kept;
use crate::save::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>().add_plugins(binding::plugin::<Kept<Settings>>);
    app.add_plugins((art::plugin, fonts::plugin, language::plugin, scale::plugin, stage::plugin));
    app.add_plugins((tempo::plugin, toast::plugin, widgets::plugin, words::plugin));
}
