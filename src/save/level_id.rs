//! What stars and games in progress are kept by, for a level of a pack or a campaign.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::level::{Fingerprint, ModeId};

/// Stands for one level of one pack or campaign, however it is retuned, renamed or moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct LevelId(pub(super) Fingerprint);

impl LevelId {
    /// `level` is the id that the level has within its pack.
    pub(crate) fn in_pack(pack: &str, level: &str) -> Self {
        Self(Fingerprint::of(format!("pack\n{pack}\n{level}").as_bytes()))
    }

    /// No pack can give a level of its own the id of a campaign's.
    pub(crate) fn in_campaign(mode: ModeId, level: &str) -> Self {
        Self(Fingerprint::of(format!("campaign\n{mode}\n{level}").as_bytes()))
    }
}

/// Stands for one set of rules within one pack or campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct RulesId(Fingerprint);

impl RulesId {
    /// `pack` is the id of the pack, or the word of the campaign's mode.
    pub(crate) fn of(pack: &str, rules: Fingerprint) -> Self {
        Self(Fingerprint::of(format!("{pack}\n{rules}").as_bytes()))
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
