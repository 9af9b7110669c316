//! Reading gamepads.

use std::time::Duration;

use bevy::ecs::entity::EntityHashMap;
use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::action::{Action, ActionQueue, Device, Input, LastDevice, Shortcut, unit_vector};
use super::repeat::{REPEAT_AFTER, REPEAT_EVERY};
use super::view::ViewKey;
use crate::game::pacing::{FramePacing, NextFrame};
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
    mut focus_changes: MessageReader<WindowFocused>,
    pads: Query<(Entity, &Gamepad)>,
    (window, time): (Single<&Window>, Res<Time<Real>>),
    (mut queue, mut last): (ResMut<ActionQueue>, ResMut<LastDevice>),
    mut pacing: ResMut<FramePacing>,
    mut held: Local<EntityHashMap<Held>>,
) {
    // A resting game reads no gamepad, so all that was pressed for another program arrives in the
    // frame that brings the focus back (bevy_gilrs 0.19.1, `src/gilrs_system.rs:48`).
    if focus_changes.read().last().is_some() || !window.focused {
        return buttons.clear();
    }
    let (queued, now) = (queue.0.len(), time.elapsed());
    for press in buttons.read().filter(|change| change.state.is_pressed()) {
        action(press.button)
            .into_iter()
            .for_each(|it| queue.push(Device::Gamepad(press.entity), it));
    }
    let before = std::mem::take(&mut *held);
    for (entity, pad) in pads {
        let Some(direction) = direction(pad.dpad() + pad.left_stick()) else { continue };
        let input = Input { device: Device::Gamepad(entity), action: Action::Move(direction) };
        let (is_due, again_at) = match before.get(&entity).filter(|it| it.direction == direction) {
            Some(it) if now < it.again_at => (false, it.again_at),
            Some(_) => (true, now + REPEAT_EVERY),
            // A press of the D-pad has counted already, as a button.
            None => (!queue.0.range(queued..).any(|&it| it == input), now + REPEAT_AFTER),
        };
        if is_due {
            queue.push(input.device, input.action);
        }
        held.insert(entity, Held { direction, again_at });
        pacing.request(NextFrame::ForRepeat);
    }
    if let Some(input) = queue.0.get(queued) {
        last.set_if_neq(LastDevice(input.device));
    }
}

fn action(button: GamepadButton) -> Option<Action> {
    Some(match button {
        GamepadButton::South => Action::Confirm,
        GamepadButton::RightTrigger2 => Action::Highlight,
        GamepadButton::RightThumb => Action::View(ViewKey::ToggleZoom),
        GamepadButton::DPadUp => Action::Move(Direction::Up),
        GamepadButton::DPadDown => Action::Move(Direction::Down),
        GamepadButton::DPadLeft => Action::Move(Direction::Left),
        GamepadButton::DPadRight => Action::Move(Direction::Right),
        _ => Action::Shortcut(SHORTCUTS.iter().find(|(its, ..)| *its == button)?.1),
    })
}

fn direction(lean: Vec2) -> Option<Direction> {
    let along = |direction: &Direction| lean.dot(unit_vector(*direction));
    let strongest = Direction::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b)));
    strongest.filter(|_| lean.length() > 0.6)
}
