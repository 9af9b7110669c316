//! What is being played, and where it came from.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Listing, Playlist};
use crate::game::input::Devices;
use crate::game::persistence::SaveStore;
use crate::game::theme::widgets::shortened;
use crate::game::theme::{Phrase, say};
use crate::level::with_mode;
use crate::rules::{Game, Speed};
use crate::save::{self, Day, GameKey, LevelId, Record, Run};
use crate::{Level, Player, Seed};

/// On a board: one game of one level.
#[derive(Component, Clone)]
pub(crate) struct Round {
    pub(crate) level: Arc<Level>,
    /// For a level of a pack or a campaign.
    pub(crate) level_id: Option<LevelId>,
    pub(crate) seed: Seed,
    pub(crate) controller: Controller,
    pub(crate) origin: Origin,
    pub(crate) playlist: Option<Playlist>,
    /// A game to go on with or to watch, in place of a new deal.
    pub(crate) record: Option<Arc<Record>>,
}

/// Who moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Controller {
    Person(Devices),
    WinningLine,
    Bot(Player),
    Replay,
    /// The typical player, taking as long over each move as it would at this speed.
    Typical(Speed),
    /// The round's record, with each move at the time at which it was made.
    Ghost,
}

impl Controller {
    /// A person who has every device to themselves.
    pub(crate) const SOLO: Self = Self::Person(Devices::Any);
}

/// Where a round was started from, which is where leaving it leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Campaign,
    Daily(Day),
    Free,
    /// A stage of the endless run, with the run as it stood when the stage began.
    Run(Run),
    /// A level file of the player's.
    Own,
    Workbench,
    Replays,
    /// One of the two boards of a race.
    Race,
}

impl From<save::Origin> for Origin {
    fn from(stored: save::Origin) -> Self {
        match stored {
            save::Origin::Campaign => Self::Campaign,
            save::Origin::Daily(day) => Self::Daily(day),
            save::Origin::Free => Self::Free,
            save::Origin::Run(run) => Self::Run(run),
            save::Origin::Own => Self::Own,
        }
    }
}

impl Origin {
    /// How a stored game names it. Games from elsewhere are not stored.
    pub(crate) fn stored(self) -> Option<save::Origin> {
        Some(match self {
            Self::Campaign => save::Origin::Campaign,
            Self::Daily(day) => save::Origin::Daily(day),
            Self::Free => save::Origin::Free,
            Self::Run(run) => save::Origin::Run(run),
            Self::Own => save::Origin::Own,
            Self::Workbench | Self::Replays | Self::Race => return None,
        })
    }

    /// What a level from here is called. Only our own levels are translated.
    pub(crate) fn name_of(self, level: &Level, room: usize) -> Phrase {
        let name = shortened(level.name(), room);
        match self {
            Self::Campaign => Phrase::given(level.mode(), level.name(), "", &name),
            Self::Daily(_) => say!("daily-of", date = name),
            Self::Free => say!("free-play"),
            Self::Run(run) => say!("run-stage", stage = run.stage.saturating_add(1)),
            Self::Own | Self::Workbench | Self::Replays | Self::Race => name.into(),
        }
    }
}

impl Round {
    pub(crate) fn new(level: Arc<Level>, seed: Seed, origin: Origin) -> Self {
        let controller = Controller::SOLO;
        Self { level, level_id: None, seed, origin, controller, playlist: None, record: None }
    }

    /// A fresh deal of the level that `playlist` points at.
    pub(crate) fn listed(playlist: Playlist) -> Option<Self> {
        let listed = playlist.levels.get(playlist.index)?;
        let round = Self::new(listed.level.clone(), Seed::fresh(), playlist.origin());
        Some(Self { level_id: listed.id, playlist: Some(playlist), ..round })
    }

    /// Goes on with a stored game, on the level as it was then.
    pub(crate) fn resumed(record: Record) -> Self {
        let origin = record.details().origin.into();
        let round = Self::new(Arc::new(record.level().clone()), record.seed(), origin);
        Self { level_id: record.details().level_id, record: Some(Arc::new(record)), ..round }
    }

    /// Its level's name, cut to `room` letters. A replay has the name that its game was played under.
    pub(crate) fn name(&self, room: usize) -> Phrase {
        if let Some(playlist) = &self.playlist {
            return playlist.name(room);
        }
        let watched = self.record.as_ref().filter(|_| self.origin == Origin::Replays);
        watched.map_or(self.origin, |it| it.details().origin.into()).name_of(&self.level, room)
    }

    /// What its records are kept by, if they are kept.
    pub(crate) fn key(&self) -> Option<GameKey> {
        Some(GameKey::of(&self.level, self.origin.stored()?))
    }

    /// What its game is kept by while it is in progress, if it is kept.
    pub(crate) fn key_in_progress(&self) -> Option<GameKey> {
        Some(self.key()?.in_progress(self.level_id))
    }

    /// The game in progress on this round's board, or else this round.
    fn or_resumed(self, saves: &SaveStore) -> Self {
        let saved = self.key_in_progress().and_then(|key| saves.load_game(key));
        let Some(saved) = saved.map(Self::resumed) else { return self };
        if self.is_run() {
            return saved;
        }
        // The name and the stars may have been edited since. A retuned level is played as it was.
        let plays_the_same = self.level.fingerprint() == saved.level.fingerprint()
            && self.level.setup == saved.level.setup;
        let level = if plays_the_same { self.level } else { saved.level };
        Self { level, seed: saved.seed, record: saved.record, ..self }
    }

    /// Goes on with the game in progress on this round's board, or else starts this round.
    pub(crate) fn begin_or_resume(self, world: &mut World) {
        self.or_resumed(world.resource()).begin(world);
    }

    pub(crate) fn replay(record: Record) -> Self {
        Self {
            controller: Controller::Replay,
            origin: Origin::Replays,
            ..Self::resumed(record.without_redo())
        }
    }

    pub(crate) fn next(&self) -> Option<Self> {
        Self::listed(self.playlist.as_ref()?.next())
    }

    /// The playlist of the pack that it is from, unless that is a campaign.
    pub(crate) fn pack(&self) -> Option<&Playlist> {
        self.playlist.as_ref().filter(|playlist| playlist.listing == Listing::Pack)
    }

    /// The same deal from its start.
    pub(crate) fn again(&self, controller: Controller) -> Self {
        Self { controller, record: None, ..self.clone() }
    }

    /// Another deal, of the level as it is listed today.
    pub(crate) fn redealt(&self, seed: Seed) -> Self {
        let listed = self.playlist.as_ref().and_then(|list| list.levels.get(list.index));
        let level = listed.map_or(&self.level, |listed| &listed.level).clone();
        Self { level, seed, ..self.again(Controller::SOLO) }
    }

    /// Whether a person makes the moves.
    pub(crate) fn is_played(&self) -> bool {
        matches!(self.controller, Controller::Person(_))
    }

    /// Whether the moves are those of its record.
    pub(crate) fn follows_record(&self) -> bool {
        matches!(self.controller, Controller::Replay | Controller::Ghost)
    }

    /// Those that may work its board and its buttons.
    pub(crate) fn devices(&self) -> Devices {
        if let Controller::Person(devices) = self.controller { devices } else { Devices::Any }
    }

    pub(crate) fn is_run(&self) -> bool {
        matches!(self.origin, Origin::Run(_))
    }

    /// Whether the level allows any hint at all.
    pub(crate) fn has_hints(&self) -> bool {
        self.level.hints != Some(0)
    }

    /// Whether the level is typed in full, so that every seed gives the same board.
    pub(super) fn has_one_deal(&self) -> bool {
        with_mode!(&self.level.setup, |G, setup| G::is_typed(setup))
    }

    /// The daily board is one deal for everyone, a run has one try at each stage, and a replay is
    /// the deal that was played.
    pub(crate) fn can_redeal(&self) -> bool {
        !matches!(self.origin, Origin::Daily(_) | Origin::Run(_) | Origin::Replays)
            && !self.has_one_deal()
    }

    /// The level's line of teaching.
    pub(crate) fn lesson(&self) -> Option<Phrase> {
        let (level, text) =
            (&self.level, self.level.teach.as_deref().filter(|_| self.is_played())?);
        let is_ours = self.origin == Origin::Campaign;
        Some(if is_ours {
            Phrase::given(level.mode(), level.name(), "teach", text)
        } else {
            self.pack().map_or_else(|| text.into(), |pack| pack.translated(text, usize::MAX))
        })
    }
}
