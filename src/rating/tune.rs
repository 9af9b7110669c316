//! Finding the limit and the stars at which the typical player wins a level as often as is asked.

use super::level_summary::LevelSummary;
use super::limit_search::{LimitSearch, limited};
use super::{Detail, Field, Rating, Tally, Trial, parts_of};
use crate::level::{Draft, Level, MOST_SECONDS};
use crate::rules::{Cancel, Player, Seed, Speed, StarScores};

/// A share of games that are won.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct WinRate(pub(crate) f64);

impl WinRate {
    pub(crate) fn percent(percent: u8) -> Self {
        Self(f64::from(percent) / 100.0)
    }

    /// The rate of the level at `index`, where so many `levels` go in even steps from this to `last`.
    pub(crate) fn towards(self, last: Self, index: usize, levels: usize) -> Self {
        let way = index as f64 / levels.saturating_sub(1).max(1) as f64;
        Self(self.0 + (last.0 - self.0) * way)
    }

    /// How far it is from `win_rate`.
    pub(super) fn miss(self, win_rate: f64) -> f64 {
        (win_rate - self.0).abs()
    }

    /// Whether `tally` comes within 7 points of it.
    pub(crate) fn is_met_by(self, tally: &Tally) -> bool {
        self.miss(tally.win_rate()) <= 0.07
    }
}

/// For whom a level is tuned, and with how much work.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuner {
    pub(crate) speed: Speed,
    pub(crate) seed: Seed,
    /// So many games find the limit, and as many others then give the stars.
    pub(crate) plays: u32,
}

impl Tuner {
    /// For a caller that tunes many levels, or that someone waits for.
    pub(crate) const QUICK: Self = Self { speed: Speed::TYPICAL, seed: Seed(1), plays: 400 };

    pub(super) fn play(self, level: &Level, cancel: &Cancel) -> Tally {
        let trial = Trial::new(level, self.seed).at_speed(self.speed).until(cancel);
        trial.play_in_parallel(Player::Typical, self.plays, Detail::Outcome, |_| {})
    }
}

/// What to write into a level.
#[derive(Clone, Debug)]
pub(crate) struct Tuning {
    /// There is none where no win rate was asked for, where the level has no goals, and for an
    /// open lesson.
    pub(crate) limit: Option<(Field, u32)>,
    /// Whether the level teaches and has no limit.
    pub(crate) is_open_lesson: bool,
    /// The level's own stars, where the games suggest none and those are sound.
    pub(crate) stars: Option<StarScores>,
    /// Games under that limit, on other deals than those that chose it.
    pub(crate) tally: Tally,
}

/// Why a level is left as it is.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Untunable {
    #[error("a puzzle is left as it is")]
    Puzzle,
    #[error(
        "the typical player wins only {}% {}: {trouble}",
        parts_of(100, most.0),
        even_with(*field, *highest)
    )]
    OutOfReach { field: Field, highest: u32, most: WinRate, trouble: Trouble },
}

fn even_with(field: Field, highest: u32) -> String {
    match highest {
        MOST_SECONDS => "even with no clock".to_owned(),
        _ => format!("with `{}` at {highest}, the most that is ever set", field.name()),
    }
}

/// What loses the games that no limit saves.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Trouble {
    /// The goal that the most games failed to meet, as the level's file has it.
    #[error("the goal that it misses most is `{0}`; make the level easier, or ask for less")]
    Goal(String),
    /// The level has two limits, and raising either alone is not enough.
    #[error("`{}` ends too many games; raise that first, or ask for less", .0.name())]
    OtherLimit(Field),
    #[error("it runs out of pairs and of `shuffles`; make the level easier, or ask for less")]
    DeadEnds,
}

/// Finds the limit that comes nearest to `wins`, and then the stars. With no `wins` it keeps the
/// limits. It plays on all of the pool's threads, and gives the same on any number of them.
pub(crate) fn tune(
    level: &Level,
    wins: Option<WinRate>,
    tuner: Tuner,
) -> Result<Tuning, Untunable> {
    tune_until(level, wins, tuner, &Cancel::default())
}

/// [`tune`], cut short once `cancel` is set. The answer is then of no use.
pub(crate) fn tune_until(
    level: &Level,
    wins: Option<WinRate>,
    tuner: Tuner,
    cancel: &Cancel,
) -> Result<Tuning, Untunable> {
    let summary = LevelSummary::of(level);
    if summary.is_puzzle {
        return Err(Untunable::Puzzle);
    }
    // A lesson is not to be hurried, unless its author has chosen a limit.
    let is_open_lesson =
        level.teach.is_some() && summary.moves.is_none() && summary.seconds.is_none();
    let mut tuned = level.clone();
    let mut limit = None;
    if let Some((field, wins)) = summary.tuned_field().zip(wins).filter(|_| !is_open_lesson) {
        let search = |field| LimitSearch { level, field, wins, tuner, cancel }.run();
        let (field, value) = match search(field) {
            Err(refusal @ Untunable::OutOfReach { trouble: Trouble::OtherLimit(other), .. }) => {
                (other, search(other).map_err(|_| refusal)?)
            }
            found => (field, found?),
        };
        tuned = limited(level, field, value);
        limit = Some((field, value));
    }
    let tally = Tuner { seed: tuner.seed.branch(u64::MAX), ..tuner }.play(&tuned, cancel);
    let mut rating = Rating::new(&tuned);
    rating.add(Player::Typical, tally.clone());
    let stars = rating.suggested_stars().or(level.stars.filter(|&own| are_sound(own, &tally)));
    Ok(Tuning { limit, is_open_lesson, stars, tally })
}

/// Whether the stars differ, and a win has reached both. With no win, nothing speaks against them.
fn are_sound(stars: StarScores, tally: &Tally) -> bool {
    tally.best_win().is_none_or(|best| stars.two < stars.three && stars.three <= best)
}

impl Tuning {
    pub(crate) fn apply(&self, draft: &mut Draft) {
        if let Some((field, value)) = self.limit {
            draft.set_field(field.name(), Some(&value.to_string()));
        }
        if self.stars != draft.stars() {
            draft.set_stars(self.stars);
        }
    }
}
