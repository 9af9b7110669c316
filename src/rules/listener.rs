//! How the rules tell what a move does, at no cost where nobody asks.

/// Hears what a move does, in the order in which it happens.
pub(crate) trait Listener<Event> {
    /// False where nobody listens, so that the compiler drops the work of telling.
    const HEARS: bool = true;

    fn hear(&mut self, event: Event);
}

/// The listener of bots and searches.
pub(crate) struct Nobody;

impl<Event> Listener<Event> for Nobody {
    const HEARS: bool = false;

    fn hear(&mut self, _: Event) {}
}

impl<Event> Listener<Event> for Vec<Event> {
    fn hear(&mut self, event: Event) {
        self.push(event);
    }
}
