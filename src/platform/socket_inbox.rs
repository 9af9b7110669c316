//! The way from a WebSocket to the game.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::task::Waker;
use std::time::Duration;

/// The messages that may wait for a frame. A hidden tab has no frames.
const CAPACITY: usize = 16_384;

/// A socket puts each message here, and drops this when it closes.
pub(crate) struct SocketInbox {
    // The sender is dropped first, so the frame that the waker brings finds the socket closed.
    sender: SyncSender<String>,
    waker: WakesWhenDropped,
    heartbeat: String,
}

struct WakesWhenDropped(Waker);

impl Drop for WakesWhenDropped {
    fn drop(&mut self) {
        self.0.wake_by_ref();
    }
}

impl SocketInbox {
    pub(super) const TIME_TO_CONNECT: Duration = Duration::from_secs(8);
    /// A server sends something every ten seconds. After this long with nothing, the socket closes.
    pub(super) const LONGEST_SILENCE: Duration = Duration::from_secs(20);

    /// The message `heartbeat` only shows that the server is there, and so wakes no resting game.
    pub(crate) fn new(waker: Waker, heartbeat: String) -> (Self, Receiver<String>) {
        let (sender, receiver) = mpsc::sync_channel(CAPACITY);
        (Self { sender, waker: WakesWhenDropped(waker), heartbeat }, receiver)
    }

    /// Tells whether the game is keeping up. If it is not, the socket is to close.
    pub(super) fn put(&self, message: String) -> bool {
        if message == self.heartbeat {
            return true;
        }
        let has_room = self.sender.try_send(message).is_ok();
        self.waker.0.wake_by_ref();
        has_room
    }
}
