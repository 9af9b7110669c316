//! Reading the keyboard.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::action::{Action, ActionQueue, Device, Input, LastDevice, Shortcut};
use super::halves;
use super::modifiers::Modifiers;
use super::navigation::Navigation;
use super::repeat::HeldKeys;
use super::view::ViewKey;
use crate::rules::Direction;

/// On a text editor: for as long as it exists, keys are text and not actions.
#[derive(Component)]
pub(crate) struct Typing;

/// The player has finished with the editor that has [`Typing`].
#[derive(EntityEvent, Clone, Copy)]
pub(crate) struct EndTyping {
    pub(crate) entity: Entity,
    pub(crate) how: TypingEnd,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TypingEnd {
    Cancelled,
    /// The text stands, and the player goes on to something else.
    Left,
    /// By Enter.
    Confirmed,
}

#[derive(SystemParam)]
pub(super) struct KeysDown<'w> {
    modifiers: ResMut<'w, Modifiers>,
    held: ResMut<'w, HeldKeys>,
}

pub(super) fn read(
    (mut commands, typing): (Commands, Query<Entity, With<Typing>>),
    mut input: MessageReader<KeyboardInput>,
    mut keys: KeysDown,
    mut queue: ResMut<ActionQueue>,
    mut last: ResMut<LastDevice>,
    navigation: Navigation,
    mut close: MessageWriter<WindowCloseRequested>,
) {
    for press in input.read() {
        keys.modifiers.follow(press);
        keys.held.follow(press);
        if !press.state.is_pressed() {
            continue;
        }
        let (ctrl, shift) = (keys.modifiers.command(), keys.modifiers.shift());
        // This needs no button: on every screen it does what closing the window does.
        if ctrl && letter(press) == Some('Q') {
            close.write(WindowCloseRequested { window: press.window });
            continue;
        }
        if let Ok(entity) = typing.single() {
            let end = match press.logical_key {
                Key::Enter => Some(TypingEnd::Confirmed),
                Key::Tab | Key::ArrowUp | Key::ArrowDown => Some(TypingEnd::Left),
                Key::Escape => Some(TypingEnd::Cancelled),
                _ => None,
            };
            if let Some(how) = end.filter(|_| !press.repeat) {
                commands.trigger(EndTyping { entity, how });
            }
            last.set_if_neq(LastDevice(Device::Keyboard));
            continue;
        }
        let action = match press.logical_key {
            Key::ArrowUp => Some(Action::Move(Direction::Up)),
            Key::ArrowDown => Some(Action::Move(Direction::Down)),
            Key::ArrowLeft => Some(Action::Move(Direction::Left)),
            Key::ArrowRight => Some(Action::Move(Direction::Right)),
            Key::Enter | Key::Space => Some(Action::Confirm),
            Key::Tab => Some(Action::Highlight),
            Key::Escape => Some(Action::Shortcut(Shortcut::Escape)),
            Key::Backspace => Some(Action::Shortcut(Shortcut::Backspace)),
            _ => letter(press).map(|letter| match letter {
                // Undo and redo also answer to the keys that other programs have taught.
                'Z' if ctrl && shift => Action::Shortcut(Shortcut::Key('Y')),
                _ if ctrl && !matches!(letter, 'Z' | 'Y') => {
                    Action::Shortcut(Shortcut::Ctrl(letter))
                }
                _ => Action::Shortcut(Shortcut::Key(letter)),
            }),
        };
        let view_key = ViewKey::of(press, action, shift);
        let (device, action) = halves::action(press)
            .map(|(side, action)| (Device::Keys(side), Some(action)))
            .filter(|&(half, _)| navigation.tells_apart(half))
            .unwrap_or((Device::Keyboard, view_key.map(Action::View).or(action)));
        // Only a held arrow or zoom repeats, and never faster than frames come, or it would run on when let go.
        let is_move = matches!(action, Some(Action::Move(_)));
        let repeats = is_move || view_key.is_some_and(|key| key != ViewKey::ToggleZoom);
        if let Some(action) = action {
            let input = Input { device, action };
            if !press.repeat || repeats && !queue.0.contains(&input) {
                queue.push(device, action);
            }
            if repeats && !press.repeat {
                keys.held.hold(press.key_code, input);
            }
        }
        if is_move || action == Some(Action::Confirm) || matches!(last.0, Device::Gamepad(_)) {
            last.set_if_neq(LastDevice(Device::Keyboard));
        }
    }
}

/// The letter or digit that the key types. Its place counts only where a layout could not type
/// one: for a letter of another script, and for the digits, which on AZERTY need Shift.
fn letter(press: &KeyboardInput) -> Option<char> {
    /// The end of Unicode's Latin Extended-B.
    const LAST_LATIN: char = '\u{24f}';
    let Key::Character(typed) = &press.logical_key else { return None };
    let place = format!("{:?}", press.key_code);
    let is_other_script = typed.chars().all(|letter| letter > LAST_LATIN);
    let at_place =
        place.strip_prefix("Key").filter(|_| is_other_script).or(place.strip_prefix("Digit"));
    let mut letters = typed.chars().chain(at_place.unwrap_or_default().chars());
    Some(letters.find(char::is_ascii_alphanumeric)?.to_ascii_uppercase())
}
