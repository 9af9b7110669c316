//! The keys and gamepad buttons that a player can choose, each with the name that it is shown and
//! stored by.

use bevy::prelude::*;

pub(super) const LETTERS: [KeyCode; 26] = [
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

pub(super) const DIGITS: [KeyCode; 10] = [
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

/// Besides the letters and the digits.
const KEYS: [(KeyCode, &str); 33] = [
    (KeyCode::ArrowUp, "↑"),
    (KeyCode::ArrowDown, "↓"),
    (KeyCode::ArrowLeft, "←"),
    (KeyCode::ArrowRight, "→"),
    (KeyCode::Enter, "Enter"),
    (KeyCode::Space, "Space"),
    (KeyCode::Tab, "Tab"),
    (KeyCode::Escape, "Esc"),
    (KeyCode::Backspace, "⌫"),
    (KeyCode::Delete, "Del"),
    (KeyCode::Insert, "Ins"),
    (KeyCode::Home, "Home"),
    (KeyCode::End, "End"),
    (KeyCode::PageUp, "PgUp"),
    (KeyCode::PageDown, "PgDn"),
    (KeyCode::Equal, "="),
    (KeyCode::Minus, "-"),
    (KeyCode::Comma, ","),
    (KeyCode::Period, "."),
    (KeyCode::Slash, "/"),
    (KeyCode::Semicolon, ";"),
    (KeyCode::Quote, "'"),
    (KeyCode::BracketLeft, "["),
    (KeyCode::BracketRight, "]"),
    (KeyCode::Backslash, "\\"),
    (KeyCode::F1, "F1"),
    (KeyCode::F2, "F2"),
    (KeyCode::F3, "F3"),
    (KeyCode::F4, "F4"),
    (KeyCode::F5, "F5"),
    (KeyCode::F6, "F6"),
    (KeyCode::F7, "F7"),
    (KeyCode::F8, "F8"),
];

/// As an Xbox pad calls them.
const BUTTONS: [(GamepadButton, &str); 16] = [
    (GamepadButton::DPadUp, "↑"),
    (GamepadButton::DPadDown, "↓"),
    (GamepadButton::DPadLeft, "←"),
    (GamepadButton::DPadRight, "→"),
    (GamepadButton::South, "A"),
    (GamepadButton::East, "B"),
    (GamepadButton::West, "X"),
    (GamepadButton::North, "Y"),
    (GamepadButton::LeftTrigger, "LB"),
    (GamepadButton::RightTrigger, "RB"),
    (GamepadButton::LeftTrigger2, "LT"),
    (GamepadButton::RightTrigger2, "RT"),
    (GamepadButton::LeftThumb, "LS"),
    (GamepadButton::RightThumb, "RS"),
    (GamepadButton::Select, "Select"),
    (GamepadButton::Start, "Start"),
];

/// Each capital letter and each digit, with its key.
pub(super) fn letters_and_digits() -> impl Iterator<Item = (char, KeyCode)> {
    ('A'..='Z').zip(LETTERS).chain(('0'..='9').zip(DIGITS))
}

fn keys() -> impl Iterator<Item = (KeyCode, String)> {
    let letters = letters_and_digits().map(|(letter, key)| (key, letter.to_string()));
    letters.chain(KEYS.map(|(key, name)| (key, name.to_owned())))
}

pub(super) fn key_named(name: &str) -> Option<KeyCode> {
    keys().find(|(_, listed)| listed == name).map(|(key, _)| key)
}

pub(super) fn name_of_key(key: KeyCode) -> Option<String> {
    keys().find(|(listed, _)| *listed == key).map(|(_, name)| name)
}

pub(super) fn button_named(name: &str) -> Option<GamepadButton> {
    BUTTONS.iter().find(|(_, listed)| *listed == name).map(|(button, _)| *button)
}

pub(super) fn name_of_button(button: GamepadButton) -> Option<String> {
    BUTTONS.iter().find(|(listed, _)| *listed == button).map(|(_, name)| (*name).to_owned())
}
