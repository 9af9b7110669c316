//! A level as a plain value, with the fields that its file would have.

use super::modes::{ModeId, ModeSpec};
use crate::rules::{Move, StarScores};

/// The description of a level. Any field may hold anything until [`LevelSpec::check`] makes a
/// level of it. `None` means what leaving the field out of a file means.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LevelSpec {
    pub(crate) name: Option<String>,
    pub(crate) id: Option<String>,
    pub(crate) seconds: Option<u32>,
    pub(crate) stars: Option<StarScores>,
    pub(crate) hints: Option<u32>,
    pub(crate) teach: Option<String>,
    pub(crate) first_move: Option<Move>,
    pub(crate) mode: ModeSpec,
}

impl LevelSpec {
    /// A level that leaves out all the fields that the modes share.
    pub(crate) fn new(mode: ModeSpec) -> Self {
        Self {
            name: None,
            id: None,
            seconds: None,
            stars: None,
            hints: None,
            teach: None,
            first_move: None,
            mode,
        }
    }

    pub(crate) fn mode(&self) -> ModeId {
        self.mode.id()
    }
}
