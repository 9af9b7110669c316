//! What came of one bot's games.

use std::ops::RangeInclusive;

use super::counts::Counts;
use super::needs::Needs;
use crate::rules::{Cell, Loss, Score, StarScores, Status};

/// How one game ended.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ending {
    pub(super) status: Status,
    pub(super) score: Score,
    pub(super) moves: u32,
    pub(super) shuffles: u32,
    pub(super) seconds: u32,
    /// The least `seconds` with which the game gets this far.
    pub(super) clock_needed: u32,
}

/// What came of one bot's games of one level.
// It holds only whole-number counts, so tallies merge to the same figures in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The length of every game.
    pub(super) lengths: Counts<u32>,
    /// The length of the games that were won.
    wins: Counts<u32>,
    pub(super) needs: Needs,
    stuck: u64,
    out_of_time: u64,
    shuffles: u64,
    scores: Counts<Score>,
    winning_scores: Counts<Score>,
    best_win: Option<Score>,
    unfinished: Counts<Cell>,
}

impl Tally {
    /// How many games were played.
    pub fn plays(&self) -> u64 {
        self.lengths.total()
    }

    /// How many of them were won.
    pub fn wins(&self) -> u64 {
        self.wins.total()
    }

    /// The share of them that were won, from 0 to 1. It is 0 where none was played.
    pub fn win_rate(&self) -> f64 {
        self.share(self.wins())
    }

    /// How many moves were made, in all games together.
    pub fn moves(&self) -> u64 {
        self.lengths.iter().map(|(length, games)| u64::from(length) * games).sum()
    }

    /// How many games ended for want of a legal move.
    pub(crate) fn stuck(&self) -> u64 {
        self.stuck
    }

    /// How many games the clock ended, or the cutoff of a level that has no `moves`.
    pub(super) fn out_of_time(&self) -> u64 {
        self.out_of_time
    }

    /// How many shuffles were spent, in all games together.
    pub(crate) fn shuffles(&self) -> u64 {
        self.shuffles
    }

    /// `games` as a share of all those played, from 0 to 1.
    pub(crate) fn share(&self, games: u64) -> f64 {
        games as f64 / self.plays().max(1) as f64
    }

    /// Where the true win rate lies with 95% confidence. This is Wilson's interval, which stays
    /// honest near 0 and 1.
    pub(crate) fn interval(&self) -> RangeInclusive<f64> {
        const Z: f64 = 1.96;
        let (plays, wins) = (self.plays() as f64, self.wins() as f64);
        let middle = wins + Z * Z / 2.0;
        let reach = Z * (wins * (1.0 - self.win_rate()) + Z * Z / 4.0).sqrt();
        let bound = |games: f64| (games / (plays + Z * Z)).clamp(0.0, 1.0);
        // Rounding errors must not move an end that is exactly 0 or 1.
        let low = if self.wins() == 0 { 0.0 } else { bound(middle - reach) };
        let high = if self.wins() == self.plays() { 1.0 } else { bound(middle + reach) };
        low..=high
    }

    /// The median length of a won game.
    pub(super) fn median_win(&self) -> Option<u32> {
        self.wins.percentile(50)
    }

    /// The score that `percent` of all games did not exceed, to three digits.
    pub(crate) fn score(&self, percent: u64) -> Option<Score> {
        self.scores.percentile(percent)
    }

    /// The score that `percent` of won games did not exceed, to three digits.
    pub(super) fn winning_score(&self, percent: u64) -> Option<Score> {
        self.winning_scores.percentile(percent)
    }

    /// The highest score of a won game, to the point.
    pub(super) fn best_win(&self) -> Option<Score> {
        self.best_win
    }

    /// Two stars for the better half of the wins, and three for the best tenth. The scores are as
    /// round as they can be while they ask for more than `least`.
    pub(super) fn stars_by_rank(&self, least: Score) -> Option<StarScores> {
        let (median, high) = (self.winning_score(50)?, self.winning_score(90)?);
        let rounded = |digits| StarScores {
            two: round_down(median, digits),
            three: round_down(high, digits),
        };
        [2, 3].map(rounded).into_iter().find(|stars| stars.two > least)
    }

    /// The cells that lost games left unfinished, each with its share of those games.
    /// It needs `Detail::Full`.
    pub(crate) fn heat(&self) -> impl Iterator<Item = (Cell, f64)> {
        let losses = self.plays() - self.wins();
        self.unfinished.iter().map(move |(cell, games)| (cell, games as f64 / losses as f64))
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.lengths.merge(other.lengths);
        self.wins.merge(other.wins);
        self.needs.merge(other.needs);
        self.out_of_time += other.out_of_time;
        self.shuffles += other.shuffles;
        self.stuck += other.stuck;
        self.scores.merge(other.scores);
        self.winning_scores.merge(other.winning_scores);
        self.best_win = self.best_win.max(other.best_win);
        self.unfinished.merge(other.unfinished);
    }

    pub(super) fn count(&mut self, ending: Ending) {
        let Ending { status, score, moves, shuffles, .. } = ending;
        self.shuffles += u64::from(shuffles);
        // Three digits leave a few thousand different scores, however many games there are.
        let rough = round_down(score, 3);
        self.lengths.add(moves);
        self.scores.add(rough);
        match status {
            Status::Won => {
                self.wins.add(moves);
                self.needs.count(ending);
                self.winning_scores.add(rough);
                self.best_win = self.best_win.max(Some(score));
            }
            Status::Stuck | Status::Lost(Loss::NoMoveLeft | Loss::NoShuffleHelps) => {
                self.stuck += 1;
            }
            Status::Lost(Loss::OutOfTime) => self.out_of_time += 1,
            Status::Playing | Status::Lost(Loss::OutOfMoves | Loss::GoalOutOfReach) => {}
        }
    }

    pub(super) fn count_unfinished(&mut self, cells: Vec<Cell>) {
        for cell in cells {
            self.unfinished.add(cell);
        }
    }
}

/// A share from 0 to 1 in parts of `whole`, such as 100. Only none gives 0, and only all `whole`.
pub(crate) fn parts_of(whole: u32, share: f64) -> u32 {
    let nearest = (f64::from(whole) * share).round() as u32;
    nearest.clamp(u32::from(share > 0.0), whole - u32::from(share < 1.0))
}

/// Keeps the first `digits` digits of a score.
pub(super) fn round_down(Score(points): Score, digits: u32) -> Score {
    let unit = 10u32.pow((points.max(1).ilog10() + 1).saturating_sub(digits));
    Score(points / unit * unit)
}
