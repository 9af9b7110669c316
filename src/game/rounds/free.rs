//! Free play: a level of the player's own choosing.

use std::sync::Arc;

use bevy::prelude::*;

use super::chosen::ChosenLevel;
use crate::game::fields::Field;
use crate::game::words::{Phrase, say};
use crate::level::{Level, LevelSpec};
use crate::rules::Seed;
use crate::save::Origin;

/// On a mode's entity: what the player can choose.
#[derive(Component)]
pub(crate) struct FreePlay {
    pub(crate) usual: LevelSpec,
    pub(crate) presets: Vec<Preset>,
    pub(crate) fields: Vec<Field<LevelSpec>>,
}

pub(crate) struct Preset {
    pub(crate) name: Phrase,
    pub(crate) level: LevelSpec,
}

/// What a level of free play is called in lists.
pub(crate) struct FreeLevelName {
    /// Which preset it is, if any.
    pub(crate) preset: Option<usize>,
    pub(crate) name: Phrase,
}

impl FreePlay {
    pub(crate) const LEVEL_NAME: &str = "Free play";

    /// A fresh deal, unless `level` is no level.
    pub(crate) fn deal(level: &LevelSpec) -> Option<ChosenLevel> {
        let level =
            LevelSpec { name: Some(Self::LEVEL_NAME.into()), ..level.clone() }.check().ok()?;
        Some(ChosenLevel::new(Arc::new(level), Seed::fresh(), Origin::Free))
    }

    /// The level of a `text` from the settings or the records.
    pub(crate) fn stored(text: &str) -> Option<Level> {
        Level::parse("Free play.ron", text).ok()
    }

    pub(crate) fn preset_of(&self, level: &Level) -> Option<usize> {
        let is_level = |preset: &Preset| {
            preset.level.clone().check().is_ok_and(|own| own.fingerprint() == level.fingerprint())
        };
        self.presets.iter().position(is_level)
    }

    /// The name of its preset, or else what was changed to make it.
    pub(crate) fn name_of(&self, level: &Level) -> FreeLevelName {
        let preset = self.preset_of(level);
        let spec = level.spec();
        let changed =
            self.fields.iter().filter(|field| (field.read)(&spec) != (field.read)(&self.usual));
        let told = |field: &Field<LevelSpec>| {
            say!("choice", what = field.label.clone(), value = (field.read)(&spec))
        };
        let changes = Phrase::side_by_side(changed.map(told));
        let name = preset.map(|index| self.presets[index].name.clone()).or(changes);
        FreeLevelName { preset, name: name.unwrap_or(say!("free-play")) }
    }
}
