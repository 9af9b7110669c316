//! The queue from a room to one connection. It is bounded in bytes, since messages differ in size.
//!
//! Sending does not wake the connection; ringing does. A room sends on a thread of its own, from
//! which each wake would cost a switch of threads, and rings all its lines once it is back.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::Notify;

use super::limits::UNSENT_BYTES;

/// So many waiting messages go out in one write.
const BATCH: usize = 64;

/// The room's end. The connection ends when this is dropped.
pub(super) struct Line(Arc<Ends>);

/// The connection's end.
pub(super) struct Outbox(Arc<Ends>);

#[derive(Default)]
struct Ends {
    queue: Mutex<Queue>,
    bell: Notify,
}

#[derive(Default)]
struct Queue {
    texts: VecDeque<Utf8Bytes>,
    bytes: usize,
    /// Whether either end is gone.
    is_closed: bool,
}

impl Ends {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Line {
    pub(super) fn new() -> (Self, Outbox) {
        let ends = Arc::<Ends>::default();
        (Self(ends.clone()), Outbox(ends))
    }

    /// Never waits, and tells whether the client is keeping up.
    pub(super) fn send(&self, text: Utf8Bytes) -> bool {
        let mut queue = self.0.queue();
        let has_room = !queue.is_closed && queue.bytes < UNSENT_BYTES;
        if has_room {
            queue.bytes += weight(&text);
            queue.texts.push_back(text);
        }
        has_room
    }

    /// Wakes the connection, if anything waits for it.
    pub(super) fn ring(&self) {
        if !self.0.queue().texts.is_empty() {
            self.0.bell.notify_one();
        }
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.0.queue().is_closed = true;
        self.0.bell.notify_one();
    }
}

impl Outbox {
    /// Waits for a message, and gives none once the line is dropped. It may be cancelled.
    pub(super) async fn next_batch(&mut self) -> Vec<Utf8Bytes> {
        loop {
            match self.take_batch() {
                Some(batch) => return batch,
                None => self.0.bell.notified().await,
            }
        }
    }

    fn take_batch(&self) -> Option<Vec<Utf8Bytes>> {
        let mut queue = self.0.queue();
        let count = queue.texts.len().min(BATCH);
        let batch = Vec::from_iter(queue.texts.drain(..count));
        queue.bytes -= batch.iter().map(weight).sum::<usize>();
        (count > 0 || queue.is_closed).then_some(batch)
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        self.0.queue().is_closed = true;
    }
}

/// The deal that retells a long round may be larger than the whole limit, and must still get through
/// with what follows it.
fn weight(text: &Utf8Bytes) -> usize {
    text.len().min(UNSENT_BYTES / 4)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_line_takes_any_amount_that_is_read_and_no_more_than_its_limit_unread() {
        let (line, mut outbox) = Line::new();
        let of_size = |bytes| Utf8Bytes::from("x".repeat(bytes));
        for _ in 0..5 {
            assert!(line.send(of_size(2 * UNSENT_BYTES)) && line.send(of_size(1)));
            assert_eq!(outbox.next_batch().await.len(), 2);
        }
        let taken = (0..).take_while(|_| line.send(of_size(1024))).count();
        assert_eq!(taken, UNSENT_BYTES / 1024);
    }
}
