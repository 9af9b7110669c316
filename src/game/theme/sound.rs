//! Playing sounds and music. This is the only file that knows kira.

use std::time::Duration;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_kira_audio::prelude::{self as kira, AudioApp, AudioChannel, AudioControl};

use super::synth::{self, Rate, Sound};
use crate::game::flow::Frame;
use crate::game::jobs::Job;
use crate::game::kept::Kept;
use crate::save::Settings;

/// Without this plugin, or without a sound device, the game is silent.
pub(crate) fn speaker(app: &mut App) {
    // With no device, ALSA would print a dozen lines that are no use to a player.
    #[cfg(target_os = "linux")]
    let _unread = alsa::Output::local_error_handler();
    app.add_plugins(kira::AudioPlugin).add_audio_channel::<Music>().init_resource::<Speaker>();

    app.add_systems(Update, (play_cues, compose_music, set_music_volume).after(Frame::Show));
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
struct Music;

#[derive(Resource, Default)]
struct Speaker {
    sources: HashMap<Sound, Handle<kira::AudioSource>>,
    last_sent: Option<Handle<kira::AudioInstance>>,
    /// The volume that the music was last given, once it plays.
    music_volume: Option<u32>,
}

/// A setting's volume, or none at all while the window is in the background.
fn heard(volume: u32, window: &Window) -> u32 {
    if window.focused { volume } else { 0 }
}

/// Each notch below the top takes off 3 dB.
fn decibels(volume: u32) -> f32 {
    if volume == 0 {
        kira::Decibels::SILENCE.0
    } else {
        -3.0 * (Settings::VOLUMES.end() - volume) as f32
    }
}

fn play_cues(
    mut cues: MessageReader<Cue>,
    mut speaker: ResMut<Speaker>,
    mut sources: ResMut<Assets<kira::AudioSource>>,
    audio: Res<kira::Audio>,
    (settings, window): (Res<Kept<Settings>>, Single<&Window>),
) {
    // With no device kira never empties its queue, which would grow for ever.
    let is_deaf = speaker
        .last_sent
        .as_ref()
        .is_some_and(|last| audio.state(last) == kira::PlaybackState::Queued);
    let volume = heard(settings.effects_volume, &window);
    if is_deaf || volume == 0 {
        return cues.clear();
    }
    // Each sound starts once in a frame, and many at once are each softer, so that none clips.
    let distinct: HashMap<Sound, Cue> = cues.read().map(|&cue| (cue.sound, cue)).collect();
    let gain = decibels(volume) - 10.0 * (distinct.len() as f32).log10();
    for (sound, cue) in distinct {
        let source = speaker
            .sources
            .entry(sound)
            .or_insert_with(|| sources.add(record(synth::render(sound), Rate::EFFECTS)));
        let sent = audio
            .play(source.clone())
            .with_playback_rate(cue.playback_rate())
            .with_volume(gain)
            .handle();
        speaker.last_sent = Some(sent);
    }
}

/// A player who has the music off never pays for it.
fn compose_music(
    mut commands: Commands,
    settings: Res<Kept<Settings>>,
    mut has_begun: Local<bool>,
) {
    if settings.music_volume > 0 && !std::mem::replace(&mut *has_begun, true) {
        commands.spawn(Job::new(synth::music, start_music));
    }
}

fn start_music(
    In(samples): In<Vec<f32>>,
    music: Res<AudioChannel<Music>>,
    mut sources: ResMut<Assets<kira::AudioSource>>,
    mut speaker: ResMut<Speaker>,
) {
    music.play(sources.add(record(samples, Rate::MUSIC))).with_volume(decibels(0)).looped();
    speaker.music_volume = Some(0);
}

fn set_music_volume(
    music: Res<AudioChannel<Music>>,
    mut speaker: ResMut<Speaker>,
    settings: Res<Kept<Settings>>,
    window: Single<&Window>,
) {
    let volume = heard(settings.music_volume, &window);
    if let Some(given) = speaker.music_volume.as_mut().filter(|given| **given != volume) {
        *given = volume;
        // The music is written soft, for the middle of the dial.
        let lift = if volume > 0 { 9.0 } else { 0.0 };
        music.set_volume(decibels(volume) + lift).linear_fade_in(Duration::from_millis(200));
    }
}

fn record(samples: Vec<f32>, rate: Rate) -> kira::AudioSource {
    let frames = samples.into_iter().map(kira::Frame::from_mono).collect();
    let sound =
        kira::StaticSoundData { sample_rate: rate.0, frames, settings: default(), slice: None };
    kira::AudioSource { sound }
}
