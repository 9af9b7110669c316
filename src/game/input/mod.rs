//! Keyboard and gamepad. Each shortcut belongs to a button, so whatever a key does is on the screen,
//! and the focus can reach every button and every cell.

mod focus;
mod gamepad;
mod keyboard;
mod listener;

use std::collections::VecDeque;

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy::winit::WinitPlugin;

pub(super) use focus::{Favourite, Focus, Modal, OverDialogs, Steered, Steers};

use crate::rules::Direction;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .init_resource::<Device>()
        .init_resource::<Focus>()
        .add_message::<Steered>();
    let systems = (keyboard::read, gamepad::read, focus::follow_pointer, focus::take_control);
    app.add_systems(PreUpdate, systems.chain().in_set(ReadControls).after(InputSystems));
    if app.is_plugin_added::<WinitPlugin>() {
        app.add_plugins(listener::plugin);
    }
    app.add_systems(PostUpdate, focus::keep_in_reach.after(bevy::ui::UiSystems::Layout));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ReadControls;

/// One press, from whichever device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Control {
    Go(Direction),
    Confirm,
    /// What a right click does.
    Peek,
    Shortcut(Shortcut),
}

/// Presses wait their turn, one a frame, so that each meets the screen that the one before led to.
#[derive(Resource, Default)]
struct Controls(VecDeque<Control>);

/// What was used last, and so which labels the buttons show.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Device {
    #[default]
    Pointer,
    /// The focus is shown, and Enter presses whatever has it.
    Keyboard,
    Gamepad,
}

/// The key that presses a button.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shortcut {
    None,
    /// A capital letter or a digit.
    Key(char),
    /// The same with Ctrl, or with Command on a Mac.
    Ctrl(char),
    /// It has the focus at first, so Enter presses it.
    Enter,
    Escape,
    Backspace,
}

impl Shortcut {
    pub(super) fn label(self, device: Device) -> String {
        match (device, self) {
            (Device::Gamepad, _) => gamepad::label(self).into(),
            (_, Self::None) | (Device::Keyboard, Self::Enter) => String::new(),
            (_, Self::Key(key)) => key.into(),
            (_, Self::Ctrl(key)) => format!("Ctrl+{key}"),
            (_, Self::Enter) => "Enter".into(),
            (_, Self::Escape) => "Esc".into(),
            (_, Self::Backspace) => "⌫".into(),
        }
    }
}

/// One step in a direction, where y runs up as it does on a stick and on the board.
pub(super) fn way(direction: Direction) -> Vec2 {
    match direction {
        Direction::Up => Vec2::Y,
        Direction::Down => Vec2::NEG_Y,
        Direction::Left => Vec2::NEG_X,
        Direction::Right => Vec2::X,
    }
}
