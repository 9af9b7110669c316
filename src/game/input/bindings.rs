//! The tables of what each key and each gamepad button does.
//!
//! Each row becomes an action of bevy_enhanced_input, with its `Binding` as an entity of its own.

use bevy::prelude::*;
use bevy_enhanced_input::prelude::{Binding, InputAction, InputModKeys, ModKeys};

use super::action::{Action, Shortcut, Side, ViewKey};
use super::layout::letters_and_digits;
use crate::rules::Direction;

/// To the library all rows are one kind of action. Our own [`Action`], on the same entity, tells them apart.
#[derive(InputAction)]
#[action_output(bool)]
pub(super) struct RowAction;

pub(super) struct Row {
    pub(super) binding: Binding,
    pub(super) action: Action,
}

fn bind(binding: impl Into<Binding>, action: Action) -> Row {
    Row { binding: binding.into(), action }
}

const HINT: Shortcut = Shortcut::Key('H');

const ARROWS: [(KeyCode, Direction); 4] = [
    (KeyCode::ArrowUp, Direction::Up),
    (KeyCode::ArrowDown, Direction::Down),
    (KeyCode::ArrowLeft, Direction::Left),
    (KeyCode::ArrowRight, Direction::Right),
];

/// Keys count here by what they type. Of the rows that a press fits, the one with the most
/// modifiers wins, and then the earliest.
pub(super) fn whole_keyboard() -> Vec<Row> {
    let with_ctrl = |key: KeyCode| key.with_mod_keys(ModKeys::CONTROL);
    let shortcut = |letter| Action::Shortcut(Shortcut::Key(letter));
    let mut rows = vec![
        bind(KeyCode::Enter, Action::Confirm),
        bind(KeyCode::Space, Action::Confirm),
        bind(KeyCode::Tab, Action::Highlight),
        bind(KeyCode::Escape, Action::Shortcut(Shortcut::Escape)),
        bind(KeyCode::Backspace, Action::Shortcut(Shortcut::Backspace)),
        bind(KeyCode::Equal, Action::View(ViewKey::ZoomIn)),
        bind(KeyCode::Minus, Action::View(ViewKey::ZoomOut)),
        bind(with_ctrl(KeyCode::Digit0), Action::View(ViewKey::ToggleZoom)),
        bind(with_ctrl(KeyCode::KeyQ), Action::Quit),
        // Undo and redo also answer to the keys that other programs have taught.
        bind(with_ctrl(KeyCode::KeyZ), shortcut('Z')),
        bind(with_ctrl(KeyCode::KeyY), shortcut('Y')),
        bind(KeyCode::KeyZ.with_mod_keys(ModKeys::CONTROL | ModKeys::SHIFT), shortcut('Y')),
    ];
    for (key, direction) in ARROWS {
        rows.push(bind(key, Action::Move(direction)));
        rows.push(bind(key.with_mod_keys(ModKeys::SHIFT), Action::View(ViewKey::Pan(direction))));
    }
    for (character, key) in letters_and_digits() {
        rows.push(bind(key, shortcut(character)));
        rows.push(bind(with_ctrl(key), Action::Shortcut(Shortcut::Ctrl(character))));
    }
    rows
}

/// For two people on one keyboard. Letters count by their place, so that W, A, S and D form a cross
/// on every layout.
pub(super) fn keyboard_half(side: Side) -> Vec<Row> {
    match side {
        Side::Left => vec![
            bind(KeyCode::KeyW, Action::Move(Direction::Up)),
            bind(KeyCode::KeyS, Action::Move(Direction::Down)),
            bind(KeyCode::KeyA, Action::Move(Direction::Left)),
            bind(KeyCode::KeyD, Action::Move(Direction::Right)),
            bind(KeyCode::KeyE, Action::Shortcut(HINT)),
            bind(KeyCode::Space, Action::Confirm),
            bind(KeyCode::Tab, Action::Highlight),
        ],
        Side::Right => {
            let mut rows = vec![
                bind(KeyCode::Backspace, Action::Shortcut(HINT)),
                bind(KeyCode::Enter, Action::Confirm),
                bind(KeyCode::Delete, Action::Highlight),
            ];
            rows.extend(ARROWS.map(|(key, direction)| bind(key, Action::Move(direction))));
            rows
        }
    }
}

/// The key of that half which stands for `shortcut`, if one does.
pub(super) fn label_on_half(shortcut: Shortcut, side: Side) -> &'static str {
    match side {
        _ if shortcut != HINT => "",
        Side::Left => "E",
        Side::Right => "⌫",
    }
}

/// What each button stands for, and what an Xbox pad calls it.
const GAMEPAD_SHORTCUTS: [(GamepadButton, Shortcut, &str); 6] = [
    (GamepadButton::East, Shortcut::Escape, "B"),
    (GamepadButton::Start, Shortcut::Escape, "Start"),
    (GamepadButton::West, HINT, "X"),
    (GamepadButton::North, Shortcut::Key('S'), "Y"),
    (GamepadButton::LeftTrigger, Shortcut::Key('Z'), "LB"),
    (GamepadButton::RightTrigger, Shortcut::Key('Y'), "RB"),
];

pub(super) fn gamepad_buttons() -> Vec<Row> {
    let mut rows = vec![
        bind(GamepadButton::DPadUp, Action::Move(Direction::Up)),
        bind(GamepadButton::DPadDown, Action::Move(Direction::Down)),
        bind(GamepadButton::DPadLeft, Action::Move(Direction::Left)),
        bind(GamepadButton::DPadRight, Action::Move(Direction::Right)),
        bind(GamepadButton::South, Action::Confirm),
        bind(GamepadButton::RightTrigger2, Action::Highlight),
        bind(GamepadButton::RightThumb, Action::View(ViewKey::ToggleZoom)),
    ];
    for (button, shortcut, _) in GAMEPAD_SHORTCUTS {
        rows.push(bind(button, Action::Shortcut(shortcut)));
    }
    rows
}

pub(super) fn label_on_gamepad(shortcut: Shortcut) -> &'static str {
    let found = GAMEPAD_SHORTCUTS.iter().find(|(_, listed, _)| *listed == shortcut);
    found.map_or("", |(.., label)| label)
}
