//! How an entity says that it changes by itself, so that the game does not rest through it.

use std::time::Duration;

use bevy::prelude::*;

/// How often an entity changes with no input, from the least often to the most.
///
/// Whatever moves by its `Transform` or `UiTransform` is noticed without this. On a board in play it
/// counts only while no menu is open.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Changes {
    EverySecond,
    SeveralTimesASecond,
    /// As often as a held key repeats.
    ManyTimesASecond,
    EveryFrame,
}

impl Changes {
    /// The slowest that does not sleep through the end of `wait`.
    pub(crate) fn within(wait: Duration) -> Self {
        match wait.as_millis() {
            ..200 => Self::EveryFrame,
            200..1000 => Self::SeveralTimesASecond,
            1000.. => Self::EverySecond,
        }
    }
}
