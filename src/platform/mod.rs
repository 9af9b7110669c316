//! All the code that differs from one platform to another.

#[cfg(all(windows, feature = "game"))]
mod console;
mod disk;
mod folders;

#[cfg(all(windows, feature = "game"))]
pub(crate) use console::attach_console;
#[cfg(test)]
pub(crate) use disk::UNFINISHED;
pub(crate) use disk::{Disk, write_new_file};
pub(crate) use folders::usual_folders;

/// Only the windowed program on Windows starts without the terminal that ran it.
#[cfg(not(all(windows, feature = "game")))]
pub(crate) fn attach_console() {}
