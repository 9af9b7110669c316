//! The clipboard. Bevy's own would throw in a page that is not served by https.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::inbox::deliver;
use crate::platform::Pasted;

#[wasm_bindgen(js_namespace = ["duilian", "clipboard"])]
extern "C" {
    fn write(text: &str) -> bool;

    fn read(then: JsValue);
}

/// Says whether there is a clipboard to take the text.
pub(crate) fn copy(_: &mut Clipboard, text: &str) -> bool {
    write(text)
}

/// A command that triggers [`Pasted`], once the browser has answered.
pub(crate) fn paste(_: &mut World) {
    read(Closure::once_into_js(|text: String| deliver(|world| world.trigger(Pasted(text)))));
}
