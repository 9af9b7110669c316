//! The seat in a room, which the page keeps through a reload and after its tab is closed.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ["duilian", "seat"])]
extern "C" {
    /// Keeps a JSON object as this tab's seat, or forgets it.
    #[wasm_bindgen(js_name = remember)]
    pub(crate) fn remember_seat(seat: Option<&str>);

    /// This tab's seat. With none, it is that of a closed tab, with the key `is_abandoned` added.
    #[wasm_bindgen(js_name = remembered)]
    pub(crate) fn remembered_seat() -> Option<String>;
}
