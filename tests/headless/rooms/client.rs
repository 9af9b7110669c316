//! A client of a room, and a request for a page.

use std::io::{ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};

use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Error, HandshakeError, Message, WebSocket};

use super::*;

pub(super) trait Stream: Read + Write + Send {}

impl<S: Read + Write + Send> Stream for S {}

pub(super) fn dial(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_write_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

pub(super) struct Client {
    socket: WebSocket<Box<dyn Stream>>,
    /// Of the seat that it has taken.
    pub(super) token: Value,
}

impl Client {
    /// Opens a room's WebSocket, or else gives the status with which HTTP refused.
    pub(super) fn over(
        stream: impl Stream + 'static,
        code: &str,
        forwarded_for: Option<&str>,
    ) -> Result<Self, u16> {
        let mut request = format!("ws://127.0.0.1/rooms/{code}").into_client_request().unwrap();
        if let Some(visitor) = forwarded_for {
            request.headers_mut().insert("x-forwarded-for", visitor.parse().unwrap());
        }
        match tungstenite::client(request, Box::new(stream) as Box<dyn Stream>) {
            Ok((socket, _)) => Ok(Self { socket, token: Value::Null }),
            Err(HandshakeError::Failure(Error::Http(answer))) => Err(answer.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    /// Takes a seat by this request.
    #[track_caller]
    pub(super) fn seated(mut self, request: Value) -> Self {
        let welcome = self.ask(request);
        assert_eq!(welcome["type"], "welcome", "{welcome}");
        self.token = welcome["token"].clone();
        self
    }

    #[track_caller]
    pub(super) fn send(&mut self, message: impl ToString) {
        assert!(self.try_send(message.to_string().into()), "the connection has ended");
    }

    pub(super) fn try_send(&mut self, message: Message) -> bool {
        self.socket.send(message).is_ok()
    }

    /// The next message, or none once the connection has ended.
    #[track_caller]
    pub(super) fn try_next(&mut self) -> Option<Value> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            assert!(Instant::now() < deadline, "nothing came");
            let news: Value = match self.socket.read() {
                Ok(Message::Text(text)) => serde_json::from_str(&text).unwrap(),
                Ok(_) => continue,
                Err(Error::Io(error)) if is_timeout(error.kind()) => continue,
                Err(_) => return None,
            };
            if news["type"] != "alive" {
                return Some(news);
            }
        }
    }

    #[track_caller]
    pub(super) fn next(&mut self) -> Value {
        self.try_next().expect("the connection has ended")
    }

    /// Passes over the other types, but for a refusal that was not expected.
    #[track_caller]
    pub(super) fn next_of(&mut self, kind: &str) -> Value {
        loop {
            let news = self.next();
            if news["type"] == kind {
                return news;
            }
            assert_ne!(news["type"], "refused", "{news}");
        }
    }

    /// The answer to a request for a seat.
    #[track_caller]
    pub(super) fn ask(&mut self, request: Value) -> Value {
        self.send(request);
        self.next()
    }

    /// Sends something, and gives the reason for which it is refused.
    #[track_caller]
    pub(super) fn refusal(&mut self, message: impl ToString) -> Value {
        self.send(message);
        let refused = self.next_of("refused");
        assert!(refused["cause"].as_str().is_some_and(|cause| !cause.is_empty()), "{refused}");
        refused["reason"].clone()
    }

    /// Sends a request so many times without waiting, and gives the reason of each refusal.
    #[track_caller]
    pub(super) fn refusals(&mut self, request: &Value, count: usize) -> Vec<Value> {
        (0..count).for_each(|_| self.send(request));
        (0..count).map(|_| self.next_of("refused")["reason"].clone()).collect()
    }

    /// Makes moves, and gives the board after the last.
    #[track_caller]
    pub(super) fn play(&mut self, moves: &[[[u8; 2]; 2]]) -> Value {
        let mut board = Value::Null;
        for [from, to] in moves {
            self.send(json!({"type": "move", "from": from, "to": to}));
            board = self.next_of("board")["board"].clone();
        }
        board
    }

    /// All that comes until the connection ends.
    pub(super) fn rest(&mut self) -> Vec<Value> {
        std::iter::from_fn(|| self.try_next()).collect()
    }
}

fn is_timeout(kind: ErrorKind) -> bool {
    matches!(kind, ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted)
}

pub(super) struct Page {
    pub(super) status: u16,
    pub(super) head: String,
    pub(super) body: String,
}

/// Asks for `path` just as it is written, which no browser would.
pub(super) fn get(mut stream: impl Stream, path: &str) -> Page {
    let request = format!("GET {path} HTTP/1.1\r\nhost: 127.0.0.1\r\nconnection: close\r\n\r\n");
    // A server that refuses may have hung up already, with its answer still to be read.
    stream.write_all(request.as_bytes()).ok();
    let mut answer = Vec::new();
    stream.read_to_end(&mut answer).ok();
    let answer = String::from_utf8(answer).unwrap();
    let (head, body) = answer.split_once("\r\n\r\n").expect("no answer came");
    Page { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
}
