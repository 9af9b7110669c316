//! Reading the keyboard.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::{Control, Controls, Device, Shortcut};
use crate::rules::Direction;

pub(super) fn read(
    mut input: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    mut controls: ResMut<Controls>,
    mut device: ResMut<Device>,
) {
    use KeyCode::{ControlLeft, ControlRight, SuperLeft, SuperRight};
    let down = |key| held.pressed(key) || held.just_released(key);
    let ctrl = [ControlLeft, ControlRight, SuperLeft, SuperRight].into_iter().any(down);
    let shift = [KeyCode::ShiftLeft, KeyCode::ShiftRight].into_iter().any(down);
    for press in input.read().filter(|input| input.state.is_pressed()) {
        let control = match press.logical_key {
            Key::ArrowUp => Some(Control::Go(Direction::Up)),
            Key::ArrowDown => Some(Control::Go(Direction::Down)),
            Key::ArrowLeft => Some(Control::Go(Direction::Left)),
            Key::ArrowRight => Some(Control::Go(Direction::Right)),
            Key::Enter | Key::Space => Some(Control::Confirm),
            Key::Tab => Some(Control::Peek),
            Key::Escape => Some(Control::Shortcut(Shortcut::Escape)),
            Key::Backspace => Some(Control::Shortcut(Shortcut::Backspace)),
            _ => letter(press).map(|letter| match letter {
                // Undo and redo also answer to the keys that other programs have taught.
                'Z' if ctrl && shift => Control::Shortcut(Shortcut::Key('Y')),
                _ if ctrl && !matches!(letter, 'Z' | 'Y') => {
                    Control::Shortcut(Shortcut::Ctrl(letter))
                }
                _ => Control::Shortcut(Shortcut::Key(letter)),
            }),
        };
        // Only a held arrow repeats, and never faster than frames come, or it would run on when let go.
        let is_idle = controls.0.is_empty();
        controls.0.extend(
            control.filter(|control| !press.repeat || is_idle && matches!(control, Control::Go(_))),
        );
        if *device == Device::Gamepad || matches!(control, Some(Control::Go(_) | Control::Confirm))
        {
            device.set_if_neq(Device::Keyboard);
        }
    }
}

/// The letter that the key types, or on a layout with no Latin letters, the one at its place.
fn letter(press: &KeyboardInput) -> Option<char> {
    let Key::Character(typed) = &press.logical_key else { return None };
    let place = format!("{:?}", press.key_code);
    let at_place = place.strip_prefix("Key").or(place.strip_prefix("Digit")).unwrap_or_default();
    let found = typed.chars().chain(at_place.chars()).find(char::is_ascii_alphanumeric)?;
    Some(found.to_ascii_uppercase())
}
