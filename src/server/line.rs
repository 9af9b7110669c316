//! The queue from a room to one connection. It is bounded in bytes, since messages differ in size.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc;

use super::limits::UNSENT_BYTES;

/// So many waiting messages go out in one write.
const BATCH: usize = 64;

/// The room's end. The connection ends when this is dropped.
pub(super) struct Line {
    sender: mpsc::UnboundedSender<Utf8Bytes>,
    unsent_bytes: Arc<AtomicUsize>,
}

/// The connection's end.
pub(super) struct Outbox {
    receiver: mpsc::UnboundedReceiver<Utf8Bytes>,
    unsent_bytes: Arc<AtomicUsize>,
}

impl Line {
    pub(super) fn new() -> (Self, Outbox) {
        let (sender, receiver) = mpsc::unbounded_channel();
        let unsent_bytes = Arc::<AtomicUsize>::default();
        (Self { sender, unsent_bytes: unsent_bytes.clone() }, Outbox { receiver, unsent_bytes })
    }

    /// Never waits, and tells whether the client is keeping up.
    pub(super) fn send(&self, text: Utf8Bytes) -> bool {
        let waiting = self.unsent_bytes.fetch_add(weight(&text), Ordering::Relaxed);
        waiting < UNSENT_BYTES && self.sender.send(text).is_ok()
    }
}

impl Outbox {
    /// Waits for a message, and gives none once the line is dropped. It may be cancelled.
    pub(super) async fn next_batch(&mut self) -> Vec<Utf8Bytes> {
        let mut batch = Vec::new();
        self.receiver.recv_many(&mut batch, BATCH).await;
        self.unsent_bytes.fetch_sub(batch.iter().map(weight).sum(), Ordering::Relaxed);
        batch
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
