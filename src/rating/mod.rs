//! Many games by bots in; how hard a level is, and what is wrong with it, out.
//!
//! A [`Trial`] plays numbered games on the `deals` that players get. Any range of them gives a
//! [`Tally`], tallies merge in any order, and a [`Rating`] draws its advice from one tally for each
//! bot. [`tune`] goes the other way, from a win rate to a limit. What differs between the games is
//! in `modes`, and in their own files of `check`.

mod advice;
mod attempt;
mod check;
mod counts;
mod curve;
mod deals;
mod ending;
mod level_summary;
mod limit;
mod limit_search;
mod limits_needed;
mod modes;
mod move_limits;
mod puzzle_effort;
mod stars;
mod tally;
#[cfg(test)]
mod tests;
mod trial;
mod tune;
mod tuner;
mod untunable;
mod win_rate;

pub(crate) use advice::{Aim, Rating};
pub(crate) use check::{Finding, check};
pub(crate) use limit::{Field, Limit};
pub(crate) use move_limits::MoveLimits;
pub(crate) use puzzle_effort::PuzzleEffort;
pub use tally::Tally;
pub(crate) use tally::parts_of;
pub(crate) use trial::{Detail, Trial};
pub(crate) use tune::{Tuning, tune, tune_until};
pub(crate) use tuner::Tuner;
pub(crate) use untunable::{Trouble, Untunable};
pub(crate) use win_rate::WinRate;

use crate::level::Level;
use crate::rules::{Player, Seed};

/// Has a bot play `plays` games of a level, on all cores.
///
/// A seed gives the same figures on any number of threads. Every bot plays the deals that players
/// get, against the level's clock, and spends shuffles. A game that can only be won by playing on
/// counts as won once it has gone on for 200 moves.
///
/// ```
/// use duilian::{Level, Player, Seed};
///
/// let level = Level::parse("row.ron", r#"Link(board: ["1 2 2 1"])"#)?;
/// let tally = duilian::rate(&level, Player::Casual, 100, Seed(1));
/// assert_eq!((tally.plays(), tally.wins(), tally.moves()), (100, 100, 200));
/// # Ok::<(), duilian::LevelError>(())
/// ```
pub fn rate(level: &Level, player: Player, plays: u32, seed: Seed) -> Tally {
    Trial::new(level, seed).play_in_parallel(player, plays, Detail::Outcome, |_| {})
}
