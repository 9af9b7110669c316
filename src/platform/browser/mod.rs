//! The game in a page.
//!
//! Most files here have a partner of the same name in `web/page/`, which works the browser's own
//! interfaces. The page puts those on the global object `duilian` before it starts this program.

mod clipboard;
mod files;
mod fonts;
mod history;
mod inbox;
mod reader;
mod seat;
mod socket;
mod sound;
mod storage;
mod surface;
mod typing;
mod workers;

use std::path::PathBuf;

use bevy::prelude::*;

pub(crate) use clipboard::{copy, paste};
pub(crate) use files::{FileWatcher, NoDialog, ask_for_file};
pub(crate) use history::{
    forget_link, link_in_address, page_address, set_history_depth, site_address,
};
pub(crate) use reader::send_to_reader;
pub(crate) use seat::{remember_seat, remembered_seat};
pub(crate) use socket::Socket;
pub(crate) use sound::Mixer;
pub(crate) use storage::{usual_folders, with_storage};
pub(crate) use surface::now;
pub(crate) use workers::{Workers, is_worker, serve_requests};

use super::window::{WindowSupport, default_plugins};

/// Whether the game may size, fill the screen with and close its window.
pub(crate) const OWNS_WINDOW: bool = false;

/// Whether a touch screen's own keyboard comes up for a text field.
pub(crate) const HAS_TOUCH_KEYBOARD: bool = true;

/// Bevy's own plugins.
pub(crate) fn engine() -> impl PluginGroup {
    default_plugins(surface::window()).add(fonts::plugin)
}

impl Plugin for WindowSupport {
    fn build(&self, app: &mut App) {
        app.add_plugins(inbox::plugin(self.waker.clone()));
        app.add_plugins((files::plugin, history::plugin, reader::plugin, storage::plugin));
        app.add_plugins((socket::plugin, surface::plugin, typing::plugin, workers::plugin));
    }
}

pub(crate) fn without_sound_errors(open_device: impl FnOnce()) {
    open_device();
}

/// A page has only the levels that are built in.
pub(crate) fn checkout() -> Option<PathBuf> {
    None
}
