//! What a level asks for.

use serde::{Deserialize, Serialize};

use super::Obstacle;
use crate::rules::{Kind, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Goal {
    Score(Score),
    Collect {
        kind: Kind,
        count: u32,
    },
    /// None of the obstacle is left.
    All(Obstacle),
    /// That many are done away with. For honey, that many cells have it.
    Count(Obstacle, u32),
    Pearls(u32),
    Clear,
}

impl Goal {
    pub(crate) fn seeks_treasures(self) -> bool {
        matches!(self, Self::All(Obstacle::Treasure) | Self::Count(Obstacle::Treasure, _))
    }
}
