//! What the windows of all platforms have in common.

use std::task::Waker;

use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;

/// What the key is called that goes with a letter in a shortcut.
pub(crate) const COMMAND_KEY: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

/// A plugin with what a real window needs on this platform, beyond Bevy's own plugins.
#[derive(Resource, Clone)]
pub(crate) struct WindowSupport {
    /// Makes a resting game run a frame.
    pub(crate) waker: Waker,
    pub(crate) icon: Option<Image>,
}

/// The browser's Back was pressed.
#[derive(Event)]
pub(crate) struct BackPressed;

/// A browser has fetched a font for characters that had none.
#[derive(Event)]
pub(crate) struct FontArrived;

/// The player has opened a link to the game. This is its text.
#[derive(Event)]
pub(crate) struct LinkFollowed(pub(crate) String);

/// The answer to `paste`: the clipboard's text, which is empty if it has none or cannot be read.
#[derive(Event)]
pub(crate) struct Pasted(pub(crate) String);

/// Why a browser keeps nothing more. It is told once.
#[derive(Event, Clone, Copy)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a browser tells it"))]
pub(crate) enum StorageTrouble {
    Full,
    Forbidden,
}

/// On an `EditableText`: a phone's keyboard need show only digits.
#[derive(Component)]
pub(crate) struct DigitsOnly;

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
