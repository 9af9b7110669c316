//! The socket to a room, which is opened again when it is cut.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Duration;

use bevy::platform::cell::SyncCell;

use crate::game::waker::EventLoopWaker;
use crate::platform::{Socket, SocketInbox};
use crate::room::RoomAddress;
use crate::room::protocol::{News, Request};

const BETWEEN_TRIES: Duration = Duration::from_secs(2);
/// Tries are counted and not timed, so that a phone which has slept still makes them.
const TRIES: u32 = 150;
/// After so many, the server is said to be gone, though the tries go on.
const TRIES_BEFORE_DOUBT: u32 = 3;

#[derive(Default)]
pub(super) struct Connection {
    open: Option<(Socket, SyncCell<Receiver<String>>)>,
    /// Whether the server has given this socket a seat.
    is_seated: bool,
    /// Sockets that have closed since the last had a seat, that one included.
    failures: u32,
    retry_at: Option<Duration>,
}

pub(super) enum Heard {
    Message(String),
    Cut,
}

impl Connection {
    pub(super) fn open(&mut self, address: &RoomAddress, hello: &Request, waker: &EventLoopWaker) {
        let (inbox, messages) = SocketInbox::new((**waker).clone(), News::Alive.text());
        let socket = Socket::open(address.socket(), inbox);
        socket.send(hello.text());
        self.open = Some((socket, SyncCell::new(messages)));
        self.retry_at = None;
    }

    /// With no seat, the request is dropped.
    pub(super) fn send(&self, request: &Request) {
        if let Some((socket, _)) = self.open.as_ref().filter(|_| self.is_seated) {
            socket.send(request.text());
        }
    }

    pub(super) fn receive(&mut self) -> Option<Heard> {
        match self.open.as_mut()?.1.get().try_recv() {
            Ok(text) => Some(Heard::Message(text)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Heard::Cut),
        }
    }

    pub(super) fn note_seat(&mut self) {
        self.is_seated = true;
        self.failures = 0;
    }

    /// Closes the socket, and tells whether another will be tried.
    pub(super) fn try_again(&mut self, now: Duration) -> bool {
        let wait = if self.is_seated { Duration::ZERO } else { BETWEEN_TRIES };
        let failures = self.failures + 1;
        let retry_at = (failures < TRIES).then_some(now + wait);
        *self = Self { open: None, is_seated: false, failures, retry_at };
        retry_at.is_some()
    }

    pub(super) fn retry_at(&self) -> Option<Duration> {
        self.retry_at
    }

    pub(super) fn is_seated(&self) -> bool {
        self.is_seated
    }

    pub(super) fn is_in_doubt(&self) -> bool {
        self.failures >= TRIES_BEFORE_DOUBT
    }
}
