//! One WebSocket: it takes a seat, and then carries messages to its room and back.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use futures_util::SinkExt;
use tokio::time::{self, MissedTickBehavior, timeout};
use tokio_tungstenite::tungstenite;

use super::limits::{
    CHECK_EVERY, EXCESS, MESSAGES, PATIENCE, TIME_TO_CLOSE, TIME_TO_SIT_DOWN, UNANSWERED_CHECKS,
};
use super::rate::Allowance;
use super::room_task::Seated;
use super::shared::Shared;
use super::visitors::Visitor;
use crate::room::protocol::{News, Refusal, Request};

/// The client has gone, or is not to be listened to any longer.
struct Ended;

struct Connection {
    socket: WebSocket,
    messages: Allowance,
    excess: Allowance,
}

pub(super) async fn serve(socket: WebSocket, shared: Arc<Shared>, visitor: Visitor, code: String) {
    let mut connection =
        Connection { socket, messages: Allowance::default(), excess: Allowance::default() };
    let sitting_down = timeout(TIME_TO_SIT_DOWN, connection.sit_down(&shared, visitor, &code));
    let seated = sitting_down.await;
    let _keeps_the_server_up = shared.tasks.token();
    if let Ok(Ok(mut seated)) = seated {
        connection.relay(&mut seated).await.ok();
        seated.hang_up().await;
    }
    timeout(TIME_TO_CLOSE, connection.close()).await.ok();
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
        loop {
            tokio::select! {
                frame = self.socket.recv() => {
                    silent_checks = 0;
                    if let Some(request) = self.read(frame).await? {
                        seated.ask(request).await;
                    }
                }
                batch = seated.outbox.next_batch() => {
                    if batch.is_empty() {
                        return Ok(());
                    }
                    has_sent = true;
                    self.send(batch.into_iter().map(Message::Text)).await?;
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
        let now = Instant::now();
        let is_allowed = self.messages.take(&MESSAGES, now);
        let is_flooding = !is_allowed && !self.excess.take(&EXCESS, now);
        let request = match message {
            Message::Close(_) => return Err(Ended),
            _ if is_flooding => return Err(Ended),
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

    /// A socket that is dropped with something unread is reset, and the client may then lose the
    /// last that it was sent. So this reads on until the client has closed too.
    async fn close(&mut self) {
        self.socket.close().await.ok();
        while let Some(Ok(_)) = self.socket.recv().await {}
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
