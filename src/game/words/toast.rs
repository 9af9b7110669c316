//! News for the player, from any part of the game. The widgets show it.

use bevy::prelude::*;

use super::phrase::Phrase;

/// News that is not about the game on the board. It stays until it is dismissed, and stops nothing.
#[derive(Event)]
pub(crate) struct Toast(pub(crate) Phrase);

/// A toast that also goes with the screen, or when the next of its kind comes.
#[derive(Event)]
pub(crate) struct ScreenToast(pub(crate) Phrase);
