//! What a key means under the player's layout, said as the key that means it on an American one.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

const LETTERS: [KeyCode; 26] = [
    KeyCode::KeyA,
    KeyCode::KeyB,
    KeyCode::KeyC,
    KeyCode::KeyD,
    KeyCode::KeyE,
    KeyCode::KeyF,
    KeyCode::KeyG,
    KeyCode::KeyH,
    KeyCode::KeyI,
    KeyCode::KeyJ,
    KeyCode::KeyK,
    KeyCode::KeyL,
    KeyCode::KeyM,
    KeyCode::KeyN,
    KeyCode::KeyO,
    KeyCode::KeyP,
    KeyCode::KeyQ,
    KeyCode::KeyR,
    KeyCode::KeyS,
    KeyCode::KeyT,
    KeyCode::KeyU,
    KeyCode::KeyV,
    KeyCode::KeyW,
    KeyCode::KeyX,
    KeyCode::KeyY,
    KeyCode::KeyZ,
];

const DIGITS: [KeyCode; 10] = [
    KeyCode::Digit0,
    KeyCode::Digit1,
    KeyCode::Digit2,
    KeyCode::Digit3,
    KeyCode::Digit4,
    KeyCode::Digit5,
    KeyCode::Digit6,
    KeyCode::Digit7,
    KeyCode::Digit8,
    KeyCode::Digit9,
];

/// The end of Unicode's Latin Extended-B.
const LAST_LATIN: char = '\u{24f}';

/// Each capital letter and each digit, with its key.
pub(super) fn letters_and_digits() -> impl Iterator<Item = (char, KeyCode)> {
    ('A'..='Z').zip(LETTERS).chain(('0'..='9').zip(DIGITS))
}

pub(super) fn key_by_meaning(press: &KeyboardInput) -> Option<KeyCode> {
    Some(match &press.logical_key {
        Key::Character(typed) => return key_that_types(typed, press.key_code),
        Key::ArrowUp => KeyCode::ArrowUp,
        Key::ArrowDown => KeyCode::ArrowDown,
        Key::ArrowLeft => KeyCode::ArrowLeft,
        Key::ArrowRight => KeyCode::ArrowRight,
        Key::Enter => KeyCode::Enter,
        Key::Space => KeyCode::Space,
        Key::Tab => KeyCode::Tab,
        Key::Escape => KeyCode::Escape,
        Key::Backspace => KeyCode::Backspace,
        Key::Delete => KeyCode::Delete,
        _ => return None,
    })
}

/// The same, but a key among the letters counts by its place.
pub(super) fn key_by_place(press: &KeyboardInput) -> Option<KeyCode> {
    match press.logical_key {
        _ if LETTERS.contains(&press.key_code) => Some(press.key_code),
        Key::Character(_) => None,
        _ => key_by_meaning(press),
    }
}

/// The `place` counts only where a layout could not type a Latin letter or a digit: for a letter of
/// another script, and for the digits, which on AZERTY need Shift.
fn key_that_types(typed: &str, place: KeyCode) -> Option<KeyCode> {
    let key_of = |character: char| {
        let character = character.to_ascii_uppercase();
        letters_and_digits().find(|&(listed, _)| listed == character).map(|(_, key)| key)
    };
    let is_other_script = typed.chars().all(|letter| letter > LAST_LATIN);
    let counts_by_place = DIGITS.contains(&place) || is_other_script && LETTERS.contains(&place);
    match typed {
        "+" | "=" => Some(KeyCode::Equal),
        "-" => Some(KeyCode::Minus),
        _ => typed.chars().find_map(key_of).or(counts_by_place.then_some(place)),
    }
}
