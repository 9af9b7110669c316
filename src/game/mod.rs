//! The Bevy app: [`DuilianPlugin`] brings the screens, and each mode is a plugin of its own.
//!
//! The plugins need `DefaultPlugins`, but no display, GPU or sound device.

mod board;
mod flow;
mod jobs;
mod link;
mod play;
mod rest;
mod screens;
mod swap;
mod theme;
mod window;
mod workbench;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

pub use board::{GridPos, Hinted, Selected, Tile};
pub use flow::{Menu, Screen};
pub use link::LinkPlugin;
pub use play::position;
pub use rest::is_at_rest;
pub use swap::SwapPlugin;
pub(crate) use window::open;

use crate::{Level, Seed};

/// Everything but the modes. Add [`LinkPlugin`], [`SwapPlugin`] or both beside it.
#[derive(Clone, Debug, Default)]
pub struct DuilianPlugin {
    start: Start,
    folders: screens::Folders,
}

/// The screen on which the game opens.
#[derive(Clone, Debug, Default)]
pub(crate) enum Start {
    #[default]
    Title,
    Play {
        level: Level,
        seed: Option<Seed>,
    },
    Edit(PathBuf),
    Replay(Box<crate::save::Record>),
}

impl DuilianPlugin {
    /// Opens on this deal of `level` instead of the title screen.
    pub fn playing(self, level: Level, seed: Seed) -> Self {
        Self { start: Start::Play { level, seed: Some(seed) }, ..self }
    }

    /// Opens on the workbench for `file` instead of the title screen.
    pub fn editing(self, file: impl Into<PathBuf>) -> Self {
        Self { start: Start::Edit(file.into()), ..self }
    }

    /// Lists the levels in the `link` and `swap` folders of `folder` instead of the built-in ones.
    pub fn with_levels(mut self, folder: impl Into<PathBuf>) -> Self {
        self.folders.levels = Some(folder.into());
        self
    }

    /// Keeps the player's own files in `folder` instead of the platform's usual places.
    pub fn with_home(mut self, folder: impl Into<PathBuf>) -> Self {
        self.folders.home = Some(folder.into());
        self
    }
}

impl Plugin for DuilianPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.folders.clone());
        app.add_plugins((flow::plugin, rest::plugin, jobs::plugin, theme::plugin));
        app.add_plugins((board::plugin, play::plugin, screens::plugin, workbench::plugin));

        let start = self.start.clone();
        app.add_systems(Startup, move |mut commands: Commands| match start.clone() {
            Start::Title => {}
            Start::Play { level, seed } => {
                let seed = seed.unwrap_or_else(Seed::fresh);
                commands.trigger(play::Begin(play::Round::new(Arc::new(level), seed)));
            }
            Start::Edit(file) => commands.queue(workbench::open(file)),
            Start::Replay(record) => {}
        });
    }
}
