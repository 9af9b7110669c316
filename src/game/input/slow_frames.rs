//! Spreading input over several frames where Bevy would misread it in one.
//!
//! A frame is slow while bots rate a level, and may then hold a whole click or a whole Ctrl+V. Bevy
//! looks once a frame at what is under a pointer, and at which modifiers are down.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::picking::PickingSystems;
use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use bevy::ui_widgets::Button;

use super::Typing;
use crate::game::pacing::FramePacing;

pub(super) fn plugin(app: &mut App) {
    let systems = (spread_clicks, spread_typing);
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
    fn spread(
        &mut self,
        messages: &mut Messages<M>,
        pacing: &mut FramePacing,
        mut must_wait: impl FnMut(&M) -> bool,
    ) {
        let was_waiting = !self.waiting.is_empty();
        self.waiting.extend(self.cursor.read(messages).cloned());
        let count = self.waiting.iter().take_while(|message| !must_wait(message)).count();
        if !was_waiting && count == self.waiting.len() {
            return self.waiting.clear();
        }
        messages.clear();
        messages.write_batch(self.waiting.drain(..count));
        self.cursor.clear(messages);
        pacing.request_frame();
    }
}

/// A press on a button has a frame to itself, and the release that follows it ends a frame's input.
fn spread_clicks(
    mut inputs: ResMut<Messages<PointerInput>>,
    buttons: Query<(&ComputedNode, &UiGlobalTransform), With<Button>>,
    window: Single<&Window>,
    mut pacing: ResMut<FramePacing>,
    mut backlog: Local<Backlog<PointerInput>>,
    mut on_buttons: Local<Vec<PointerId>>,
) {
    let is_on_button = |input: &PointerInput| {
        let point = input.location.position * window.scale_factor();
        buttons.iter().any(|(node, &place)| node.contains_point(place, point))
    };
    let mut has_pressed = false;
    let mut is_frame_over = false;
    backlog.spread(&mut inputs, &mut pacing, |input| {
        if is_frame_over {
            return true;
        }
        match input.action {
            PointerAction::Press(_) if is_on_button(input) => {
                // What was pressed before may enable the button, or take it away.
                if has_pressed {
                    return true;
                }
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

/// In a text field, a modifier goes down or comes up only after the keys before it have been read.
fn spread_typing(
    mut inputs: ResMut<Messages<KeyboardInput>>,
    typing: Query<(), With<Typing>>,
    mut pacing: ResMut<FramePacing>,
    mut backlog: Local<Backlog<KeyboardInput>>,
) {
    let mut has_typed = false;
    backlog.spread(&mut inputs, &mut pacing, |input| {
        let is_modifier =
            matches!(input.logical_key, Key::Control | Key::Super | Key::Alt | Key::Shift);
        has_typed |= !is_modifier && input.state.is_pressed();
        is_modifier && has_typed && !typing.is_empty()
    });
}
