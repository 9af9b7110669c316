//! The searches that rate, check, tune and make levels.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Request;
use crate::generate::{self, Taken};
use crate::level::{Level, LevelSpec, ModeId, with_mode};
use crate::pack::CheckedLevels;
use crate::rating::{
    Detail, Finding, MoveLimits, PuzzleEffort, Tally, Trial, Tuner, Tuning, Untunable, WinRate,
    check, tune_until,
};
use crate::rules::{Cancel, Deal, Game, Kind, Player, Seed, Speed};
use crate::save::Day;
use crate::save::Recorded;

/// Has a bot play some games of a level, in order, for as many as fit into `time`.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PlayGames {
    pub(crate) trial: Trial,
    pub(crate) player: Player,
    pub(crate) games: Range<u32>,
    pub(crate) detail: Detail,
    pub(crate) time: Duration,
}

impl Request for PlayGames {
    type Answer = Tally;

    fn run(self, cancel: &Cancel) -> Tally {
        self.trial.until(cancel).play_for(self.time, self.player, self.games, self.detail)
    }
}

/// Measures how hard a puzzle is. Any other level has no answer.
#[derive(Serialize, Deserialize)]
pub(crate) struct MeasurePuzzle {
    pub(crate) level: Arc<Level>,
    pub(crate) seed: Seed,
}

impl Request for MeasurePuzzle {
    type Answer = Option<PuzzleEffort>;

    fn run(self, cancel: &Cancel) -> Self::Answer {
        PuzzleEffort::of(&self.level, self.seed, cancel)
    }
}

/// Finds the move limits to suggest, if `tightest_limit` is so tight that the dealer passes over deals.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindMoveLimits {
    pub(crate) level: Arc<Level>,
    pub(crate) tightest_limit: u32,
    pub(crate) tuner: Tuner,
}

impl Request for FindMoveLimits {
    type Answer = Option<MoveLimits>;

    fn run(self, cancel: &Cancel) -> Self::Answer {
        MoveLimits::of(&self.level, self.tightest_limit, self.tuner, cancel)
    }
}

/// Finds what `duilian check` would say of a level.
#[derive(Serialize, Deserialize)]
pub(crate) struct CheckLevel(pub(crate) Arc<Level>);

impl Request for CheckLevel {
    type Answer = Vec<Finding>;

    fn run(self, cancel: &Cancel) -> Self::Answer {
        check(&self.0, cancel, |_| {})
    }
}

/// Finds which of a pack's levels have an error that would stop its export.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindErrors(pub(crate) Vec<Level>);

impl Request for FindErrors {
    type Answer = CheckedLevels;

    fn run(self, cancel: &Cancel) -> CheckedLevels {
        CheckedLevels::of(&self.0, cancel)
    }
}

/// Gives the deal that a player would get, as the kinds of its `?` cells in reading order.
#[derive(Serialize, Deserialize)]
pub(crate) struct PreviewDeal {
    pub(crate) level: Arc<Level>,
    pub(crate) seed: Seed,
}

impl Request for PreviewDeal {
    type Answer = Deal<Vec<Kind>>;

    fn run(self, cancel: &Cancel) -> Self::Answer {
        with_mode!(&self.level.setup, |G, setup| {
            let Deal { game, verdict } = G::deal_until(setup, self.seed, cancel);
            Deal { game: game.dealt(setup, self.seed).into_kinds(), verdict }
        })
    }
}

/// Finds the limit and the stars at which the typical player wins as often as is wanted.
#[derive(Serialize, Deserialize)]
pub(crate) struct Tune {
    pub(crate) level: Arc<Level>,
    pub(crate) wins: WinRate,
    #[serde(with = "crate::rules::exact_speed")]
    pub(crate) pace: Speed,
}

impl Request for Tune {
    type Answer = Result<Tuning, Untunable>;

    fn run(self, cancel: &Cancel) -> Self::Answer {
        let tuner = Tuner { speed: self.pace, ..Tuner::QUICK };
        tune_until(&self.level, Some(self.wins), tuner, cancel)
    }
}

/// Makes a level that is won so often, and that repeats none of those `taken`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Generate {
    pub(crate) mode: ModeId,
    pub(crate) wins: WinRate,
    #[serde(with = "crate::rules::exact_speed")]
    pub(crate) pace: Speed,
    pub(crate) seed: Seed,
    pub(crate) taken: Taken,
}

impl Request for Generate {
    type Answer = Option<Level>;

    fn run(self, cancel: &Cancel) -> Self::Answer {
        generate::tuned(self.taken, self.mode, self.wins, self.pace, self.seed, cancel)
    }
}

/// Makes a day's board.
#[derive(Serialize, Deserialize)]
pub(crate) struct MakeDaily {
    pub(crate) mode: ModeId,
    pub(crate) day: Day,
    /// What the level is to be called.
    pub(crate) name: String,
}

impl Request for MakeDaily {
    type Answer = Option<Level>;

    fn run(self, cancel: &Cancel) -> Self::Answer {
        let level = generate::daily(self.mode, self.day, cancel)?;
        LevelSpec { name: Some(self.name), ..level }.check().ok()
    }
}

/// Makes one of the levels that follow a campaign's last.
#[derive(Serialize, Deserialize)]
pub(crate) struct MakeEndless {
    pub(crate) mode: ModeId,
    /// Counted from 1.
    pub(crate) number: u32,
}

impl Request for MakeEndless {
    type Answer = Option<Level>;

    fn run(self, cancel: &Cancel) -> Self::Answer {
        generate::endless(self.mode, self.number, cancel)
    }
}

/// Makes a level for an author to start from.
#[derive(Serialize, Deserialize)]
pub(crate) struct MakeStarter {
    pub(crate) mode: ModeId,
    #[serde(with = "crate::rules::exact_speed")]
    pub(crate) pace: Speed,
    pub(crate) seed: Seed,
}

impl Request for MakeStarter {
    type Answer = Option<Level>;

    fn run(self, cancel: &Cancel) -> Self::Answer {
        generate::starter(self.mode, self.pace, self.seed, cancel)
    }
}
