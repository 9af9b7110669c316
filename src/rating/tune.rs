//! Finding the limit and the stars at which the typical player wins a level as often as is asked.

use serde::{Deserialize, Serialize};

use super::level_summary::LevelSummary;
use super::limit_search::{LimitSearch, limited};
use super::{Field, Rating, Tally, Trouble, Tuner, Untunable, WinRate};
use crate::level::{Draft, Level};
use crate::rules::{Cancel, Player, StarScores};

/// What to write into a level.
#[derive(Clone, Debug, Serialize, Deserialize)]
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
            draft.set(field.key(), Some(value));
        }
        if self.stars != draft.stars() {
            draft.set_stars(self.stars);
        }
    }
}
