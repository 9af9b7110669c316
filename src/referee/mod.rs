//! Who wins a race. It knows no window and no network, so a server can judge as the game does.

mod modes;

use std::cmp::{Ordering, Reverse};
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub(crate) use modes::Raced;

use crate::rules::{Score, Status};

/// A board with no move is shuffled after this wait, which is what the shuffle costs.
pub(crate) const SHUFFLE_COST: Duration = Duration::from_secs(3);
/// Under pressure, a big combo veils some of a rival's tiles for so long.
pub(crate) const VEILED_FOR: Duration = Duration::from_secs(2);
/// From one veil to the next, so that a long run of combos leaves the rival time to play.
pub(crate) const BETWEEN_VEILS: Duration = Duration::from_secs(8);

/// A racer's place among the others, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Seat(pub(crate) usize);

/// A time as it counts in a race: to the hundredth of a second that the result shows.
/// Serde carries it in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u32", into = "u32")]
pub(crate) struct RaceTime(Duration);

impl RaceTime {
    pub(crate) fn of(time: Duration) -> Self {
        Self(Duration::new(time.as_secs(), time.subsec_millis() / 10 * 10_000_000))
    }

    pub(crate) fn duration(self) -> Duration {
        self.0
    }
}

impl From<u32> for RaceTime {
    fn from(milliseconds: u32) -> Self {
        Self::of(Duration::from_millis(milliseconds.into()))
    }
}

impl From<RaceTime> for u32 {
    fn from(time: RaceTime) -> Self {
        time.0.as_millis().try_into().unwrap_or(Self::MAX)
    }
}

/// How one racer's game stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Standing {
    /// When the racer reached the goal.
    pub(crate) goal_time: Option<RaceTime>,
    pub(crate) score: Score,
    /// How much of the way to the goal is gone, from 0 to 1. A game for score has no goal.
    pub(crate) share_done: Option<f32>,
    pub(crate) is_over: bool,
}

impl Standing {
    /// `last_move` is the time of the move that led to this position.
    pub(crate) fn of(
        status: Status,
        score: Score,
        share_done: Option<f32>,
        last_move: Duration,
    ) -> Self {
        let has_reached_goal = status == Status::Won && share_done.is_some();
        let goal_time = has_reached_goal.then(|| RaceTime::of(last_move));
        Self { goal_time, score, share_done, is_over: status.is_over() }
    }

    /// The order of places among many racers, the best first. Those who reached the goal are placed
    /// by their times, and the rest by how far they came and then by their scores.
    pub(crate) fn order(&self, other: &Self) -> Ordering {
        let share = |standing: &Self| standing.share_done.unwrap_or_default();
        match (self.goal_time, other.goal_time) {
            (None, None) => share(other).total_cmp(&share(self)).then(other.score.cmp(&self.score)),
            (ours, theirs) => theirs.map(Reverse).cmp(&ours.map(Reverse)),
        }
    }
}

/// When the first racer reached the goal, which ends the game for all.
pub(crate) fn finish_time(standings: &[Standing]) -> Option<RaceTime> {
    standings.iter().filter_map(|standing| standing.goal_time).min()
}

/// Whether a move that was made at `time` counts, in a game that was won at `finish`.
pub(crate) fn is_in_time(time: Duration, finish: RaceTime) -> bool {
    RaceTime::of(time) <= finish
}

/// The first to reach the goal, or if nobody did, the highest score. A tie has no winner.
pub(crate) fn winner(standings: &[Standing]) -> Option<Seat> {
    if finish_time(standings).is_some() {
        sole_best(standings.iter().map(|standing| standing.goal_time.map(Reverse)))
    } else {
        sole_best(standings.iter().map(|standing| standing.score))
    }
}

/// The seat with the greatest value, unless another has the same.
fn sole_best<T: Ord>(values: impl Iterator<Item = T>) -> Option<Seat> {
    let values = Vec::from_iter(values);
    let best = values.iter().max()?;
    let mut holders = (0..values.len()).filter(|&seat| values[seat] == *best);
    let first = holders.next()?;
    holders.next().is_none().then_some(Seat(first))
}

/// The most games that a match lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum BestOf {
    #[default]
    One,
    Three,
    Five,
}

impl BestOf {
    pub(crate) const ALL: [Self; 3] = [Self::One, Self::Three, Self::Five];

    pub(crate) fn games(self) -> usize {
        match self {
            Self::One => 1,
            Self::Three => 3,
            Self::Five => 5,
        }
    }
}

/// A match of one or more games.
#[derive(Clone, Debug)]
pub(crate) struct Series {
    pub(crate) best_of: BestOf,
    wins: Vec<usize>,
    games_ended: usize,
}

impl Series {
    pub(crate) fn new(best_of: BestOf, seats: usize) -> Self {
        Self { best_of, wins: vec![0; seats], games_ended: 0 }
    }

    pub(crate) fn add_game(&mut self, winner: Option<Seat>) {
        self.games_ended += 1;
        if let Some(wins) = winner.and_then(|Seat(seat)| self.wins.get_mut(seat)) {
            *wins += 1;
        }
    }

    pub(crate) fn games_ended(&self) -> usize {
        self.games_ended
    }

    pub(crate) fn wins(&self, Seat(seat): Seat) -> usize {
        self.wins.get(seat).copied().unwrap_or_default()
    }

    pub(crate) fn leader(&self) -> Option<Seat> {
        sole_best(self.wins.iter())
    }

    /// Whether the games that are left could not change who wins.
    pub(crate) fn is_decided(&self) -> bool {
        let to_play = self.best_of.games().saturating_sub(self.games_ended);
        let at_best = |seat: usize| self.wins[seat] + to_play;
        let is_out_of_reach = |Seat(leader)| {
            (0..self.wins.len()).all(|seat| seat == leader || at_best(seat) < self.wins[leader])
        };
        to_play == 0 || self.leader().is_some_and(is_out_of_reach)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ended(milliseconds: Option<u64>, score: u32) -> Standing {
        let goal_time = milliseconds.map(|time| RaceTime::of(Duration::from_millis(time)));
        Standing { goal_time, score: Score(score), share_done: Some(0.5), is_over: true }
    }

    #[test]
    fn the_first_at_the_goal_wins_whatever_the_scores() {
        let standings = [ended(None, 900), ended(Some(5020), 10), ended(Some(5030), 50)];
        assert_eq!(winner(&standings), Some(Seat(1)));
    }

    #[test]
    fn times_that_show_the_same_are_a_tie() {
        assert_eq!(winner(&[ended(Some(5021), 10), ended(Some(5029), 50)]), None);
        let finish = RaceTime::of(Duration::from_millis(5021));
        assert!(is_in_time(Duration::from_millis(5029), finish));
        assert!(!is_in_time(Duration::from_millis(5030), finish));
    }

    #[test]
    fn where_nobody_reaches_the_goal_the_score_decides() {
        assert_eq!(winner(&[ended(None, 10), ended(None, 50)]), Some(Seat(1)));
        assert_eq!(winner(&[ended(None, 50), ended(None, 50), ended(None, 10)]), None);
    }

    #[test]
    fn many_racers_are_placed_by_time_then_by_how_far_they_came_then_by_score() {
        let nearly = Standing { share_done: Some(0.9), ..ended(None, 5) };
        let in_order =
            [ended(Some(10), 1), ended(Some(20), 99), nearly, ended(None, 50), ended(None, 10)];
        let mut standings = in_order;
        standings.reverse();
        standings.sort_by(Standing::order);
        assert_eq!(standings, in_order);
    }

    #[test]
    fn a_match_ends_once_nobody_can_catch_up() {
        let mut series = Series::new(BestOf::Five, 2);
        let mut is_decided_after = |winner: Option<usize>| {
            series.add_game(winner.map(Seat));
            series.is_decided()
        };
        let games = [Some(1), None, Some(1), None];
        assert_eq!(games.map(&mut is_decided_after), [false, false, false, true]);
        assert_eq!(series.leader(), Some(Seat(1)));
    }
}
