//! A WebSocket of the page's.

use std::cell::RefCell;
use std::collections::BTreeMap;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::platform::SocketInbox;

#[wasm_bindgen(js_namespace = ["duilian", "socket"])]
extern "C" {
    /// `heard` gets a socket's number and a message, and tells whether to go on. `closed` gets a number.
    fn listen(heard: JsValue, closed: JsValue);

    /// Gives the socket's number.
    fn open(url: &str, seconds_to_connect: f64, seconds_of_silence: f64) -> u32;

    fn send(number: u32, text: &str);

    fn close(number: u32);
}

thread_local! {
    /// By the numbers of their sockets.
    static INBOXES: RefCell<BTreeMap<u32, SocketInbox>> = RefCell::default();
}

pub(super) fn plugin(_: &mut App) {
    let heard = |number, text| {
        INBOXES.with_borrow(|inboxes| inboxes.get(&number).is_some_and(|inbox| inbox.put(text)))
    };
    listen(
        Closure::<dyn Fn(u32, String) -> bool>::new(heard).into_js_value(),
        Closure::<dyn Fn(u32)>::new(drop_inbox).into_js_value(),
    );
}

fn drop_inbox(number: u32) {
    INBOXES.with_borrow_mut(|inboxes| inboxes.remove(&number));
}

/// When it is dropped it sends what is left to send, and closes.
pub(crate) struct Socket(u32);

impl Socket {
    /// One that cannot be opened closes, as one that is cut does.
    pub(crate) fn open(url: String, inbox: SocketInbox) -> Self {
        let to_connect = SocketInbox::TIME_TO_CONNECT.as_secs_f64();
        let number = open(&url, to_connect, SocketInbox::LONGEST_SILENCE.as_secs_f64());
        INBOXES.with_borrow_mut(|inboxes| inboxes.insert(number, inbox));
        Self(number)
    }

    /// It may be called before the socket has opened.
    pub(crate) fn send(&self, text: String) {
        send(self.0, &text);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        close(self.0);
        drop_inbox(self.0);
    }
}
