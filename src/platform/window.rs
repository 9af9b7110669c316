//! What the windows of all platforms have in common.

use std::task::Waker;

use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;

/// What the key is called that goes with a letter in a shortcut.
pub(crate) const COMMAND_KEY: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

/// A plugin with what a real window needs on this platform, beyond Bevy's own plugins.
#[derive(Resource, Clone)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page needs neither"))]
pub(crate) struct WindowSupport {
    /// Makes a resting game run a frame.
    pub(crate) waker: Waker,
    pub(crate) icon: Option<Image>,
}

/// Bevy's own plugins, set up as on every platform.
pub(super) fn default_plugins(window: Window) -> PluginGroupBuilder {
    let window = Window { title: "Duilian".into(), name: Some("duilian".into()), ..window };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        // These report errors that the game plays on through, such as a machine with no gamepad support.
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "bevy_gilrs=off,gilrs_core=off,rfd=off,sctk_adwaita=off".into(),
            ..default()
        })
}
