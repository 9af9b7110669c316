//! The Bevy app: [`DuilianPlugin`] brings the screens, and each mode is a plugin of its own.
//!
//! The plugins need `DefaultPlugins`, but no display, GPU or sound device:
//!
//! ```
//! use bevy::prelude::*;
//! use bevy::render::{RenderPlugin, settings::WgpuSettings};
//! use duilian::game::{DuilianPlugin, LinkPlugin, Tile};
//! use duilian::{Level, MemoryStorage, Seed};
//!
//! let level = Level::parse("tiny.ron", r#"Link(board: ["1 2 2 1"])"#)?;
//! let no_gpu = WgpuSettings { backends: None, ..default() };
//! let engine = DefaultPlugins
//!     .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
//!     .disable::<bevy::winit::WinitPlugin>();
//!
//! let mut app = App::new();
//! let duilian = DuilianPlugin::default().with_storage(MemoryStorage::new()).playing(level, Seed(1));
//! app.add_plugins((engine, duilian, LinkPlugin)).finish();
//! while !duilian::game::is_at_rest(app.world()) {
//!     app.update();
//! }
//! assert_eq!(app.world_mut().query::<&Tile>().iter(app.world()).count(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod activity;
mod animation;
mod art;
mod back_button;
mod board;
mod catalog;
mod dates;
mod editor;
mod fields;
mod flow;
mod input;
mod jobs;
mod language;
mod link;
mod menus;
mod modes;
mod navigation;
mod open_file;
mod open_link;
mod palette;
mod play;
mod race;
mod reader;
mod resting;
mod rewards;
#[cfg(test)]
#[expect(dead_code, reason = "the headless tests use the rest of it")]
#[path = "../../tests/headless/game/rig/mod.rs"]
mod rig;
mod room;
mod rounds;
mod saves;
mod screens;
mod shape;
mod share;
mod sound;
mod start;
mod swap;
#[cfg(test)]
mod tests;
mod theme;
mod top_ten;
mod waker;
mod widgets;
mod window;
mod window_size;
mod words;

use std::path::PathBuf;

use bevy::prelude::*;

pub use board::{Cursor, GridPos, Hinted, Selected, Tile};
pub use flow::{Menu, Screen};
pub use link::LinkPlugin;
pub use play::{CurrentPosition, MainBoard};
pub(crate) use race::{BotPace, Opponent};
pub use resting::{is_at_rest, waits_for_work};
pub(crate) use start::Start;
pub use swap::SwapPlugin;
pub(crate) use window::open;

use crate::save::Home;
use crate::{Level, MemoryStorage, Seed};
use catalog::CampaignFolder;

/// Everything but the modes. Add it after `DefaultPlugins`, with [`LinkPlugin`], [`SwapPlugin`] or both.
///
/// It is a whole game, and takes charge of the app: it spawns its own cameras, replaces the default
/// font, runs the schedules on one thread, and sets `WinitSettings` so that frames come only when
/// it needs them. Sound, the system's language, the fallback to OpenGL and rooms beyond this
/// machine come with [`run`](crate::run), which is the way to open it in a real window.
#[derive(Clone, Debug, Default)]
pub struct DuilianPlugin {
    start: Start,
    campaigns: CampaignFolder,
    home: Option<Home>,
}

impl DuilianPlugin {
    /// Opens on this deal of `level` instead of the title screen.
    pub fn playing(self, level: Level, seed: Seed) -> Self {
        Self { start: Start::Play { level, seed: Some(seed) }, ..self }
    }

    /// Opens on the workbench for `file` instead of the title screen, or on the editor of a pack
    /// if it is a folder.
    pub fn editing(self, file: impl Into<PathBuf>) -> Self {
        Self { start: Start::Edit(file.into()), ..self }
    }

    /// Lists the levels in the `link` and `swap` folders of `folder` instead of the built-in ones.
    pub fn with_levels(mut self, folder: impl Into<PathBuf>) -> Self {
        self.campaigns.0 = Some(folder.into());
        self
    }

    /// Keeps the player's own files in `folder` instead of the platform's usual places.
    pub fn with_home(mut self, folder: impl Into<PathBuf>) -> Self {
        self.home = Some(Home::at(folder));
        self
    }

    /// Keeps the player's own files in `storage`, and looks there for any level or pack that it opens.
    pub fn with_storage(mut self, storage: MemoryStorage) -> Self {
        self.home = Some(Home::in_memory(storage));
        self
    }
}

impl Plugin for DuilianPlugin {
    fn build(&self, app: &mut App) {
        let home = self.home.clone().unwrap_or_else(Home::usual);
        app.insert_resource(self.campaigns.clone()).insert_resource(self.start.clone());
        app.add_plugins((flow::plugin, navigation::plugin, jobs::plugin, saves::plugin(home)));
        app.add_plugins((words::plugin, language::plugin, window_size::plugin, animation::plugin));
        app.add_plugins((theme::plugin, shape::plugin, reader::plugin));
        app.add_plugins((art::plugin, sound::plugin, input::plugin, widgets::plugin));
        app.add_plugins((board::plugin, play::plugin, catalog::plugin, rounds::plugin));
        app.add_plugins((top_ten::plugin, race::plugin, editor::plugin, menus::plugin));
        app.add_plugins((screens::plugin, share::plugin, open_file::plugin, open_link::plugin));
        app.add_plugins((room::plugin, back_button::plugin, start::plugin));
        // It comes last, as it sets how the schedules of all the others run.
        app.add_plugins(resting::plugin);
    }
}
