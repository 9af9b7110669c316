//! The campaigns' levels as releases 0.1.0 and 0.1.1 had them, for the migration of their files.
//!
//! Those releases knew a level only by its fingerprint. The table is complete, and never changes.

use serde::Deserialize;

use super::LevelId;
use crate::level::{Fingerprint, ModeId};
use crate::rules::{Score, StarScores};

#[derive(Deserialize)]
pub(super) struct ReleasedLevel {
    mode: ModeId,
    id: String,
    pub(super) fingerprint: Fingerprint,
    /// The scores for two stars and for three.
    stars: Option<(u32, u32)>,
}

impl ReleasedLevel {
    pub(super) fn all() -> Vec<Self> {
        ron::from_str(include_str!("released_levels.ron")).expect("the tests read this very table")
    }

    pub(super) fn id(&self) -> LevelId {
        LevelId::in_campaign(self.mode, &self.id)
    }

    pub(super) fn star_scores(&self) -> Option<StarScores> {
        self.stars.map(|(two, three)| StarScores { two: Score(two), three: Score(three) })
    }
}
