//! Where a server is, and a room on it, as people type and paste them.

use std::fmt;
use std::net::{IpAddr, SocketAddr};

use super::code::RoomCode;
use super::protocol::Name;
use crate::level::half_width;

/// What comes between a server's address and a room's code.
const ROOMS: &str = "/rooms/";
/// The same in the address of a page, to which a browser is sent on from the room's.
const IN_FRAGMENT: &str = "#room=";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ServerAddress {
    has_tls: bool,
    /// The host, any port and any path, with no `/` at the end.
    place: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RoomAddress {
    pub(crate) server: ServerAddress,
    pub(crate) code: RoomCode,
}

/// A room that the local network tells of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NearbyRoom {
    pub(crate) host: Name,
    pub(crate) address: RoomAddress,
}

/// `text` without the spaces that a paste brings, and with a Chinese keyboard's signs as ASCII.
fn tidied(text: &str) -> String {
    text.chars().map(half_width).filter(|letter| !letter.is_whitespace()).collect()
}

impl RoomCode {
    /// Reads a code as a person may type it.
    pub(crate) fn typed(text: &str) -> Option<Self> {
        tidied(text).parse().ok()
    }
}

impl ServerAddress {
    /// With no `http://` or `https://`, a server that has a name and no port is taken to have TLS,
    /// as one on the internet does. One on a local network is known by its number and its port.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = tidied(text);
        let (scheme, place) = text.split_once("://").unwrap_or(("", &text));
        let is_allowed =
            |letter: char| letter.is_ascii_alphanumeric() || "-._~%:/[]".contains(letter);
        if !place.starts_with(|first| is_allowed(first) && first != '/') {
            return None;
        }
        let mut server = Self { has_tls: false, place: place.trim_end_matches('/').to_owned() };
        server.has_tls = match scheme.to_ascii_lowercase().as_str() {
            "https" | "wss" => true,
            "http" | "ws" => false,
            "" => server.ip().is_none() && !server.host_and_port().contains(':'),
            _ => return None,
        };
        place.chars().all(is_allowed).then_some(server)
    }

    pub(crate) fn room(&self, code: RoomCode) -> RoomAddress {
        RoomAddress { server: self.clone(), code }
    }

    pub(crate) fn is_on_this_machine(&self) -> bool {
        self.ip().is_some_and(|ip| ip.is_loopback())
            || self.host_and_port().split(':').next() == Some("localhost")
    }

    fn host_and_port(&self) -> &str {
        self.place.split('/').next().unwrap_or_default()
    }

    fn ip(&self) -> Option<IpAddr> {
        let host = self.host_and_port();
        let with_port = host.parse::<SocketAddr>().ok().map(|address| address.ip());
        with_port.or_else(|| host.trim_matches(['[', ']']).parse().ok())
    }
}

impl From<SocketAddr> for ServerAddress {
    fn from(address: SocketAddr) -> Self {
        Self { has_tls: false, place: address.to_string() }
    }
}

impl RoomAddress {
    /// Reads a room's link, or that of a page which it led to.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = tidied(text);
        let (server, code) = text.rsplit_once(IN_FRAGMENT).or_else(|| text.rsplit_once(ROOMS))?;
        // A chat program may add a query, and a sentence its full stop.
        let code = code.split(|letter: char| !letter.is_ascii_alphanumeric()).next()?;
        Some(Self { server: ServerAddress::parse(server)?, code: code.parse().ok()? })
    }

    /// The same, where `text` may also be a code alone, which then is one of a room on `server`.
    pub(crate) fn parse_on(server: &ServerAddress, text: &str) -> Option<Self> {
        let text = tidied(text);
        let code = RoomCode::typed(text.strip_prefix(IN_FRAGMENT).unwrap_or(&text));
        code.map(|code| server.room(code)).or_else(|| Self::parse(&text))
    }

    /// Where a browser is sent on to from a room's link, relative to that link.
    pub(crate) fn page_of(code: &RoomCode) -> String {
        format!("../{IN_FRAGMENT}{code}")
    }

    pub(crate) fn socket(&self) -> String {
        self.with_scheme(if self.server.has_tls { "wss" } else { "ws" })
    }

    fn with_scheme(&self, scheme: &str) -> String {
        format!("{scheme}://{}{ROOMS}{}", self.server.place, self.code)
    }
}

/// The room's link.
impl fmt::Display for RoomAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_scheme(if self.server.has_tls { "https" } else { "http" }).fmt(formatter)
    }
}
