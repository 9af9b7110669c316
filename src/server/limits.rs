//! What a server allows. A whole school may be behind one address, so those limits are generous.

use std::time::Duration;

use super::rate::Rate;

pub(crate) const CONNECTIONS: usize = 12_000;
pub(crate) const ROOMS: usize = 2_000;
/// A browser opens up to six while it loads the game, and then keeps one.
pub(super) const CONNECTIONS_OF_AN_ADDRESS: usize = 1_000;
pub(super) const ROOMS_OF_AN_ADDRESS: usize = 50;

/// From one connection. A program may send a whole game at once.
pub(super) const MESSAGES: Rate = Rate { at_once: 600, then_every: Duration::from_millis(50) };
/// Messages that are refused for coming faster than that. With more, the connection is cut off.
pub(super) const EXCESS: Rate = MESSAGES;
/// Seats that are asked for from one address, rightly or wrongly.
pub(super) const ARRIVALS: Rate = Rate { at_once: 1_000, then_every: Duration::from_millis(100) };
/// Wrong codes from one address. Each of a class may mistype twice.
pub(super) const GUESSES: Rate = Rate { at_once: 100, then_every: Duration::from_secs(2) };

/// The messages that may wait for one client. One that falls further behind is cut off.
pub(super) const UNSENT_BYTES: usize = 2 << 20;
/// The head of an HTTP request.
pub(super) const HEAD_BYTES: usize = 64 << 10;
/// For the head of a request to come, and for a client to take one message.
pub(super) const PATIENCE: Duration = Duration::from_secs(15);
/// For a client to answer the closing of its WebSocket.
pub(super) const TIME_TO_CLOSE: Duration = Duration::from_secs(2);
/// For a WebSocket to take a seat.
pub(super) const TIME_TO_SIT_DOWN: Duration = Duration::from_secs(30);
/// For any other connection, which may be fetching the game over a slow line.
pub(super) const LONGEST_VISIT: Duration = Duration::from_mins(15);
/// A quiet connection is checked this often, and is cut off after so many checks with no answer.
pub(super) const CHECK_EVERY: Duration = Duration::from_secs(5);
pub(super) const UNANSWERED_CHECKS: u32 = 8;

/// [`CONNECTIONS`], or fewer where the system will not let the process open enough files. Each
/// connection is one, and a quarter of them are kept for the web game's files and for refusing.
pub(super) fn most_connections() -> usize {
    let wanted = 2 * CONNECTIONS as u64;
    let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
    CONNECTIONS.min(files as usize * 3 / 4)
}
