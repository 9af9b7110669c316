//! A room and its clients with no network between them, for tests and fuzzers.
//!
//! It panics where a client does not believe the referee, or the room's alarm is wrong.

use std::collections::BTreeMap;
use std::time::Duration;

use super::protocol::{Letter, MoveRequest, Name, News, Refusal, Request, Token};
use super::state::Stage;
use super::{RacerView, Room, RoomView, RoundView};
use crate::level::with_mode;
use crate::referee::Seat;
use crate::rules::{Game, Move, Seed, Turn};

pub(crate) struct Rehearsal {
    pub(crate) room: Room,
    pub(crate) now: Duration,
    /// Those that are connected, or were until they lost their seats.
    clients: BTreeMap<Seat, Client>,
    tokens: BTreeMap<Seat, Token>,
}

#[derive(Default)]
struct Client {
    view: RoomView,
    heard: Vec<News>,
}

pub(crate) fn name(text: &str) -> Name {
    Name::try_from(text.to_owned()).expect("this is no name")
}

impl Rehearsal {
    /// Lin has the first seat, and every round is dealt from `seed`.
    pub(crate) fn open(level: &str, seed: Seed) -> Result<Self, Refusal> {
        let now = Duration::ZERO;
        let (mut room, seat) = Room::open(name("Lin"), level.to_owned(), now)?;
        room.fixed_seed = Some(seed);
        let mut rehearsal = Self { room, now, clients: BTreeMap::new(), tokens: BTreeMap::new() };
        rehearsal.connect(seat);
        Ok(rehearsal)
    }

    pub(crate) fn join(&mut self, name: Name) -> Result<Seat, Refusal> {
        let seat = self.room.join(name, self.now)?;
        self.connect(seat);
        Ok(seat)
    }

    /// The client knows nothing but its token, as after a tab is reloaded.
    pub(crate) fn rejoin(&mut self, seat: Seat) -> Result<(), Refusal> {
        let token = self.tokens.get(&seat).ok_or(Refusal::NoSeat)?;
        assert_eq!(self.room.rejoin(token, self.now)?, seat);
        self.connect(seat);
        Ok(())
    }

    fn connect(&mut self, seat: Seat) {
        self.clients.insert(seat, Client::default());
        self.deliver();
        let Some(News::Welcome { token, .. }) = self.heard(seat).first() else {
            panic!("something came before the welcome");
        };
        self.tokens.insert(seat, token.clone());
    }

    pub(crate) fn cut(&mut self, seat: Seat) {
        self.clients.remove(&seat);
        self.room.disconnect(seat, self.now);
        self.deliver();
    }

    pub(crate) fn connected(&self) -> Vec<Seat> {
        self.room.seats.connected()
    }

    /// Sends a message from a seat that is connected, and gives any refusal of it.
    pub(crate) fn send(&mut self, seat: Seat, text: &str) -> Result<(), Refusal> {
        let heard_before = self.heard(seat).len();
        self.room.handle(seat, Request::read(text)?, self.now);
        self.deliver();
        let refusal = self.heard(seat)[heard_before..].iter().find_map(|news| match news {
            News::Refused { refusal, .. } => Some(refusal.clone()),
            _ => None,
        });
        refusal.map_or(Ok(()), Err)
    }

    /// What the seat's own client takes to be legal.
    pub(crate) fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        let view = self.view(seat);
        let (Some(round), Some(racer)) = (&view.round, view.own_racer()) else { return Vec::new() };
        with_mode!(&round.level.setup, |G, _| {
            racer.position::<G>().map(Game::legal_moves).unwrap_or_default()
        })
    }

    /// Sends a move, which says that it was made `at` that time of its player's clock.
    pub(crate) fn play(
        &mut self,
        seat: Seat,
        chosen: Move,
        at: Option<Duration>,
    ) -> Result<(), Refusal> {
        let turn = Turn(self.view(seat).own_racer().map_or(0, |racer| racer.steps.len()));
        self.send(seat, &Request::Move(MoveRequest::new(chosen, turn, at.map(Into::into))).text())
    }

    /// Lets time pass, and wakes the room only when it asks to be woken.
    pub(crate) fn wait(&mut self, time: Duration) {
        let until = self.now + time;
        while let Some(alarm) = self.room.wakes_at().filter(|&alarm| alarm <= until) {
            self.now = self.now.max(alarm);
            self.room.advance(self.now);
            self.deliver();
            assert!(self.room.wakes_at().is_none_or(|next| next > self.now), "the room spins");
        }
        self.now = until;
        self.room.advance(until);
        assert!(self.room.take_letters().is_empty(), "the room slept through something");
    }

    fn deliver(&mut self) {
        for Letter { to, news } in self.room.take_letters() {
            let text = news.text();
            for seat in to {
                let Some(client) = self.clients.get_mut(&seat) else { continue };
                let read = client.view.take(&text, self.now);
                client.heard.push(read.unwrap_or_else(|fault| panic!("{fault:?}: {text}")));
            }
        }
    }

    pub(crate) fn view(&self, seat: Seat) -> &RoomView {
        &self.clients[&seat].view
    }

    /// All that has come over the seat's present connection.
    pub(crate) fn heard(&self, seat: Seat) -> &[News] {
        &self.clients[&seat].heard
    }

    /// Every client knows who is there, and each that knows of the round has the referee's boards.
    pub(crate) fn assert_all_agree(&self) {
        let seats = Vec::from_iter(self.room.seats.iter().map(|member| member.info()));
        for seat in self.connected() {
            let view = self.view(seat);
            let info = view.info.as_ref().expect("a client was not told of the room");
            assert_eq!((info.host, &info.seats), (self.room.seats.host(), &seats));
            let is_told_of_a_race = view.deal_due.is_some() || view.running_round().is_some();
            assert_eq!(is_told_of_a_race, self.room.is_racing());
            if let (Stage::Racing(round) | Stage::Ended { round, .. }, Some(seen)) =
                (&self.room.stage, &view.round)
            {
                let ours = round.racers.iter().map(|racer| (racer.board(), &racer.steps));
                let theirs = seen.racers.iter().map(|racer| (board(seen, racer), &racer.steps));
                assert_eq!(Vec::from_iter(theirs), Vec::from_iter(ours));
            }
        }
    }
}

pub(crate) fn board(round: &RoundView, racer: &RacerView) -> Vec<String> {
    with_mode!(&round.level.setup, |G, _| {
        Game::board(racer.position::<G>().expect("a racer plays another mode")).notation()
    })
}
