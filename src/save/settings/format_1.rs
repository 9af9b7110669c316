//! Settings as the first release stored them.

use serde::Deserialize;

use super::{WindowSize, any_number};
use crate::save::format::Format;

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::save) struct Settings1 {
    #[serde(deserialize_with = "any_number")]
    pub(super) effects_volume: u32,
    #[serde(deserialize_with = "any_number")]
    pub(super) music_volume: u32,
    pub(super) language: Option<String>,
    pub(super) full_screen: bool,
    #[serde(deserialize_with = "any_number")]
    pub(super) interface_size: u32,
    #[serde(deserialize_with = "any_number")]
    pub(super) animation_speed: u32,
    pub(super) reduced_motion: bool,
    pub(super) relaxed: bool,
    pub(super) light: bool,
    pub(super) window: Option<WindowSize>,
}

impl Default for Settings1 {
    fn default() -> Self {
        Self {
            effects_volume: 8,
            music_volume: 5,
            language: None,
            full_screen: false,
            interface_size: 100,
            animation_speed: 100,
            reduced_motion: false,
            relaxed: false,
            light: false,
            window: None,
        }
    }
}

impl Format for Settings1 {
    const NUMBER: u64 = 1;
    type Previous = Self;
}
