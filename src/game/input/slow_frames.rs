//! Spreading input over several frames where Bevy would misread it in one.
//!
//! A frame is slow while bots rate a level, and may then hold a whole click or a whole Ctrl+V. Bevy
//! looks once a frame at what is under a pointer, and at which modifiers are down.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::picking::PickingSystems;
use bevy::picking::pointer::{PointerAction, PointerId, PointerInput, PointerLocation};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::keyboard::Typing;
use super::targets::IsPressable;

pub(super) fn plugin(app: &mut App) {
    let systems = ((spread_clicks, place_fingers).chain(), spread_typing);
    app.add_systems(First, systems.after(PickingSystems::PostInput));
}

/// Messages that were taken out of an earlier frame.
struct Backlog<M: Message> {
    cursor: MessageCursor<M>,
    waiting: VecDeque<M>,
}

impl<M: Message> Default for Backlog<M> {
    fn default() -> Self {
        Self { cursor: default(), waiting: default() }
    }
}

impl<M: Message + Clone> Backlog<M> {
    /// Leaves this frame the oldest messages, up to the first that `must_wait`.
    fn spread(&mut self, messages: &mut Messages<M>, mut must_wait: impl FnMut(&M) -> bool) {
        let was_waiting = !self.waiting.is_empty();
        self.waiting.extend(self.cursor.read(messages).cloned());
        let count = self.waiting.iter().take_while(|message| !must_wait(message)).count();
        if !was_waiting && count == self.waiting.len() {
            return self.waiting.clear();
        }
        messages.clear();
        messages.write_batch(self.waiting.drain(..count));
        self.cursor.clear(messages);
    }
}

/// A press on a button has a frame to itself, and the release that follows it ends a frame's input.
fn spread_clicks(
    mut inputs: ResMut<Messages<PointerInput>>,
    buttons: Query<(&ComputedNode, &UiGlobalTransform), IsPressable>,
    window: Single<&Window>,
    mut backlog: Local<Backlog<PointerInput>>,
    mut on_buttons: Local<Vec<PointerId>>,
) {
    let is_on_button = |input: &PointerInput| {
        let point = input.location.position * window.scale_factor();
        buttons.iter().any(|(node, &place)| node.contains_point(place, point))
    };
    let mut has_pressed = false;
    let mut is_frame_over = false;
    backlog.spread(&mut inputs, |input| {
        if is_frame_over {
            return true;
        }
        match input.action {
            // Bevy would take the earlier press for one on this button. That press may also enable
            // the button, or take it away.
            PointerAction::Press(_) | PointerAction::Move { .. }
                if has_pressed && is_on_button(input) =>
            {
                return true;
            }
            PointerAction::Press(_) if is_on_button(input) => {
                on_buttons.push(input.pointer_id);
                is_frame_over = true;
            }
            PointerAction::Press(_) => has_pressed = true,
            PointerAction::Release(_) | PointerAction::Cancel => {
                is_frame_over = on_buttons.contains(&input.pointer_id);
                on_buttons.retain(|&pointer| pointer != input.pointer_id);
            }
            PointerAction::Move { .. } | PointerAction::Scroll { .. } => {}
        }
        false
    });
}

/// On the pointer of a finger whose input had to wait until after Bevy despawned its own.
#[derive(Component)]
struct LatePointer;

/// Gives each finger a pointer where this frame's input leaves it.
fn place_fingers(
    mut commands: Commands,
    mut inputs: MessageReader<PointerInput>,
    mut pointers: Query<(Entity, &PointerId, &mut PointerLocation, Has<LatePointer>)>,
) {
    let touches = inputs.read().filter(|input| input.pointer_id.is_touch());
    let latest: HashMap<_, _> = touches.map(|input| (input.pointer_id, input)).collect();
    for (finger, input) in latest {
        let has_lifted = matches!(input.action, PointerAction::Release(_) | PointerAction::Cancel);
        let mut has_pointer = false;
        for (entity, &pointer, mut place, is_late) in &mut pointers {
            if pointer != finger {
                continue;
            }
            has_pointer = true;
            place.location = Some(input.location.clone());
            if has_lifted && is_late {
                commands.entity(entity).despawn();
            }
        }
        if !has_pointer && !has_lifted {
            commands.spawn((finger, PointerLocation::new(input.location.clone()), LatePointer));
        }
    }
}

/// In a text field, a modifier goes down or comes up only after the keys before it have been read.
fn spread_typing(
    mut inputs: ResMut<Messages<KeyboardInput>>,
    typing: Query<(), With<Typing>>,
    mut backlog: Local<Backlog<KeyboardInput>>,
) {
    let mut has_typed = false;
    backlog.spread(&mut inputs, |input| {
        let is_modifier =
            matches!(input.logical_key, Key::Control | Key::Super | Key::Alt | Key::Shift);
        has_typed |= !is_modifier && input.state.is_pressed();
        is_modifier && has_typed && !typing.is_empty()
    });
}
