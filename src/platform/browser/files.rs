//! The files that the player picks or drops. Both reach the game as drops.

use std::path::{Path, PathBuf};
use std::task::Waker;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::inbox::{deliver, window_in};
use super::storage::{DOWNLOADS, hold_for_this_visit, let_go_of};

#[wasm_bindgen(js_namespace = ["duilian", "files"])]
extern "C" {
    /// `clear` gets the name of the file or the folder that was chosen. `receive` gets the path and
    /// the content of each file of it, and `open` then gets that name again.
    fn listen(clear: JsValue, receive: JsValue, open: JsValue);

    fn pick();
}

pub(super) fn plugin(_: &mut App) {
    let clear = |name: String| let_go_of(&placed(&name));
    let receive = |path: String, content: Vec<u8>| hold_for_this_visit(&placed(&path), &content);
    let open = |name: String| {
        deliver(move |world| {
            if let Some(window) = window_in(world) {
                let path_buf = placed(&name);
                world.write_message(FileDragAndDrop::DroppedFile { window, path_buf });
            }
        });
    };
    listen(
        Closure::<dyn Fn(String)>::new(clear).into_js_value(),
        Closure::<dyn Fn(String, Vec<u8>)>::new(receive).into_js_value(),
        Closure::<dyn Fn(String)>::new(open).into_js_value(),
    );
}

fn placed(path: &str) -> PathBuf {
    Path::new(DOWNLOADS).join(path)
}

/// Shows the browser's picker. It gives no file itself, since those that are picked come as drops.
pub(crate) fn ask_for_file() -> impl Future<Output = Result<Option<PathBuf>, NoDialog>> + Send {
    pick();
    async { Ok(None) }
}

/// Every browser has a picker.
pub(crate) struct NoDialog;

/// No other program can change a file in the browser's storage.
pub(crate) struct FileWatcher;

impl FileWatcher {
    pub(crate) fn start(_: &Path, _: Waker) -> Self {
        Self
    }

    pub(crate) fn take_change(&self) -> bool {
        false
    }
}
