//! All the code that differs from one platform to another.
//!
//! `desktop` and `browser` give the window the same few names, each by its own means.

#[cfg(all(feature = "game", target_family = "wasm"))]
mod browser;
#[cfg(all(windows, feature = "game"))]
mod console;
#[cfg(all(feature = "game", not(target_family = "wasm")))]
mod desktop;
mod disk;
mod folders;
#[cfg(not(all(feature = "game", target_family = "wasm")))]
mod site;
#[cfg(feature = "game")]
mod socket_inbox;
#[cfg(not(target_family = "wasm"))]
mod stop_signal;
#[cfg(feature = "game")]
mod window;

#[cfg(all(feature = "game", target_family = "wasm"))]
pub(crate) use browser::*;
#[cfg(all(windows, feature = "game"))]
pub(crate) use console::attach_console;
#[cfg(all(feature = "game", not(target_family = "wasm")))]
pub(crate) use desktop::*;
#[cfg(test)]
pub(crate) use disk::UNFINISHED;
pub(crate) use disk::{Disk, write_new_file};
pub(crate) use folders::UsualFolders;
#[cfg(feature = "game")]
pub(crate) use socket_inbox::SocketInbox;
#[cfg(not(target_family = "wasm"))]
pub(crate) use stop_signal::StopSignal;
#[cfg(feature = "game")]
pub(crate) use window::{
    BackPressed, COMMAND_KEY, DigitsOnly, FontArrived, LinkFollowed, Pasted, StorageTrouble,
    WindowSupport,
};
#[cfg(not(all(feature = "game", target_family = "wasm")))]
pub(crate) use {folders::usual_folders, site::site_address};

/// Only the windowed program on Windows starts without the terminal that ran it.
#[cfg(not(all(windows, feature = "game")))]
pub(crate) fn attach_console() {}
