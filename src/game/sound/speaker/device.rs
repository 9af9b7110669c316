//! The system's sound device. This is the only file that knows kira.
//!
//! `AudioPlugin` opens the device when it is built, and has no way to close it (bevy_kira_audio 0.26,
//! `src/audio_output.rs:29`). So it is built into the game's world each time that the device is to
//! open, and the resource that holds the device is removed to close it. Only the world itself can do
//! those two things, which is why the functions here take it.

use std::mem;
use std::time::Duration;

use bevy::ecs::component::{ComponentId, Mutable};
use bevy::ecs::schedule::ScheduleLabel;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_kira_audio::prelude::{self as kira, AudioApp, AudioChannel, AudioControl};

use super::Output;
use crate::game::sound::synth::{self, Sound};
use crate::platform;

/// A sound that is ready to be played.
#[derive(Clone)]
pub(crate) struct Sample(kira::AudioSource);

impl Sample {
    pub(crate) fn of_effect(sound: Sound) -> Self {
        Self::new(synth::render(sound), synth::Rate::EFFECTS)
    }

    pub(crate) fn of_music() -> Self {
        Self::new(synth::music(), synth::Rate::MUSIC)
    }

    pub(crate) fn mono(&self) -> Vec<f32> {
        self.0.sound.frames.iter().map(|frame| frame.left).collect()
    }

    /// The samples in a second.
    pub(crate) fn rate(&self) -> u32 {
        self.0.sound.sample_rate
    }

    fn new(samples: Vec<f32>, rate: synth::Rate) -> Self {
        let frames = samples.into_iter().map(kira::Frame::from_mono).collect();
        let sound =
            kira::StaticSoundData { sample_rate: rate.0, frames, settings: default(), slice: None };
        Self(kira::AudioSource { sound })
    }
}

/// The sounds that have been made so far.
#[derive(Resource, Default)]
pub(crate) struct Samples {
    pub(crate) effects: HashMap<Sound, Sample>,
    pub(crate) music: Option<Sample>,
}

/// The device, while it is open.
pub(crate) struct SoundDevice {
    /// The plugin's systems, which cannot run while it is closed.
    systems: Schedules,
    /// The plugin's resources that stay on the main thread. The device is among them.
    held: Vec<ComponentId>,
    /// One silent sample, which tells what has become of the device: the plugin reports no errors.
    probe: Handle<kira::AudioInstance>,
    has_music: bool,
    music_decibels: Option<f32>,
}

#[derive(Resource)]
struct Music;

pub(crate) struct KiraOutput<'a> {
    pub(crate) world: &'a mut World,
    pub(crate) device: &'a mut Option<SoundDevice>,
}

impl Output for KiraOutput<'_> {
    fn open(&mut self) -> bool {
        let device = self.device.insert(SoundDevice::open(self.world));
        device.send_probe(self.world);
        // With no device, a sound stays in the queue (bevy_kira_audio 0.26, `src/audio_output.rs:37`).
        if device.probe_state(self.world) == kira::PlaybackState::Queued {
            self.close();
        }
        self.device.is_some()
    }

    fn close(&mut self) {
        for id in self.device.take().into_iter().flat_map(|device| device.held) {
            self.world.remove_non_send_by_id(id);
        }
    }

    fn is_running(&mut self) -> bool {
        let Some(device) = self.device else { return false };
        device.update(self.world);
        let was_played = device.probe_state(self.world) == kira::PlaybackState::Stopped;
        device.send_probe(self.world);
        was_played
    }

    fn play(&mut self, sound: Sound, speed: f64, decibels: f32) -> Duration {
        let sample = self.world.resource::<Samples>().effects.get(&sound).cloned();
        let Some((device, sample)) = self.device.as_mut().zip(sample) else {
            return Duration::ZERO;
        };
        let length = sample.0.sound.duration();
        device.play(self.world, sample, speed, decibels);
        length
    }

    fn set_music(&mut self, decibels: Option<f32>) {
        let music = self.world.resource::<Samples>().music.clone();
        let Some((device, Sample(music))) = self.device.as_mut().zip(music) else { return };
        if mem::replace(&mut device.music_decibels, decibels) == decibels {
            return;
        }
        if !mem::replace(&mut device.has_music, true) {
            let source = self.world.add_asset(music);
            let channel = self.world.resource::<AudioChannel<Music>>();
            channel.play(source).with_volume(kira::Decibels::SILENCE).looped();
        }
        self.world
            .resource::<AudioChannel<Music>>()
            .set_volume(decibels.unwrap_or(kira::Decibels::SILENCE.0))
            .linear_fade_in(Duration::from_millis(200));
        device.update(self.world);
    }
}

impl SoundDevice {
    fn open(world: &mut World) -> Self {
        let held_before = non_send_ids(world);
        // A plugin is built into an app, so one borrows the world. Its own schedules take the plugin's
        // systems, and its own asset server takes the loaders, of which the game needs none.
        let mut app = App::empty();
        app.init_resource::<AppTypeRegistry>().add_plugins(AssetPlugin::default());
        app.insert_resource(Schedules::new());
        swap_resource::<Schedules>(world, app.world_mut());
        swap_resource::<AssetServer>(world, app.world_mut());
        mem::swap(world, app.world_mut());
        platform::without_sound_errors(|| kira::AudioPlugin.build(&mut app));
        app.add_audio_channel::<Music>();
        mem::swap(world, app.world_mut());
        swap_resource::<Schedules>(world, app.world_mut());
        swap_resource::<AssetServer>(world, app.world_mut());

        let mut held = non_send_ids(world);
        held.retain(|id| !held_before.contains(id));
        let systems = app.world_mut().remove_resource().unwrap_or_default();
        Self { systems, held, probe: default(), has_music: false, music_decibels: None }
    }

    /// Has the plugin carry out what it was told, and look at what is playing.
    fn update(&mut self, world: &mut World) {
        for label in [PreUpdate.intern(), PostUpdate.intern()] {
            if let Some(schedule) = self.systems.get_mut(label) {
                schedule.run(world);
            }
        }
    }

    fn play(
        &mut self,
        world: &mut World,
        sample: Sample,
        speed: f64,
        decibels: f32,
    ) -> Handle<kira::AudioInstance> {
        let source = world.add_asset(sample.0);
        let effects = world.resource::<kira::Audio>();
        let instance =
            effects.play(source).with_playback_rate(speed).with_volume(decibels).handle();
        self.update(world);
        instance
    }

    fn send_probe(&mut self, world: &mut World) {
        self.probe = self.play(world, Sample::new(vec![0.0], synth::Rate::EFFECTS), 1.0, 0.0);
    }

    fn probe_state(&self, world: &World) -> kira::PlaybackState {
        world.resource::<kira::Audio>().state(&self.probe)
    }
}

fn non_send_ids(world: &World) -> Vec<ComponentId> {
    let present = world.storages().non_sends.iter().filter(|(_, data)| data.is_present());
    present.map(|(id, _)| id).collect()
}

fn swap_resource<R: Resource<Mutability = Mutable>>(one: &mut World, other: &mut World) {
    mem::swap(&mut *one.resource_mut::<R>(), &mut *other.resource_mut::<R>());
}
