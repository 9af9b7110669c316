//! What a page has and a window lacks. No value of these types exists, so their methods never run.

use crate::rules::Cancel;

/// Searches run on threads.
pub(crate) enum Workers {}

impl Workers {
    pub(crate) fn get() -> Option<Self> {
        None
    }

    pub(crate) fn ask(self, _: &str, _: &str, _: Cancel, _: impl FnOnce(&str) + 'static) {
        match self {}
    }
}

/// The game mixes its own sound.
#[derive(Clone, Copy)]
pub(crate) enum Mixer {}

impl Mixer {
    pub(crate) fn get() -> Option<Self> {
        None
    }

    pub(crate) fn play(self, _: &[f32], _: u32, _: f64, _: f32) {
        match self {}
    }

    pub(crate) fn load_music(self, _: &[f32], _: u32) {
        match self {}
    }

    pub(crate) fn set_music_volume(self, _: Option<f32>) {
        match self {}
    }
}

/// A window has no history.
pub(crate) fn set_history_depth(_: usize) {}

/// Nor has it an address.
pub(crate) fn forget_link() {}

pub(crate) fn page_address() -> Option<String> {
    None
}

/// Nor is it ever reloaded, so it need not remember its seat in a room.
pub(crate) fn remember_seat(_: Option<&str>) {}

pub(crate) fn remembered_seat() -> Option<String> {
    None
}
