//! Settings as they were stored before themes, frames and chosen controls.

use serde::Deserialize;

use super::format_1::Settings1;
use super::{Settings, TileSet, WindowSize, any_number};
use crate::save::by_mode::ByMode;
use crate::save::format::Format;

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::save) struct Settings2 {
    #[serde(deserialize_with = "any_number")]
    effects_volume: u32,
    #[serde(deserialize_with = "any_number")]
    music_volume: u32,
    language: Option<String>,
    full_screen: bool,
    #[serde(deserialize_with = "any_number")]
    interface_size: u32,
    #[serde(deserialize_with = "any_number")]
    animation_speed: u32,
    reduced_motion: bool,
    relaxed: bool,
    light: bool,
    window: Option<WindowSize>,
    maximised: bool,
    player_name: Option<String>,
    tile_set: TileSet,
    free_play: ByMode<String>,
}

impl Default for Settings2 {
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
            maximised: false,
            player_name: None,
            tile_set: TileSet::default(),
            free_play: ByMode::default(),
        }
    }
}

impl Format for Settings2 {
    const NUMBER: u64 = 2;
    type Previous = Settings1;
}

impl From<Settings1> for Settings2 {
    fn from(old: Settings1) -> Self {
        Self {
            effects_volume: old.effects_volume,
            music_volume: old.music_volume,
            language: old.language,
            full_screen: old.full_screen,
            interface_size: old.interface_size,
            animation_speed: old.animation_speed,
            reduced_motion: old.reduced_motion,
            relaxed: old.relaxed,
            light: old.light,
            window: old.window,
            ..Self::default()
        }
    }
}

impl From<Settings2> for Settings {
    fn from(old: Settings2) -> Self {
        Self {
            effects_volume: old.effects_volume,
            music_volume: old.music_volume,
            language: old.language,
            full_screen: old.full_screen,
            interface_size: old.interface_size,
            animation_speed: old.animation_speed,
            reduced_motion: old.reduced_motion,
            relaxed: old.relaxed,
            light: old.light,
            window: old.window,
            maximised: old.maximised,
            player_name: old.player_name,
            tile_set: old.tile_set,
            free_play: old.free_play,
            ..Self::default()
        }
    }
}
