//! News for the player, from any part of the game. The widgets show it.

use bevy::prelude::*;

use super::phrase::Phrase;

/// News that is not about the game on the board. It stops nothing, and stays until it is dismissed
/// or the player leaves the screen on which they saw it.
#[derive(Event)]
pub(crate) struct Toast(pub(crate) Phrase);

/// A toast that goes with the screen that it came on, or when the next of its kind comes.
#[derive(Event)]
pub(crate) struct ScreenToast(pub(crate) Phrase);
