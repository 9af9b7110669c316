//! Which sounds are asked for, and how loud they and the music are.

use std::sync::mpsc::Sender;
use std::time::Duration;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::speaker::{self, Order};
use super::synth::Sound;
use crate::game::flow::Frame;
use crate::game::kept::Kept;
use crate::game::rest::{Need, Wake};
use crate::save::Settings;

/// Without this plugin, or without a sound device, the game is silent.
pub(crate) fn sound(app: &mut App) {
    app.insert_resource(Speaker(speaker::start()));
    app.add_systems(Update, (play_cues, set_music_volume).after(Frame::Show));
}

/// Asks for a sound.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cue {
    sound: Sound,
    /// Steps up the pentatonic scale.
    climb: u32,
}

impl Cue {
    /// `sound` for the `nth` link of a combo or cascade, counted from 1: each is a step higher.
    pub(crate) fn climbing(sound: Sound, nth: u32) -> Self {
        Self { sound, climb: nth.saturating_sub(1) }
    }

    fn playback_rate(self) -> f64 {
        const SEMITONES: [f64; 7] = [0.0, 2.0, 7.0, 9.0, 12.0, 14.0, 19.0];
        (SEMITONES[(self.climb as usize).min(SEMITONES.len() - 1)] / 12.0).exp2()
    }
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, climb: 0 }
    }
}

#[derive(Resource)]
struct Speaker(Sender<Order>);

/// Each notch of a setting below the top takes off 3 dB. Nothing is heard from the background.
fn decibels(volume: u32, window: &Window) -> Option<f32> {
    (volume > 0 && window.focused).then(|| -3.0 * (Settings::VOLUMES.end() - volume) as f32)
}

fn play_cues(
    mut cues: MessageReader<Cue>,
    speaker: Res<Speaker>,
    settings: Res<Kept<Settings>>,
    window: Single<&Window>,
) {
    let Some(loudest) = decibels(settings.effects_volume, &window) else { return cues.clear() };
    // Each sound starts once in a frame, and many at once are each softer, so that none clips.
    let distinct: HashMap<Sound, Cue> = cues.read().map(|&cue| (cue.sound, cue)).collect();
    let decibels = loudest - 10.0 * (distinct.len() as f32).log10();
    for (sound, cue) in distinct {
        _ = speaker.0.send(Order::Effect { sound, speed: cue.playback_rate(), decibels });
    }
}

fn set_music_volume(
    speaker: Res<Speaker>,
    settings: Res<Kept<Settings>>,
    window: Single<&Window>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
    mut ordered: Local<Option<f32>>,
) {
    // Making the music would hold up the first screen.
    if time.elapsed() < Duration::from_millis(500) {
        return wake.need(Need::Second);
    }
    // The music is written soft, for the middle of the dial.
    let decibels = decibels(settings.music_volume, &window).map(|decibels| decibels + 9.0);
    if std::mem::replace(&mut *ordered, decibels) != decibels {
        _ = speaker.0.send(Order::Music { decibels });
    }
}
