//! The win rate under any limit, worked out from the games that were played under one.

use super::{Field, Limit, Tally, WinRate};
use crate::level::MOST_SECONDS;

/// A clock is rounded to a multiple of one of these: the first that changes the win rate by less
/// than [`COST_OF_ROUNDING`].
const ROUND_SECONDS: [u32; 4] = [60, 30, 10, 5];
const COST_OF_ROUNDING: f64 = 0.03;

/// Past the level's own limit, all of these need `Detail::Full`.
impl Tally {
    /// One point of the level's curve: the win rate if `limit` were `value`. Where the pairs are
    /// the limit, it is instead the share of games that last so many moves, or are won in fewer.
    pub(crate) fn curve(&self, limit: Limit, value: u32) -> f64 {
        match limit {
            Limit::Pairs(_) => self.share(self.lengths.within(value..) + self.wins.within(..value)),
            Limit::Clock(_) => self.wins_within(Field::Seconds, value),
            Limit::Moves(_) | Limit::Endless => self.wins_within(Field::Moves, value),
        }
    }

    /// The share of games that are won with `field` at `value`.
    pub(super) fn wins_within(&self, field: Field, value: u32) -> f64 {
        self.share(self.limits_needed.of(field).within(..=value))
    }

    /// The value of `field` that all but a hundredth of the wins keep within.
    pub(super) fn most_needed(&self, field: Field) -> Option<u32> {
        Some(self.limits_needed.of(field).percentile(99)?.max(1))
    }

    /// The value of `field` that comes nearest to `wins`, and for a clock a round one. The slowest
    /// hundredth of the wins, which could stretch it without end, has no say.
    pub(super) fn nearest_limit(&self, field: Field, wins: WinRate) -> Option<u32> {
        let misses = self.win_rates(field).map(|(value, rate)| (value, wins.miss(rate)));
        let (nearest, _) = misses.min_by(|(_, one), (_, other)| one.total_cmp(other))?;
        let nearest = nearest.min(self.most_needed(field)?);
        Some(match field {
            Field::Moves => nearest,
            Field::Seconds => self.rounded_clock(nearest),
        })
    }

    /// The roundest clock near `seconds` that wins about as often.
    fn rounded_clock(&self, seconds: u32) -> u32 {
        let win_rate = |seconds| self.wins_within(Field::Seconds, seconds);
        let cost = |other: u32| (win_rate(other) - win_rate(seconds)).abs();
        let round_to = |step: u32| {
            let either_side = [seconds / step * step, seconds.next_multiple_of(step)];
            // Where every game is won, any longer clock costs nothing, but is no longer near.
            let near = either_side
                .into_iter()
                .filter(|&other| other.abs_diff(seconds) <= seconds / 4 && other <= MOST_SECONDS);
            near.filter(|&other| cost(other) < COST_OF_ROUNDING)
                .min_by(|&one, &other| cost(one).total_cmp(&cost(other)))
        };
        ROUND_SECONDS.into_iter().find_map(round_to).unwrap_or(seconds)
    }

    /// Each value of `field` at which the win rate rises, with the rate that it rises to.
    fn win_rates(&self, field: Field) -> impl Iterator<Item = (u32, f64)> {
        self.limits_needed.of(field).iter().scan(0, |wins, (value, more)| {
            *wins += more;
            Some((value.max(1), self.share(*wins)))
        })
    }
}
