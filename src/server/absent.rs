//! What stands for the module `server` in a browser, which can neither listen nor ask a network.

use std::io;
use std::net::SocketAddr;

use crate::room::{NearbyRoom, RoomCode};

pub(crate) struct HostedServer {
    pub(crate) own_address: SocketAddr,
    pub(crate) addresses: Vec<SocketAddr>,
    pub(crate) has_web_game: bool,
}

impl HostedServer {
    pub(crate) const IS_POSSIBLE: bool = false;

    pub(crate) fn start(_: &RoomCode, _: &str, _: bool) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

pub(crate) struct NearbyRooms;

impl NearbyRooms {
    pub(crate) fn watch(_: impl Fn(Vec<NearbyRoom>) + Send + 'static) -> Option<Self> {
        None
    }
}
