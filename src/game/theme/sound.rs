//! Playing sounds. This is the only file that knows kira.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_kira_audio::prelude::{self as kira, AudioControl};

use super::synth::{self, SAMPLE_RATE, Sound};
use crate::game::flow::Frame;

/// Without this plugin, or without a sound device, the game is silent.
pub(crate) fn speaker(app: &mut App) {
    app.add_plugins(kira::AudioPlugin).init_resource::<Speaker>();
    app.add_systems(Update, play_cues.after(Frame::Show));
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

#[derive(Resource, Default)]
struct Speaker {
    sources: HashMap<Sound, Handle<kira::AudioSource>>,
    last_sent: Option<Handle<kira::AudioInstance>>,
}

fn play_cues(
    mut cues: MessageReader<Cue>,
    mut speaker: ResMut<Speaker>,
    mut sources: ResMut<Assets<kira::AudioSource>>,
    audio: Res<kira::Audio>,
) {
    // With no device kira never empties its queue, which would grow for ever.
    if speaker
        .last_sent
        .as_ref()
        .is_some_and(|last| audio.state(last) == kira::PlaybackState::Queued)
    {
        return cues.clear();
    }
    // One sound started twice in a frame is only louder, and could clip.
    let distinct: HashMap<Sound, Cue> = cues.read().map(|&cue| (cue.sound, cue)).collect();
    let volume = -10.0 * (distinct.len() as f32).log10();
    for (sound, cue) in distinct {
        let source =
            speaker.sources.entry(sound).or_insert_with(|| sources.add(record(sound))).clone();
        let sent =
            audio.play(source).with_playback_rate(cue.playback_rate()).with_volume(volume).handle();
        speaker.last_sent = Some(sent);
    }
}

fn record(sound: Sound) -> kira::AudioSource {
    let frames = synth::render(sound).into_iter().map(kira::Frame::from_mono).collect();
    let sound = kira::StaticSoundData {
        sample_rate: SAMPLE_RATE,
        frames,
        settings: default(),
        slice: None,
    };
    kira::AudioSource { sound }
}
