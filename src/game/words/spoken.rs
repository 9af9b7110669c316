//! What a screen reader is to say, where that is not just the texts on the screen.

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;

use super::phrase::Phrase;

/// On a node: what is said for it, in place of any texts in it.
#[derive(Component, Clone, PartialEq)]
pub(crate) struct Spoken(pub(crate) Phrase);

/// On a node that says nothing, such as the picture of a key.
#[derive(Component, Default)]
pub(crate) struct Unspoken;

/// On a node whose texts name each control in it, as a stepper's label and value name its buttons.
#[derive(Component)]
pub(crate) struct SpokenAsOne;

/// On a node whose texts are said without the player going to them.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Announced {
    AtFirst,
    AtEachChange,
}

/// Has a screen reader say something, if one is listening.
#[derive(Message)]
pub(crate) struct Speak(pub(crate) Phrase);

/// A run condition: whether a screen reader is listening.
pub(crate) fn is_read_aloud(requested: Res<AccessibilityRequested>) -> bool {
    requested.get()
}
