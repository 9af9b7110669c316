//! The room that the player is in.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;
use serde::{Deserialize, Serialize};

use super::connection::Connection;
use super::hosting_try::HostingTry;
use super::words::level_title;
use crate::game::words::{Phrase, say};
use crate::platform;
use crate::room::protocol::{Name, Request, Token};
use crate::room::{RoomAddress, RoomView};
use crate::rules::{Move, Seed, Turn};
use crate::save::Record;
use crate::server::HostedServer;

/// This resource exists for as long as `Route::Room` is on the trail.
#[derive(Resource)]
pub(crate) struct RoomClient {
    pub(crate) address: RoomAddress,
    pub(crate) view: RoomView,
    pub(super) connection: Connection,
    pub(super) token: Option<Token>,
    /// Until the server has opened the room that the player is to host.
    pub(super) hosting_try: Option<HostingTry>,
    /// Whether to ask for a new seat, should the token turn out to be that of none.
    pub(super) may_join_anew: bool,
    /// The name that the server was last asked for. It may have added a number.
    pub(super) name: Option<Name>,
    /// The player's moves before this turn have been sent. After a cut it is `None` until the server
    /// has said how many it has.
    pub(super) sent_until: Option<Turn>,
    /// The own board's game as it was last seen, with any moves that are yet to be sent.
    pub(super) own_game: Option<Record>,
    /// The own board's wrong answers in the last round that had any.
    pub(super) misses: Vec<Miss>,
    /// How many of those the present socket has been given.
    pub(super) misses_sent: usize,
    /// Why the room is no more. Its last results can still be looked at.
    pub(super) closed: Option<Phrase>,
    /// The server, where the player's own game runs it.
    pub(crate) server: Option<HostedServer>,
}

/// A wrong answer. It is kept once it is sent, since the connection may turn out to have been cut.
pub(super) struct Miss {
    pub(super) deal: Seed,
    pub(super) turn: Turn,
    pub(super) tried: Move,
}

/// What a page keeps, so as to get its seat back after a reload, or after its tab was closed.
#[derive(Serialize, Deserialize)]
pub(super) struct RememberedSeat {
    pub(super) link: String,
    pub(super) token: Token,
    /// The page sets this on a seat that was another tab's, if that tab is no longer there.
    #[serde(default, skip_serializing)]
    pub(super) is_abandoned: bool,
}

impl RoomClient {
    pub(super) fn new(address: RoomAddress, server: Option<HostedServer>) -> Self {
        Self {
            address,
            view: RoomView::default(),
            connection: Connection::default(),
            token: None,
            hosting_try: None,
            may_join_anew: false,
            name: None,
            sent_until: None,
            own_game: None,
            misses: Vec::new(),
            misses_sent: 0,
            closed: None,
            server,
        }
    }

    /// Such as "Room BCD346".
    pub(crate) fn title(&self) -> Phrase {
        say!("room-named", code = self.address.code.to_string())
    }

    /// The name of the level that is under way, or else of the next.
    pub(crate) fn level_title(&self) -> Phrase {
        self.view.info.as_ref().map(|info| level_title(&info.level)).unwrap_or_default()
    }

    /// "Round 2 of 3", or in a match of one round the room's code.
    pub(crate) fn round_title(&self) -> Phrase {
        let rounds = self.view.info.as_ref().map_or(1, |info| info.rounds.get());
        match &self.view.round {
            Some(round) if rounds > 1 => say!("room-round", round = round.number, rounds = rounds),
            _ => self.title(),
        }
    }

    pub(crate) fn send(&self, request: &Request) {
        self.connection.send(request);
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.connection.is_seated()
    }

    /// Whether the player has asked to host it, and the server is yet to tell of it.
    pub(crate) fn is_opening(&self) -> bool {
        self.hosting_try.is_some()
    }

    /// Whether the player is the host, and is connected.
    pub(crate) fn is_in_charge(&self) -> bool {
        self.is_connected() && self.view.is_host()
    }

    /// What is amiss with the connection, if anything is.
    pub(crate) fn trouble(&self) -> Option<Phrase> {
        if self.is_connected() {
            None
        } else if self.closed.is_some() {
            self.closed.clone()
        } else if self.connection.is_in_doubt() {
            Some(say!("room-server-silent"))
        } else if self.view.info.is_some() {
            Some(say!("room-reconnecting"))
        } else {
            Some(say!("room-connecting"))
        }
    }

    pub(super) fn take_seat(&mut self, token: Token) {
        let link = self.address.to_string();
        let seat = RememberedSeat { link, token: token.clone(), is_abandoned: false };
        platform::remember_seat(serde_json::to_string(&seat).ok().as_deref());
        self.token = Some(token);
        self.may_join_anew = false;
        self.connection.note_seat();
    }

    /// This is not done on drop, since a page that is reloaded drops the game but keeps its seat.
    pub(super) fn give_up_seat(&self) {
        self.send(&Request::Leave);
        platform::remember_seat(None);
    }

    pub(super) fn close(&mut self, why: Phrase) {
        platform::remember_seat(None);
        self.connection = Connection::default();
        self.closed = Some(why);
    }
}

/// The observer of a button that sends the room a request.
pub(crate) fn ask_room(request: Request) -> impl Fn(On<Activate>, Option<Res<RoomClient>>) {
    move |_, room| {
        if let Some(room) = room {
            room.send(&request);
        }
    }
}
