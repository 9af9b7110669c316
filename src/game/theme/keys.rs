//! Keys. Each belongs to a button, so whatever a key does is on the screen and can be clicked.

use std::collections::VecDeque;

use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::ui::InteractionDisabled;
use bevy::ui_widgets::Activate;

use crate::game::rest::{Need, Wake};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typed>();
    app.add_systems(PreUpdate, (read_keys, press_button).chain().after(InputSystems));
}

/// The key that presses a button.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortcut {
    None,
    /// A capital letter or a digit.
    Key(char),
    /// The same with Ctrl, or with Command on a Mac.
    Ctrl(char),
    Enter,
    Escape,
}

impl Shortcut {
    pub(super) fn label(self) -> String {
        match self {
            Self::None => String::new(),
            Self::Key(key) => key.into(),
            Self::Ctrl(key) => format!("Ctrl+{key}"),
            Self::Enter => "Enter".into(),
            Self::Escape => "Esc".into(),
        }
    }
}

/// While one of these is up, only its own buttons answer to keys.
#[derive(Component)]
pub(crate) struct Modal;

/// Keys wait their turn, one a frame, so that each meets the screen that the one before it led to.
#[derive(Resource, Default)]
struct Typed(VecDeque<Shortcut>);

fn read_keys(
    mut input: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    mut typed: ResMut<Typed>,
) {
    use KeyCode::{ControlLeft, ControlRight, SuperLeft, SuperRight};
    let down = |key| held.pressed(key) || held.just_released(key);
    let ctrl = [ControlLeft, ControlRight, SuperLeft, SuperRight].into_iter().any(down);
    for press in input.read().filter(|input| input.state.is_pressed() && !input.repeat) {
        typed.0.extend(match press.logical_key {
            Key::Enter => Some(Shortcut::Enter),
            Key::Escape => Some(Shortcut::Escape),
            _ => letter(press).map(if ctrl { Shortcut::Ctrl } else { Shortcut::Key }),
        });
    }
}

/// The letter that the key types, or on a layout with no Latin letters, the one at its place.
fn letter(press: &KeyboardInput) -> Option<char> {
    let Key::Character(typed) = &press.logical_key else { return None };
    let place = format!("{:?}", press.key_code);
    let at_place = place.strip_prefix("Key").or(place.strip_prefix("Digit")).unwrap_or_default();
    let found = typed.chars().chain(at_place.chars()).find(char::is_ascii_alphanumeric)?;
    Some(found.to_ascii_uppercase())
}

fn press_button(
    mut commands: Commands,
    mut typed: ResMut<Typed>,
    buttons: Query<(Entity, &Shortcut, &ComputedNode), Without<InteractionDisabled>>,
    modals: Query<(), With<Modal>>,
    parents: Query<&ChildOf>,
    mut wake: ResMut<Wake>,
) {
    let Some(key) = typed.0.pop_front() else { return };
    wake.need(Need::Frame);
    let in_reach = |button| modals.is_empty() || modals.contains(parents.root_ancestor(button));
    let found = buttons
        .iter()
        .find(|&(button, &its, node)| its == key && !node.is_empty() && in_reach(button));
    if let Some((entity, ..)) = found {
        commands.trigger(Activate { entity });
    }
}
