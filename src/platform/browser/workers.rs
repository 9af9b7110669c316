//! Searches, on the page's workers. Each worker runs this same program.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::error::Error;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::rules::Cancel;

#[wasm_bindgen(js_namespace = ["duilian", "workers"])]
extern "C" {
    /// `answered` gets each request's ticket, and its answer.
    fn listen(answered: JsValue);

    /// Gives the request's ticket.
    fn send(name: &str, request: &str) -> u32;

    #[wasm_bindgen(js_name = callOff)]
    fn call_off(ticket: u32);
}

#[wasm_bindgen]
extern "C" {
    /// Only a worker has it. `answer` gets a request's name and the request, and gives the answer.
    #[wasm_bindgen(js_namespace = duilian)]
    fn serve(answer: JsValue);

    #[wasm_bindgen(js_namespace = duilian, js_name = isWorker)]
    pub(crate) fn is_worker() -> bool;
}

struct Waiting {
    cancel: Cancel,
    then: Box<dyn FnOnce(&str)>,
}

thread_local! {
    /// By their tickets.
    static WAITING: RefCell<BTreeMap<u32, Waiting>> = RefCell::default();
}

pub(super) fn plugin(app: &mut App) {
    let answered = |ticket, answer: String| {
        if let Some(waiting) = WAITING.with_borrow_mut(|waiting| waiting.remove(&ticket)) {
            (waiting.then)(&answer);
        }
    };
    listen(Closure::<dyn Fn(u32, String)>::new(answered).into_js_value());
    app.add_systems(Last, call_off_cancelled);
}

pub(crate) struct Workers;

impl Workers {
    pub(crate) fn get() -> Option<Self> {
        Some(Self)
    }

    /// Has a worker answer `request`, unless `cancel` is set before it has.
    pub(crate) fn ask(
        self,
        name: &str,
        request: &str,
        cancel: Cancel,
        then: impl FnOnce(&str) + 'static,
    ) {
        let ticket = send(name, request);
        WAITING.with_borrow_mut(|all| all.insert(ticket, Waiting { cancel, then: Box::new(then) }));
    }
}

fn call_off_cancelled() {
    WAITING.with_borrow_mut(|all| {
        for (ticket, _) in all.extract_if(.., |_, waiting| waiting.cancel.is_cancelled()) {
            call_off(ticket);
        }
    });
}

/// In a worker: has `answer` take each request that comes from now on.
pub(crate) fn serve_requests<E: Error + 'static>(answer: fn(&str, &str) -> Result<String, E>) {
    type Answer = dyn Fn(String, String) -> Result<String, JsError>;
    let answer = move |name: String, request: String| Ok(answer(&name, &request)?);
    serve(Closure::<Answer>::new(answer).into_js_value());
}
