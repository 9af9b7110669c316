//! What games and top tens are kept by.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Day, LevelId, Origin};
use crate::level::{Fingerprint, Level, ModeId};

/// Something to play that has a game in progress, or a top ten and a best game, of its own.
/// It is written as `link-level-31255d81190ec75f` or `swap-daily-20819`, and names files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GameKey {
    /// The word that the mode's level files begin with.
    pub(crate) mode: ModeId,
    pub(crate) source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Source {
    /// A level as it plays. Records stay with the rules that they were set under.
    Level(Fingerprint),
    /// A level of a pack or a campaign, whose game in progress outlasts a retuning.
    Listed(LevelId),
    Daily(Day),
    /// A choice of free play.
    Free(Fingerprint),
    /// The endless run, at any stage.
    Run,
}

impl GameKey {
    pub(crate) fn of_level(level: &Level) -> Self {
        Self::of(level, Origin::Own)
    }

    pub(crate) fn of(level: &Level, origin: Origin) -> Self {
        let source = match origin {
            Origin::Campaign | Origin::Own => Source::Level(level.fingerprint()),
            Origin::Daily(day) => Source::Daily(day),
            Origin::Free => Source::Free(level.fingerprint()),
            Origin::Run(_) => Source::Run,
        };
        Self { mode: level.mode(), source }
    }

    /// The key of the game in progress, for a level that may have an `id`.
    pub(crate) fn in_progress(self, id: Option<LevelId>) -> Self {
        Self { source: id.map_or(self.source, Source::Listed), ..self }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let (mode, rest) = text.split_once('-')?;
        let source = match rest.split_once('-') {
            Some(("level", digits)) => Source::Level(digits.to_owned().try_into().ok()?),
            Some(("listed", digits)) => Source::Listed(LevelId(digits.to_owned().try_into().ok()?)),
            Some(("daily", day)) => Source::Daily(Day(day.parse().ok()?)),
            Some(("free", digits)) => Source::Free(digits.to_owned().try_into().ok()?),
            None if rest == "run" => Source::Run,
            _ => return None,
        };
        Some(Self {
            mode: ModeId::ALL.into_iter().find(|known| known.folder_name() == mode)?,
            source,
        })
    }
}

impl fmt::Display for GameKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mode = self.mode.folder_name();
        match self.source {
            Source::Level(level) => write!(f, "{mode}-level-{level}"),
            Source::Listed(id) => write!(f, "{mode}-listed-{id}"),
            Source::Daily(Day(day)) => write!(f, "{mode}-daily-{day}"),
            Source::Free(level) => write!(f, "{mode}-free-{level}"),
            Source::Run => write!(f, "{mode}-run"),
        }
    }
}

impl Serialize for GameKey {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for GameKey {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = String::deserialize(from)?;
        Self::parse(&text).ok_or_else(|| de::Error::custom(format!("`{text}` names no board")))
    }
}
