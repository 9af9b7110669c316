//! One WebSocket: it takes a seat, and then carries messages to its room and back.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use futures_util::SinkExt;
use tokio::time::{self, MissedTickBehavior, timeout};
use tokio_tungstenite::tungstenite;

use super::limits::{CHECK_EVERY, MESSAGES, PATIENCE, TIME_TO_SIT_DOWN, UNANSWERED_CHECKS};
use super::rate::Allowance;
use super::room_task::Seated;
use super::shared::Shared;
use super::visitors::Visitor;
use crate::room::protocol::{News, Refusal, Request};

/// So many waiting messages go out in one write.
const BATCH: usize = 64;

/// The client has gone, or is not to be listened to any longer.
struct Ended;

struct Connection {
    socket: WebSocket,
    allowance: Allowance,
    /// Messages in a row that came too fast.
    excess: u32,
}

pub(super) async fn serve(socket: WebSocket, shared: Arc<Shared>, visitor: Visitor, code: String) {
    let mut connection = Connection { socket, allowance: Allowance::default(), excess: 0 };
    let sitting_down = timeout(TIME_TO_SIT_DOWN, connection.sit_down(&shared, visitor, &code));
    if let Ok(Ok(mut seated)) = sitting_down.await {
        let _keeps_the_server_up = shared.tasks.token();
        connection.relay(&mut seated).await.ok();
        seated.hang_up().await;
    }
    timeout(PATIENCE, connection.socket.close()).await.ok();
}

impl Connection {
    async fn sit_down(
        &mut self,
        shared: &Arc<Shared>,
        visitor: Visitor,
        code: &str,
    ) -> Result<Seated, Ended> {
        loop {
            let frame = self.socket.recv().await;
            if let Some(request) = self.read(frame).await? {
                match shared.seat(visitor, code, request).await {
                    Ok(seated) => return Ok(seated),
                    Err(refusal) => self.refuse(refusal).await?,
                }
            }
        }
    }

    async fn relay(&mut self, seated: &mut Seated) -> Result<(), Ended> {
        let mut checks = time::interval_at(time::Instant::now() + CHECK_EVERY, CHECK_EVERY);
        checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut silent_checks = 0;
        let mut has_sent = false;
        let mut batch = Vec::new();
        loop {
            tokio::select! {
                frame = self.socket.recv() => {
                    silent_checks = 0;
                    if let Some(request) = self.read(frame).await? {
                        seated.ask(request).await;
                    }
                }
                count = seated.outbox.recv_many(&mut batch, BATCH) => {
                    if count == 0 {
                        return Ok(());
                    }
                    has_sent = true;
                    self.send(batch.drain(..).map(Message::Text)).await?;
                }
                _ = checks.tick() => {
                    if silent_checks >= UNANSWERED_CHECKS {
                        return Err(Ended);
                    }
                    // A page cannot see a ping, so it is also sent a message.
                    let ping = (silent_checks > 0).then(|| Message::Ping(Default::default()));
                    let alive = (!has_sent).then(|| text(News::Alive));
                    self.send(ping.into_iter().chain(alive)).await?;
                    silent_checks += 1;
                    has_sent = false;
                }
            }
        }
    }

    /// The request in a frame, if it has one. What is wrong with it is answered here.
    async fn read(
        &mut self,
        frame: Option<Result<Message, axum::Error>>,
    ) -> Result<Option<Request>, Ended> {
        let message = match frame.ok_or(Ended)? {
            Ok(message) => message,
            Err(error) => {
                // Nothing more can be read after either of these.
                match error.into_inner().downcast_ref() {
                    Some(tungstenite::Error::Capacity(_)) => self.refuse(Refusal::TooLong).await?,
                    Some(tungstenite::Error::Utf8(_)) => {
                        self.refuse(Refusal::malformed("it is not UTF-8")).await?;
                    }
                    _ => {}
                }
                return Err(Ended);
            }
        };
        let is_allowed = self.allowance.take(&MESSAGES, Instant::now());
        self.excess = if is_allowed { 0 } else { self.excess + 1 };
        let request = match message {
            Message::Close(_) => return Err(Ended),
            _ if self.excess > MESSAGES.at_once => return Err(Ended),
            Message::Ping(_) | Message::Pong(_) => return Ok(None),
            _ if !is_allowed => Err(Refusal::TooFast),
            Message::Text(text) => Request::read(&text),
            Message::Binary(_) => Err(Refusal::malformed("it is binary, and not text")),
        };
        match request {
            Ok(request) => Ok(Some(request)),
            Err(refusal) => self.refuse(refusal).await.map(|()| None),
        }
    }

    async fn refuse(&mut self, refusal: Refusal) -> Result<(), Ended> {
        self.send([text(refusal.into())]).await
    }

    async fn send(&mut self, messages: impl IntoIterator<Item = Message>) -> Result<(), Ended> {
        let sending = async {
            for message in messages {
                self.socket.feed(message).await?;
            }
            self.socket.flush().await
        };
        timeout(PATIENCE, sending).await.map_err(|_| Ended)?.map_err(|_| Ended)
    }
}

fn text(news: News) -> Message {
    Message::Text(Utf8Bytes::from(news.text()))
}
