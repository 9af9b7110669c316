//! Reading gamepads.

use std::time::Duration;

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::prelude::*;

use super::{Control, Controls, Device, Shortcut, way};
use crate::game::rest::{Need, Wake};
use crate::rules::Direction;

/// What each button stands for, and what an Xbox pad calls it.
const SHORTCUTS: [(GamepadButton, Shortcut, &str); 6] = [
    (GamepadButton::East, Shortcut::Escape, "B"),
    (GamepadButton::Start, Shortcut::Escape, "Start"),
    (GamepadButton::West, Shortcut::Key('H'), "X"),
    (GamepadButton::North, Shortcut::Key('S'), "Y"),
    (GamepadButton::LeftTrigger, Shortcut::Key('Z'), "LB"),
    (GamepadButton::RightTrigger, Shortcut::Key('Y'), "RB"),
];
const REPEAT_AFTER: Duration = Duration::from_millis(350);
const REPEAT_EVERY: Duration = Duration::from_millis(110);

pub(super) fn label(shortcut: Shortcut) -> &'static str {
    SHORTCUTS.iter().find(|(_, its, _)| *its == shortcut).map_or("", |(.., label)| label)
}

/// A direction that is held, and when it next counts.
pub(super) struct Held {
    direction: Direction,
    again_at: Duration,
}

pub(super) fn read(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    pads: Query<&Gamepad>,
    (window, time): (Single<&Window>, Res<Time<Real>>),
    (mut controls, mut device): (ResMut<Controls>, ResMut<Device>),
    mut wake: ResMut<Wake>,
    mut held: Local<Option<Held>>,
) {
    if pads.is_empty() || !window.focused {
        return buttons.clear();
    }
    let waiting = controls.0.len();
    let pressed = buttons.read().filter(|change| change.state.is_pressed());
    controls.0.extend(pressed.filter_map(|press| control(press.button)));

    let (now, leaning) =
        (time.elapsed(), pads.iter().find_map(|pad| direction(pad.dpad() + pad.left_stick())));
    match (leaning, &mut *held) {
        (None, _) => *held = None,
        (Some(direction), Some(held)) if held.direction == direction => {
            if now >= held.again_at {
                held.again_at = now + REPEAT_EVERY;
                controls.0.push_back(Control::Go(direction));
            }
        }
        (Some(direction), _) => {
            *held = Some(Held { direction, again_at: now + REPEAT_AFTER });
            // A press of the pad has counted already.
            if controls.0.back() != Some(&Control::Go(direction)) {
                controls.0.push_back(Control::Go(direction));
            }
        }
    }
    if held.is_some() {
        wake.need(Need::Repeat);
    }
    if controls.0.len() > waiting {
        device.set_if_neq(Device::Gamepad);
    }
}

fn control(button: GamepadButton) -> Option<Control> {
    Some(match button {
        GamepadButton::South => Control::Confirm,
        GamepadButton::RightTrigger2 => Control::Peek,
        GamepadButton::DPadUp => Control::Go(Direction::Up),
        GamepadButton::DPadDown => Control::Go(Direction::Down),
        GamepadButton::DPadLeft => Control::Go(Direction::Left),
        GamepadButton::DPadRight => Control::Go(Direction::Right),
        _ => Control::Shortcut(SHORTCUTS.iter().find(|(its, ..)| *its == button)?.1),
    })
}

fn direction(lean: Vec2) -> Option<Direction> {
    let along = |direction: &Direction| lean.dot(way(*direction));
    let strongest = Direction::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b)));
    strongest.filter(|_| lean.length() > 0.6)
}
