//! Sound, mixed by the browser. The game's own mixer would run between frames here, and so would
//! stutter at every slow one.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ["duilian", "sound"])]
extern "C" {
    fn play(samples: &[f32], rate: u32, speed: f64, decibels: f32);

    #[wasm_bindgen(js_name = loadMusic)]
    fn load_music(samples: &[f32], rate: u32);

    #[wasm_bindgen(js_name = setMusicVolume)]
    fn set_music_volume(decibels: Option<f32>);
}

/// It takes mono samples, of which a `rate` is the number in a second. Nothing is heard before the
/// player's first press.
#[derive(Clone, Copy)]
pub(crate) struct Mixer;

impl Mixer {
    pub(crate) fn get() -> Option<Self> {
        Some(Self)
    }

    pub(crate) fn play(self, samples: &[f32], rate: u32, speed: f64, decibels: f32) {
        play(samples, rate, speed, decibels);
    }

    pub(crate) fn load_music(self, samples: &[f32], rate: u32) {
        load_music(samples, rate);
    }

    /// With no volume, the music is off.
    pub(crate) fn set_music_volume(self, decibels: Option<f32>) {
        set_music_volume(decibels);
    }
}
