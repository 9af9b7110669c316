//! What the last pair leaves behind for a bot's search for the next.

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Listener};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct LastPair {
    /// The cell that was clicked last.
    pub(super) pointer: Cell,
    /// How many tiles slid once the pair had gone.
    pub(super) slides: u32,
}

/// Counts the events that it passes on to `listener`.
pub(super) struct Counting<'a, L> {
    pub(super) count: &'a mut u32,
    pub(super) listener: &'a mut L,
}

impl<Event, L: Listener<Event>> Listener<Event> for Counting<'_, L> {
    fn hear(&mut self, event: Event) {
        *self.count += 1;
        self.listener.hear(event);
    }
}
