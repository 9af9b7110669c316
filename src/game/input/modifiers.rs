//! Which of Ctrl, Command and Shift are held.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

/// The keys that are down: each one's place, and what it meant when it was pressed.
///
/// The place alone would miss a Caps Lock that is mapped to Ctrl. The meaning alone, as in
/// `ButtonInput<Key>`, would stick when a key means something else by the time that it is let go.
#[derive(Resource, Default)]
pub(crate) struct Modifiers(Vec<(KeyCode, Key)>);

impl Modifiers {
    pub(super) fn follow(&mut self, input: &KeyboardInput) {
        self.0.retain(|(place, _)| *place != input.key_code);
        if input.state.is_pressed() {
            self.0.push((input.key_code, input.logical_key.clone()));
        }
    }

    /// Ctrl, or the Command key of a Mac.
    pub(crate) fn command(&self) -> bool {
        self.holds(&Key::Control) || self.holds(&Key::Super)
    }

    pub(crate) fn shift(&self) -> bool {
        self.holds(&Key::Shift)
    }

    /// The keys that would mean the same in a table of bindings.
    pub(super) fn as_keys(&self) -> ButtonInput<KeyCode> {
        let mut keys = ButtonInput::default();
        if self.command() {
            keys.press(KeyCode::ControlLeft);
        }
        if self.shift() {
            keys.press(KeyCode::ShiftLeft);
        }
        keys
    }

    fn holds(&self, meaning: &Key) -> bool {
        self.0.iter().any(|(_, key)| key == meaning)
    }
}
