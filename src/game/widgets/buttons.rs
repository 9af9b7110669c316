//! Buttons. A button is Bevy's `Button`, with an observer of `Activate`.

use bevy::color::Color;
use bevy::ecs::system::IntoObserverSystem;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::{InteractionDisabled, Pressed};
use bevy::ui_widgets::{Activate, Button, observe};

use super::layout::{centred, row, spread, square};
use super::setters::Widgets;
use super::text::{HEADING, LABEL, ONE_LINE, SMALL};
use crate::game::input::{
    DefaultFocus, Devices, Focus, LastDevice, Owners, Shortcut, shortcut_label,
};
use crate::game::navigation::{Go, go};
use crate::game::palette;
use crate::game::sound::{PlaySound, Sound};
use crate::game::words::{Phrase, say};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(click);
}

/// The observer of a button: a system whose first parameter is `On<Activate>`.
pub(crate) trait OnPress<M>: IntoObserverSystem<Activate, (), M> + Sync {}

impl<M, O: IntoObserverSystem<Activate, (), M> + Sync> OnPress<M> for O {}

/// The colour of something that can be pressed, while it is left alone.
#[derive(Component, Clone, Copy)]
#[require(Hovered)]
pub(crate) struct ButtonColour(pub(crate) Color);

#[derive(Component)]
#[require(Phrase)]
pub(super) struct ButtonLabel;

/// The text that names a button's key, on the device of the player whose button it is.
#[derive(Component)]
pub(super) struct KeyLabel(Shortcut);

/// Makes any node a button.
pub(crate) fn pressable<M: Send + Sync + 'static>(
    colour: Color,
    on_press: impl OnPress<M>,
) -> impl Bundle {
    (Button, ButtonColour(colour), observe(on_press))
}

/// `label` is a [`Phrase`], or the component by which a system finds the label to give it one.
pub(crate) fn button<M: Send + Sync + 'static>(
    label: impl Bundle,
    key: Shortcut,
    on_press: impl OnPress<M>,
) -> impl Bundle {
    (labelled(label, key), pressable(palette::BUTTON, on_press))
}

/// The button that most players want next.
pub(crate) fn main_button<M: Send + Sync + 'static>(
    label: impl Bundle,
    key: Shortcut,
    on_press: impl OnPress<M>,
) -> impl Bundle {
    (labelled(label, key), pressable(palette::VERMILION, on_press), DefaultFocus)
}

/// Inserted into a [`button`], it makes that a [`main_button`].
pub(crate) const MAIN_BUTTON: (ButtonColour, DefaultFocus) =
    (ButtonColour(palette::VERMILION), DefaultFocus);

/// A small button that shows one sign.
pub(crate) fn round_button<M: Send + Sync + 'static>(
    sign: &'static str,
    on_press: impl OnPress<M>,
) -> impl Bundle {
    let node = Node { border_radius: BorderRadius::MAX, ..centred(square(30.0)) };
    (node, pressable(palette::BUTTON, on_press), children![LABEL.text(sign)])
}

/// The observer of a button that only triggers `event`.
pub(crate) fn trigger<E>(event: E) -> impl Fn(On<Activate>, Commands)
where
    E: Clone + for<'a> Event<Trigger<'a>: Default>,
{
    move |_, mut commands| commands.trigger(event.clone())
}

/// A page's title, with the way back beside it.
pub(crate) fn page_heading(title: Phrase, width: Val) -> impl Bundle {
    let node = Node {
        width,
        max_width: percent(100),
        padding: UiRect::horizontal(px(6)),
        flex_shrink: 0.0,
        ..spread(row(0.0))
    };
    (node, children![HEADING.text(title), button(say!("back"), Shortcut::Escape, go(Go::Back))])
}

fn labelled(label: impl Bundle, key: Shortcut) -> impl Bundle {
    let node = Node {
        height: px(40),
        padding: UiRect::horizontal(px(13)),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::MAX,
        flex_shrink: 0.0,
        ..centred(row(7.0))
    };
    let key_cap = Node {
        padding: UiRect::axes(px(5), px(2)),
        border_radius: BorderRadius::all(px(5)),
        ..default()
    };
    let key_label =
        (KeyLabel(key), SMALL.sized(11.0).bundle(), key_cap, BackgroundColor(palette::NIGHT));
    (
        node,
        key,
        BorderColor::all(palette::EDGE),
        children![
            (ButtonLabel, label, LABEL.bundle(), ONE_LINE),
            (ButtonLabel, key_label, ONE_LINE)
        ],
    )
}

fn click(
    activate: On<Activate>,
    buttons: Query<(), With<Button>>,
    mut sounds: MessageWriter<PlaySound>,
) {
    if buttons.contains(activate.entity) {
        sounds.write(Sound::Click.into());
    }
}

pub(super) fn label_shortcuts(
    labels: Query<(Entity, Ref<KeyLabel>)>,
    owners: Owners,
    handed_over: Query<(), Changed<Devices>>,
    last: Res<LastDevice>,
    mut widgets: Widgets,
) {
    let has_changed = last.is_changed() || !handed_over.is_empty();
    for (entity, key) in labels {
        if has_changed || key.is_added() {
            let label = shortcut_label(key.0, owners.of(entity), &last);
            widgets.set_shown(entity, !label.is_empty());
            widgets.set_text(entity, label);
        }
    }
}

pub(super) fn shade(
    buttons: Query<(
        &ButtonColour,
        &Hovered,
        Has<Pressed>,
        Has<InteractionDisabled>,
        &mut BackgroundColor,
    )>,
) {
    for (&ButtonColour(colour), hovered, is_pressed, is_disabled, mut background) in buttons {
        let shade = if is_disabled {
            palette::PANEL
        } else if is_pressed {
            colour.mix(&palette::NIGHT, 0.3)
        } else if hovered.get() {
            palette::lit(colour)
        } else {
            colour
        };
        background.set_if_neq(BackgroundColor(shade));
    }
}

pub(super) fn outline_focus(
    mut commands: Commands,
    buttons: Query<(Entity, Has<Outline>), With<ButtonColour>>,
    focus: Res<Focus>,
) {
    for (button, is_outlined) in buttons {
        let is_focused = focus.is_on(button);
        if is_focused && !is_outlined {
            commands.entity(button).try_insert(Outline::new(px(3), px(1), palette::GOLD));
        } else if is_outlined && !is_focused {
            commands.entity(button).try_remove::<Outline>();
        }
    }
}

pub(super) fn dim_labels(
    labels: Query<(&ChildOf, &mut TextColor), With<ButtonLabel>>,
    disabled: Query<(), With<InteractionDisabled>>,
) {
    for (button, mut colour) in labels {
        let alpha = if disabled.contains(button.parent()) { 0.2 } else { 1.0 };
        colour.set_if_neq(TextColor(colour.0.with_alpha(alpha)));
    }
}
