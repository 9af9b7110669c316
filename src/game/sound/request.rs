//! Asking for a sound.

use bevy::prelude::*;

use super::synth::Sound;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlaySound {
    pub(super) sound: Sound,
    /// Steps up the pentatonic scale.
    climb: u32,
}

impl PlaySound {
    /// `sound` for the `nth` link of a combo or cascade, counted from 1: each is a step higher.
    pub(crate) fn climbing(sound: Sound, nth: u32) -> Self {
        Self { sound, climb: nth.saturating_sub(1) }
    }

    pub(super) fn playback_rate(self) -> f64 {
        const SEMITONES: [f64; 7] = [0.0, 2.0, 7.0, 9.0, 12.0, 14.0, 19.0];
        (SEMITONES[(self.climb as usize).min(SEMITONES.len() - 1)] / 12.0).exp2()
    }
}

impl From<Sound> for PlaySound {
    fn from(sound: Sound) -> Self {
        Self { sound, climb: 0 }
    }
}
