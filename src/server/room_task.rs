//! The task that runs one room, and the queues between it and its connections.
//!
//! The room's own work, which may be a search, runs on tokio's threads for blocking work. So however
//! costly a level is, it holds up no other room.

use std::collections::BTreeMap;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{mpsc, oneshot};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

use super::line::{Line, Outbox};
use crate::referee::Seat;
use crate::room::protocol::{Name, News, Refusal, Request, Token};
use crate::room::{Letter, Room};

/// When the inbox is full, the room's connections wait before they read on.
const INBOX: usize = 64;

/// The way into a room.
#[derive(Clone)]
pub(super) struct Door(mpsc::Sender<(Instant, Mail)>);

/// A connection's hold on its seat.
pub(super) struct Seated {
    door: Door,
    sitting: Sitting,
    pub(super) outbox: Outbox,
}

/// One connection's time in a seat. What an earlier connection still sends for that seat is ignored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Sitting {
    seat: Seat,
    number: u64,
}

enum Mail {
    Knock(Knock, Line, oneshot::Sender<Result<Sitting, Refusal>>),
    Request(Sitting, Request),
    HungUp(Sitting),
    WindDown,
    Alarm,
}

enum Knock {
    Join(Name),
    Rejoin(Token),
}

impl Door {
    pub(super) async fn join(self, name: Name) -> Result<Seated, Refusal> {
        self.knock(Knock::Join(name)).await.unwrap_or(Err(Refusal::NoRoom))
    }

    pub(super) async fn rejoin(self, token: Token) -> Result<Seated, Refusal> {
        self.knock(Knock::Rejoin(token)).await.unwrap_or(Err(Refusal::NoSeat))
    }

    /// A room that has just closed gives no answer.
    async fn knock(self, knock: Knock) -> Option<Result<Seated, Refusal>> {
        let (line, outbox) = Line::new();
        let (answer, answered) = oneshot::channel();
        self.post(Mail::Knock(knock, line, answer)).await;
        Some(answered.await.ok()?.map(|sitting| self.seated(sitting, outbox)))
    }

    pub(super) fn seated(&self, sitting: Sitting, outbox: Outbox) -> Seated {
        Seated { door: self.clone(), sitting, outbox }
    }

    /// Mail counts from when it is posted, however long it waits for a busy room.
    async fn post(&self, mail: Mail) {
        self.0.send((Instant::now(), mail)).await.ok();
    }
}

impl Seated {
    pub(super) async fn ask(&self, request: Request) {
        self.door.post(Mail::Request(self.sitting, request)).await;
    }

    pub(super) async fn hang_up(self) {
        self.door.post(Mail::HungUp(self.sitting)).await;
    }
}

pub(super) struct RoomTask {
    inbox: mpsc::Receiver<(Instant, Mail)>,
    opened: Instant,
    board: Box<Switchboard>,
    founder: Sitting,
}

/// A room, and the connections of its seats.
struct Switchboard {
    room: Room,
    lines: BTreeMap<Seat, (Sitting, Line)>,
    sittings: u64,
    now: Duration,
}

impl RoomTask {
    pub(super) async fn open(
        name: Name,
        level: String,
        line: Line,
    ) -> Result<(Self, Door), Refusal> {
        let opening = spawn_blocking(move || Room::open(name, level, Duration::ZERO));
        let (room, seat) = opening.await.map_err(|_| Refusal::ShuttingDown)??;
        let mut board = Box::new(Switchboard {
            room,
            lines: BTreeMap::new(),
            sittings: 0,
            now: Duration::ZERO,
        });
        let founder = board.connect(seat, line);
        let (door, inbox) = mpsc::channel(INBOX);
        Ok((Self { inbox, opened: Instant::now(), board, founder }, Door(door)))
    }

    pub(super) fn founder(&self) -> Sitting {
        self.founder
    }

    /// Runs until the room is empty, or after `closing` until its round has ended.
    pub(super) async fn run(self, closing: &CancellationToken) {
        let Self { mut inbox, opened, mut board, .. } = self;
        let mut is_closing = false;
        board.send_letters();
        while !board.room.is_over() {
            board.lines.values().for_each(|(_, line)| line.ring());
            let alarm = board.room.wakes_at().map(|time| opened + time);
            let (time, mail) = tokio::select! {
                biased;
                () = closing.cancelled(), if !is_closing => (Instant::now(), Mail::WindDown),
                Some(posted) = inbox.recv() => posted,
                () = sleep_until(alarm.unwrap_or(opened)), if alarm.is_some() => {
                    (Instant::now(), Mail::Alarm)
                }
                else => return,
            };
            is_closing |= matches!(mail, Mail::WindDown);
            let work = spawn_blocking(move || {
                board.take(mail, time - opened);
                board
            });
            let Ok(worked) = work.await else { return };
            board = worked;
        }
        for (_, line) in board.lines.values() {
            line.send(News::closed(Refusal::ShuttingDown).text().into());
        }
    }
}

impl Switchboard {
    fn take(&mut self, mail: Mail, posted: Duration) {
        self.now = self.now.max(posted);
        let now = self.now;
        match mail {
            Mail::Knock(knock, line, answer) => {
                // The newcomer is to hear nothing before its welcome.
                self.room.advance(now);
                self.send_letters();
                let seat = match knock {
                    Knock::Join(name) => self.room.join(name, now),
                    Knock::Rejoin(token) => self.room.rejoin(&token, now),
                };
                answer.send(seat.map(|seat| self.connect(seat, line))).ok();
            }
            Mail::Request(sitting, request) if self.is_present(sitting) => {
                self.room.handle(sitting.seat, request, now);
            }
            Mail::HungUp(sitting) if self.is_present(sitting) => self.disconnect(sitting.seat),
            Mail::Request(..) | Mail::HungUp(_) => {}
            Mail::WindDown => self.room.wind_down(),
            Mail::Alarm => self.room.advance(now),
        }
        self.send_letters();
        self.lines.retain(|&seat, _| self.room.has_seat(seat));
    }

    fn is_present(&self, sitting: Sitting) -> bool {
        self.lines.get(&sitting.seat).is_some_and(|(present, _)| *present == sitting)
    }

    fn connect(&mut self, seat: Seat, line: Line) -> Sitting {
        self.sittings += 1;
        let sitting = Sitting { seat, number: self.sittings };
        if let Some((_, earlier)) = self.lines.insert(seat, (sitting, line)) {
            earlier.send(News::closed(Refusal::Replaced).text().into());
        }
        sitting
    }

    fn disconnect(&mut self, seat: Seat) {
        self.lines.remove(&seat);
        self.room.disconnect(seat, self.now);
    }

    /// A client that has fallen too far behind is cut off, and may come back by its token.
    fn send_letters(&mut self) {
        let mut letters = self.room.take_letters();
        while !letters.is_empty() {
            for Letter { to, news } in letters {
                let text = Utf8Bytes::from(news.text());
                for seat in to {
                    if self.lines.get(&seat).is_some_and(|(_, line)| !line.send(text.clone())) {
                        self.disconnect(seat);
                    }
                }
            }
            letters = self.room.take_letters();
        }
    }
}
