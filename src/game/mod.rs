//! The Bevy app: [`DuilianPlugin`] brings the screens, and each mode is a plugin of its own.
//!
//! The plugins need `DefaultPlugins`, but no display, GPU or sound device:
//!
//! ```
//! use bevy::prelude::*;
//! use bevy::render::{RenderPlugin, settings::WgpuSettings};
//! use duilian::game::{DuilianPlugin, LinkPlugin, Tile};
//! use duilian::{Level, Seed};
//!
//! let level = Level::parse("tiny.ron", r#"Link(board: ["1 2 2 1"])"#)?;
//! let home = tempfile::tempdir()?;
//! let no_gpu = WgpuSettings { backends: None, ..default() };
//! let engine = DefaultPlugins
//!     .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
//!     .disable::<bevy::winit::WinitPlugin>();
//!
//! let mut app = App::new();
//! let duilian = DuilianPlugin::default().with_home(home.path()).playing(level, Seed(1));
//! app.add_plugins((engine, duilian, LinkPlugin)).finish();
//! while !duilian::game::is_at_rest(app.world()) {
//!     app.update();
//! }
//! assert_eq!(app.world_mut().query::<&Tile>().iter(app.world()).count(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod flow;
mod input;
mod jobs;
mod link;
mod pace;
mod pacing;
mod pack_editor;
mod persistence;
mod play;
mod race;
#[cfg(test)]
#[expect(dead_code, reason = "the headless tests use the rest of it")]
#[path = "../../tests/headless/game/rig/mod.rs"]
mod rig;
mod screens;
mod swap;
mod theme;
mod window;
mod workbench;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

pub use board::{Cursor, GridPos, Hinted, Selected, Tile};
pub use flow::{Menu, Screen};
pub use link::LinkPlugin;
pub use pacing::is_at_rest;
pub use play::position;
pub use swap::SwapPlugin;
pub(crate) use window::open;

pub(crate) use self::race::{Bot, Opponent};

use self::play::{Origin, Round};
use self::race::{Race, RacePlugin};
use crate::pack::Pack;
use crate::save::{Home, Record};
use crate::{Level, Seed};

/// Everything but the modes. Add it after `DefaultPlugins`, with [`LinkPlugin`], [`SwapPlugin`] or both.
///
/// It is a whole game, and takes charge of the app: it spawns its own cameras, replaces the default
/// font, runs the schedules on one thread, and sets `WinitSettings` so that frames come only when
/// it needs them. Sound, the system's language and the fallback to OpenGL come with
/// [`run`](crate::run), which is the way to open it in a real window.
#[derive(Clone, Debug, Default)]
pub struct DuilianPlugin {
    start: Start,
    campaigns: screens::CampaignFolder,
    home: Option<Home>,
}

/// The screen on which the game opens.
#[derive(Clone, Debug, Default)]
pub(crate) enum Start {
    #[default]
    Title,
    /// Whatever a drop of this file on the title screen leads to.
    Open(PathBuf),
    Play {
        level: Level,
        seed: Option<Seed>,
    },
    Pack(PathBuf),
    Edit(PathBuf),
    Replay(Box<Record>),
    Race {
        level: Level,
        seed: Option<Seed>,
        opponent: Opponent,
    },
    RaceGhost(Box<Record>),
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
}

impl Plugin for DuilianPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.campaigns.clone());
        app.add_plugins((flow::plugin, pacing::plugin, jobs::plugin, input::plugin));
        app.add_plugins((
            persistence::plugin(self.home.clone().unwrap_or_else(Home::usual)),
            theme::plugin,
        ));
        app.add_plugins((
            board::plugin,
            play::plugin,
            RacePlugin,
            screens::plugin,
            workbench::plugin,
            pack_editor::plugin,
        ));

        let start = self.start.clone();
        app.add_systems(Startup, move |world: &mut World| match start.clone() {
            Start::Title => {}
            Start::Open(file) => world.trigger(flow::OpenFile(file)),
            Start::Play { level, seed } => {
                _ = world.run_system_cached_with(screens::play_file, (Arc::new(level), seed))
            }
            Start::Race { level, seed, opponent } => {
                let seed = seed.unwrap_or_else(Seed::fresh);
                screens::begin_race(Round::new(Arc::new(level), seed, Origin::Own), opponent, world)
            }
            Start::RaceGhost(record) => Race::against_ghost(*record).begin(world),
            Start::Pack(path) => screens::show_pack(path, Screen::Levels)(world),
            Start::Edit(folder) if Pack::is_meant(&folder) => {
                screens::show_pack(folder, Screen::PackEditor)(world)
            }
            Start::Edit(file) => workbench::open(file)(world),
            Start::Replay(record) => Round::replay(*record).begin(world),
        });
    }
}
