//! Repeating a key that is held while another is pressed.
//!
//! The system repeats only the last key that went down, which would let one player at a shared
//! keyboard stop the other's cursor.

use std::time::Duration;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

use super::action::{ActionQueue, Input};
use crate::game::pacing::{FramePacing, NextFrame};

pub(super) const REPEAT_AFTER: Duration = Duration::from_millis(350);
pub(super) const REPEAT_EVERY: Duration = Duration::from_millis(110);

/// The keys that are down, of those whose action repeats.
#[derive(Resource, Default)]
pub(super) struct HeldKeys(Vec<HeldKey>);

struct HeldKey {
    place: KeyCode,
    input: Input,
    /// Whether another key has gone down since, so that the system no longer repeats this one.
    is_overtaken: bool,
    /// When it next counts, once the time of its press is known.
    again_at: Option<Duration>,
}

impl HeldKeys {
    /// Takes note of any key that goes down, repeats or comes up.
    pub(super) fn follow(&mut self, key: &KeyboardInput) {
        self.0.retain(|held| held.place != key.key_code || key.repeat);
        for held in self.0.iter_mut().filter(|_| key.state.is_pressed()) {
            held.is_overtaken = held.place != key.key_code;
        }
    }

    pub(super) fn hold(&mut self, place: KeyCode, input: Input) {
        self.0.push(HeldKey { place, input, is_overtaken: false, again_at: None });
    }
}

pub(super) fn repeat_overtaken_keys(
    mut keys: ResMut<HeldKeys>,
    mut queue: ResMut<ActionQueue>,
    time: Res<Time<Real>>,
    mut pacing: ResMut<FramePacing>,
) {
    let now = time.elapsed();
    for held in &mut keys.0 {
        let again_at = held.again_at.get_or_insert(now + REPEAT_AFTER);
        if held.is_overtaken {
            pacing.request(NextFrame::ForRepeat);
            if now >= *again_at && !queue.0.contains(&held.input) {
                queue.push(held.input.device, held.input.action);
                *again_at = now + REPEAT_EVERY;
            }
        }
    }
}
