//! The levels after a campaign's last that have been made so far. Each is kept as a file.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::game::saves::Saves;
use crate::level::{Level, ModeId};
use crate::save::Home;

#[derive(Resource, Clone)]
pub(crate) struct EndlessLevels(HashMap<ModeId, Vec<Arc<Level>>>);

impl EndlessLevels {
    pub(crate) fn of(&self, mode: ModeId) -> &[Arc<Level>] {
        self.0.get(&mode).map_or(&[], Vec::as_slice)
    }

    /// Adds the next level of its mode, and stores it.
    pub(crate) fn push(&mut self, level: Level, saves: &Saves) {
        let level = Arc::new(level);
        let made = self.0.entry(level.mode()).or_default();
        made.push(level.clone());
        let file = file_of(&saves.home, level.mode(), made.len());
        saves.in_background(move |saves| {
            // A level that cannot be kept is made again another day.
            _ = saves.storage().write(&file, level.text().as_bytes());
        });
    }
}

impl FromWorld for EndlessLevels {
    /// From a missing or damaged file on, levels are made again. They come out the same.
    fn from_world(world: &mut World) -> Self {
        let saves = world.resource::<Saves>();
        let read =
            |mode, number| Level::read(saves.storage(), &file_of(&saves.home, mode, number)).ok();
        let of_mode = |mode| (1..).map_while(|number| read(mode, number)).map(Arc::new).collect();
        Self(ModeId::ALL.into_iter().map(|mode| (mode, of_mode(mode))).collect())
    }
}

fn file_of(home: &Home, mode: ModeId, number: usize) -> PathBuf {
    home.endless(mode).join(format!("{number}.ron"))
}
