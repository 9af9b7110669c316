//! Deciding when the sound device is open.
//!
//! An open device costs a share of a core even while it is silent, so it is closed when there is
//! nothing to play. It is also closed when it stops playing: kira gives up for good if a device is
//! pulled out and no other is ready (kira 0.12.6, `src/backend/cpal/desktop/stream_manager.rs:146`).

mod device;
#[cfg(test)]
mod tests;

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

pub(crate) use device::{KiraOutput, Sample, Samples, SoundDevice};

use super::synth::Sound;

/// The device stays open this long after the last sound, in case another comes.
const LINGER: Duration = Duration::from_secs(2);
/// How often an open device is asked whether it still plays.
const CHECK_EVERY: Duration = Duration::from_secs(2);
/// The least time between two searches for a missing device.
const RETRY_AFTER: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub(super) enum SpeakerCommand {
    Effect {
        sound: Sound,
        speed: f64,
        decibels: f32,
    },
    /// From now on, this loud or not at all.
    Music {
        decibels: Option<f32>,
    },
}

/// A sound device. While it is closed, it plays nothing.
pub(super) trait Output {
    /// Whether a device was found.
    fn open(&mut self) -> bool;
    fn close(&mut self);
    /// Whether it has taken any sound since it was opened or last asked.
    fn is_running(&mut self) -> bool;
    /// Starts an effect, and gives its length.
    fn play(&mut self, sound: Sound, speed: f64, decibels: f32) -> Duration;
    fn set_music(&mut self, decibels: Option<f32>);
}

#[derive(Clone, Copy)]
enum DeviceState {
    Closed,
    Open {
        check_at: Instant,
    },
    /// A command may search again after [`RETRY_AFTER`]. Music alone waits twice as long each time.
    Missing {
        searched: Instant,
        music_waits: Duration,
    },
}

#[derive(Component, Clone, Copy)]
pub(super) struct Speaker {
    state: DeviceState,
    music: Option<f32>,
    /// When the last effect ends, or the music stopped.
    silent_from: Instant,
}

impl Speaker {
    pub(super) fn new(now: Instant) -> Self {
        Self { state: DeviceState::Closed, music: None, silent_from: now }
    }

    /// Whether the device is open with no music to play.
    pub(super) fn is_about_to_close(&self) -> bool {
        matches!(self.state, DeviceState::Open { .. }) && self.music.is_none()
    }

    /// When [`Self::step`] is needed, if no command comes before.
    pub(super) fn next_step(&self) -> Option<Instant> {
        match (self.state, self.music) {
            (DeviceState::Closed, _) | (DeviceState::Missing { .. }, None) => None,
            (DeviceState::Missing { searched, music_waits }, _) => Some(searched + music_waits),
            (DeviceState::Open { check_at }, None) => Some(check_at.min(self.silent_from + LINGER)),
            (DeviceState::Open { check_at }, _) => Some(check_at),
        }
    }

    pub(super) fn step(
        &mut self,
        output: &mut impl Output,
        command: Option<SpeakerCommand>,
        now: Instant,
    ) {
        if let Some(SpeakerCommand::Music { decibels }) = command {
            self.music = decibels;
            self.silent_from = self.silent_from.max(now);
        }
        let has_sound =
            self.music.is_some() || matches!(command, Some(SpeakerCommand::Effect { .. }));
        self.state = self.next_state(output, has_sound, command.is_some(), now);
        if let Some(SpeakerCommand::Effect { sound, speed, decibels }) = command {
            self.silent_from = self.silent_from.max(now + output.play(sound, speed, decibels));
        }
        output.set_music(self.music);
    }

    fn next_state(
        &self,
        output: &mut impl Output,
        has_sound: bool,
        is_asked: bool,
        now: Instant,
    ) -> DeviceState {
        let open = DeviceState::Open { check_at: now + CHECK_EVERY };
        let missing = |music_waits| DeviceState::Missing { searched: now, music_waits };
        match self.state {
            DeviceState::Open { .. } if !has_sound && now >= self.silent_from + LINGER => {
                output.close();
                DeviceState::Closed
            }
            DeviceState::Open { check_at } if now >= check_at => {
                if output.is_running() {
                    return open;
                }
                output.close();
                missing(RETRY_AFTER)
            }
            DeviceState::Closed if has_sound => {
                if output.open() {
                    open
                } else {
                    missing(RETRY_AFTER)
                }
            }
            DeviceState::Missing { searched, music_waits }
                if has_sound && now >= searched + RETRY_AFTER =>
            {
                let longer = if is_asked { music_waits } else { 2 * music_waits };
                if output.open() { open } else { missing(longer) }
            }
            DeviceState::Closed | DeviceState::Open { .. } | DeviceState::Missing { .. } => {
                self.state
            }
        }
    }
}
