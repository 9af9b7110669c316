//! Keyboard and gamepads. Each shortcut belongs to a button, so whatever a key does is on the
//! screen, and the focus can reach every button and every cell. Only zoom and pan have keys apart.

mod action;
mod focus;
mod gamepad;
mod gamepad_waker;
mod halves;
mod keyboard;
mod modifiers;
mod navigation;
mod repeat;
mod slow_frames;
mod view;

use bevy::input::InputSystems;
use bevy::input_focus::InputFocusSystems;
use bevy::prelude::*;
use bevy::ui_widgets::ImeSystems;
use bevy::winit::WinitPlugin;

pub(super) use action::{Action, Device, Devices, LastDevice, Shortcut, Side, unit_vector};
pub(super) use focus::{AwaitsDevice, CursorAction, DevicePressed, Focus};
pub(super) use keyboard::{EndTyping, Typing, TypingEnd};
pub(super) use modifiers::Modifiers;
pub(super) use navigation::{CursorArea, DefaultFocus, Modal, OverDialogs};
pub(super) use view::{ViewChange, ViewInput, ViewKey};

/// Reads the keyboard and the gamepads, and carries out one action.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct ActionSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<action::ActionQueue>().init_resource::<LastDevice>();
    app.init_resource::<Focus>().init_resource::<Modifiers>().init_resource::<repeat::HeldKeys>();
    let systems = (
        keyboard::read,
        repeat::repeat_overtaken_keys,
        gamepad::read,
        focus::hide_on_click,
        focus::take_action,
    );
    // A key that opens a text field has been dispatched by then, and so is not typed into it.
    // An input method's text has reached the field before a key closes it.
    app.add_systems(
        PreUpdate,
        systems
            .chain()
            .in_set(ActionSystems)
            .after(InputSystems)
            .after(InputFocusSystems::Dispatch)
            .after(ImeSystems::HandleEvents),
    );
    app.add_systems(PreUpdate, view::read_sticks.in_set(ActionSystems).after(InputSystems));
    app.add_systems(PostUpdate, focus::keep_valid.after(bevy::ui::UiSystems::Layout));
    app.add_plugins(slow_frames::plugin);
    if app.is_plugin_added::<WinitPlugin>() {
        app.add_plugins(gamepad_waker::plugin);
    }
}

/// What a button of `owner` shows as its shortcut.
pub(super) fn shortcut_label(shortcut: Shortcut, owner: Devices, last: &LastDevice) -> String {
    let device = match owner {
        Devices::Any => last.0,
        Devices::None | Devices::Only(Device::Pointer | Device::Touch(_)) => return String::new(),
        Devices::Only(device) => device,
    };
    match (device, shortcut) {
        (Device::Keys(side), _) => halves::label(shortcut, side).into(),
        (Device::Gamepad(_), _) => gamepad::label(shortcut).into(),
        (_, Shortcut::None) | (Device::Keyboard, Shortcut::Enter) => String::new(),
        (_, Shortcut::Key(key)) => key.into(),
        (_, Shortcut::Ctrl(key)) => format!("{}+{key}", Modifiers::COMMAND_LABEL),
        (_, Shortcut::Enter) => "Enter".into(),
        (_, Shortcut::Escape) => "Esc".into(),
        (_, Shortcut::Backspace) => "⌫".into(),
    }
}
