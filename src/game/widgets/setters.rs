//! Changing what a widget shows.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::{Checked, InteractionDisabled};
use bevy::ui_widgets::SliderValue;

use crate::game::palette::Paint;
use crate::game::theme::{Fill, Ink};
use crate::game::words::{Phrase, Spoken};

/// For the system that keeps a screen up to date. Each setter leaves a widget alone if it already
/// shows that, so calling them on every frame lays nothing out again.
#[derive(SystemParam)]
pub(crate) struct Widgets<'w, 's> {
    commands: Commands<'w, 's>,
    phrases: Query<'w, 's, &'static mut Phrase>,
    spoken: Query<'w, 's, &'static mut Spoken>,
    nodes: Query<'w, 's, &'static mut Node>,
    colours: Query<'w, 's, AnyOf<(&'static mut Ink, &'static mut Fill)>>,
    states: Query<'w, 's, (Has<InteractionDisabled>, Has<Checked>, Option<&'static SliderValue>)>,
    fields: Query<'w, 's, (&'static mut FieldText, &'static Children)>,
}

/// On a text field: what typing starts from.
#[derive(Component, Default)]
pub(crate) struct FieldText(pub(crate) String);

impl Widgets<'_, '_> {
    pub(crate) fn set_text(&mut self, widget: Entity, phrase: impl Into<Phrase>) {
        if let Ok(mut shown) = self.phrases.get_mut(widget) {
            shown.set_if_neq(phrase.into());
        }
    }

    pub(crate) fn set_spoken(&mut self, widget: Entity, phrase: Phrase) {
        if let Ok(mut spoken) = self.spoken.get_mut(widget) {
            spoken.set_if_neq(Spoken(phrase));
        }
    }

    /// Colours a text, an image or else a background.
    pub(crate) fn set_colour(&mut self, widget: Entity, colour: Paint) {
        match self.colours.get_mut(widget) {
            Ok((Some(mut ink), _)) => _ = ink.set_if_neq(Ink(colour)),
            Ok((_, Some(mut fill))) => _ = fill.set_if_neq(Fill(colour)),
            _ => _ = self.commands.entity(widget).try_insert(Fill(colour)),
        }
    }

    /// A widget that is not shown takes up no room.
    pub(crate) fn set_shown(&mut self, widget: Entity, is_shown: bool) {
        let display = if is_shown { Display::Flex } else { Display::None };
        if let Ok(node) = self.nodes.get_mut(widget) {
            node.map_unchanged(|node| &mut node.display).set_if_neq(display);
        }
    }

    /// Has it take a share of its parent's width, from 0 to 1.
    pub(crate) fn set_width(&mut self, widget: Entity, share: f32) {
        let width = percent(100.0 * share.clamp(0.0, 1.0));
        if let Ok(node) = self.nodes.get_mut(widget) {
            node.map_unchanged(|node| &mut node.width).set_if_neq(width);
        }
    }

    /// Has it take a share of its parent's height, from 0 to 1.
    pub(crate) fn set_height(&mut self, widget: Entity, share: f32) {
        if let Ok(node) = self.nodes.get_mut(widget) {
            node.map_unchanged(|node| &mut node.height).set_if_neq(percent(100.0 * share));
        }
    }

    pub(crate) fn set_enabled(&mut self, widget: Entity, is_enabled: bool) {
        if self.states.get(widget).is_ok_and(|(is_disabled, ..)| is_disabled == is_enabled) {
            self.set_marker(widget, InteractionDisabled, !is_enabled);
        }
    }

    /// For a checkbox or a radio button.
    pub(crate) fn set_checked(&mut self, widget: Entity, is_checked: bool) {
        if self.states.get(widget).is_ok_and(|(_, was_checked, _)| was_checked != is_checked) {
            self.set_marker(widget, Checked, is_checked);
        }
    }

    pub(crate) fn set_slider(&mut self, widget: Entity, value: f32) {
        if self.states.get(widget).is_ok_and(|(.., old)| old != Some(&SliderValue(value))) {
            self.commands.entity(widget).try_insert(SliderValue(value));
        }
    }

    /// Gives a text field the `text` that typing starts from, and the `label` that it shows until then.
    pub(crate) fn set_field(&mut self, widget: Entity, text: String, label: impl Into<Phrase>) {
        let Ok((mut field, children)) = self.fields.get_mut(widget) else { return };
        field.0 = text;
        if let Some(&label_node) = children.first() {
            self.set_text(label_node, label);
        }
    }

    fn set_marker<C: Component>(&mut self, widget: Entity, marker: C, is_present: bool) {
        if is_present {
            self.commands.entity(widget).try_insert(marker);
        } else {
            self.commands.entity(widget).try_remove::<C>();
        }
    }
}
