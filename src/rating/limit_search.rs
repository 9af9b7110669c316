//! Finding the limit at which the typical player wins a level as often as is asked.

use std::time::Duration;

use super::level_summary::LevelSummary;
use super::modes::Rated;
use super::{Field, Limit, Tally, Trouble, Tuner, Untunable, WinRate};
use crate::level::{Level, MOST_SECONDS, with_mode};
use crate::rules::Cancel;

/// No level is given more moves than this. A game that needs more drags.
pub(super) const MOST_MOVES: u32 = 60;
/// Nor is a game of swaps given more time than this, at the usual pace.
const MOST_SECONDS_OF_SWAPS: f64 = 600.0;
/// If none of so many games is won with the highest limit, no more are played.
const FIRST_GAMES: u32 = 64;

/// The search for one level's limit.
pub(super) struct LimitSearch<'a> {
    pub(super) level: &'a Level,
    pub(super) field: Field,
    pub(super) wins: WinRate,
    pub(super) tuner: Tuner,
    pub(super) cancel: &'a Cancel,
}

impl LimitSearch<'_> {
    pub(super) fn run(&self) -> Result<u32, Untunable> {
        let unhurried = self.unhurried_games();
        self.limit_from(&unhurried).ok_or_else(|| Untunable::OutOfReach {
            field: self.field,
            highest: self.highest(),
            most: WinRate(unhurried.win_rate()),
            trouble: self.trouble(&unhurried),
        })
    }

    /// No bot looks at its limits, so games under the highest tell how each lower one would do.
    /// They are the same for any win rate.
    pub(super) fn unhurried_games(&self) -> Tally {
        let first = self.play(self.highest(), self.tuner.plays.min(FIRST_GAMES));
        if first.wins() > 0 { self.play(self.highest(), self.tuner.plays) } else { first }
    }

    /// Gives nothing if too few of the `unhurried` games were won.
    pub(super) fn limit_from(&self, unhurried: &Tally) -> Option<u32> {
        let nearest = unhurried.nearest_limit(self.field, self.wins);
        let nearest = nearest.filter(|_| self.is_reached_by(unhurried))?;
        Some(match self.field {
            Field::Moves => self.allowing_for_the_dealer(nearest, unhurried),
            Field::Seconds => nearest,
        })
    }

    fn is_reached_by(&self, tally: &Tally) -> bool {
        tally.win_rate() > self.wins.0 || self.wins.is_met_by(tally)
    }

    fn highest(&self) -> u32 {
        match (self.field, LevelSummary::of(self.level).limit) {
            (Field::Moves, _) => MOST_MOVES,
            (Field::Seconds, Limit::Pairs(_)) => MOST_SECONDS,
            (Field::Seconds, _) => (MOST_SECONDS_OF_SWAPS / self.tuner.speed.factor()) as u32,
        }
    }

    /// Under a tight move limit the dealer passes over hard deals, so more games are won than
    /// `unhurried` games tell. Lower limits are then played too, for as long as they win too often.
    /// The tightest limit may win the most, so the level's own is played in any case.
    fn allowing_for_the_dealer(&self, highest: u32, unhurried: &Tally) -> u32 {
        let mut nearest = highest;
        let mut least_miss = f64::MAX;
        let mut lowest_played = highest;
        for moves in (1..=highest).rev() {
            let win_rate = self.play(moves, self.tuner.plays).win_rate();
            let miss = self.wins.miss(win_rate);
            if miss < least_miss {
                nearest = moves;
                least_miss = miss;
            }
            lowest_played = moves;
            if win_rate <= self.wins.0.max(unhurried.wins_within(Field::Moves, moves)) {
                break;
            }
        }
        let is_as_near = |&moves: &u32| {
            self.wins.miss(self.play(moves, self.tuner.plays).win_rate()) <= least_miss
        };
        let own = LevelSummary::of(self.level).moves.filter(|&moves| moves < lowest_played);
        own.filter(is_as_near).unwrap_or(nearest)
    }

    /// Why `tally`, of games under the highest limit, has too few wins.
    fn trouble(&self, tally: &Tally) -> Trouble {
        if let Some(field) = self.other_limit_in_the_way() {
            Trouble::OtherLimit(field)
        } else if 2 * tally.burnt_out() > tally.plays() - tally.wins() {
            Trouble::Fuses
        } else {
            self.hardest_goal(tally).map_or(Trouble::DeadEnds, Trouble::Goal)
        }
    }

    /// The level's second limit, if raising that one as well gives enough wins.
    fn other_limit_in_the_way(&self) -> Option<Field> {
        let summary = LevelSummary::of(self.level);
        let field = match self.field {
            Field::Moves => summary.seconds.and(Some(Field::Seconds)),
            Field::Seconds => summary.moves.and(Some(Field::Moves)),
        }?;
        let level = &limited(self.level, self.field, self.highest());
        let other = LimitSearch { level, field, ..*self };
        self.is_reached_by(&other.play(other.highest(), self.tuner.plays)).then_some(field)
    }

    fn hardest_goal(&self, tally: &Tally) -> Option<String> {
        let index = tally.most_often_unmet_goal()?;
        with_mode!(&self.level.setup, |G, setup| G::written_goal(setup, index))
    }

    fn play(&self, value: u32, plays: u32) -> Tally {
        Tuner { plays, ..self.tuner }.play(&limited(self.level, self.field, value), self.cancel)
    }
}

/// `level` with `field` set to `value`.
pub(super) fn limited(level: &Level, field: Field, value: u32) -> Level {
    let mut level = level.clone();
    match field {
        Field::Moves => with_mode!(&mut level.setup, |G, setup| G::set_moves(setup, value)),
        Field::Seconds => level.time_limit = Some(Duration::from_secs(value.into())),
    }
    level
}
