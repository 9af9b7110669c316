//! The moves that any player sees, and that the fitted games had too few of to learn from.
//!
//! Those games had one goal, which no move came near to finishing, and no swap of two specials. So
//! the network's chances are corrected: a move that plainly stands out is taken up to nine times
//! in ten, and one that plainly sets a goal back is seldom taken. These rules are guesses.

use std::ops::Range;

use super::preview::Preview;

/// How often the plainest of moves is seen. People miss even those.
const SEEN: f64 = 0.9;
/// A move starts to stand out when it does this share of what is left of a goal, and is as plain
/// as can be from the end of the range on.
const SHARE_OF_A_GOAL: Range<f64> = 0.25..0.6;
/// The same, by the goal cells that its blasts clear. The network counts no more than 8.
const BLASTED_CELLS: Range<f64> = 12.0..24.0;
/// A move that adds this share to the work on the goals keeps only this part of its chance.
const SETBACK: f64 = -0.1;
const KEPT_OF_A_SETBACK: f64 = 0.1;

/// How much a move stands out. Of two that are as plain, the one that gains more does.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Appeal {
    /// From 0, for a move like those that the network knows, to 1.
    plainness: f64,
    /// As [`Preview::gain`].
    gain: f64,
}

impl Appeal {
    pub(super) fn of(preview: &Preview) -> Self {
        let gain = preview.gain;
        let by_share = place_in(SHARE_OF_A_GOAL, gain);
        let by_blast = place_in(BLASTED_CELLS, preview.blasted_goals.into());
        let by_specials = f64::from(preview.joins_specials);
        let plainness = if gain < 0.0 { 0.0 } else { by_share.max(by_blast).max(by_specials) };
        Self { plainness, gain }
    }
}

/// Corrects the network's `chances` by the `appeals` of the same moves. They still sum to 1.
pub(crate) fn favour_the_obvious(chances: &mut [f64], appeals: &[Appeal]) {
    let Some(&first) = appeals.first() else { return };
    let best =
        appeals.iter().fold(first, |best, &appeal| if appeal > best { appeal } else { best });
    let mut of_all = 0.0;
    let mut of_the_best = 0.0;
    for (chance, &appeal) in chances.iter_mut().zip(appeals) {
        if appeal.gain <= SETBACK {
            *chance *= KEPT_OF_A_SETBACK;
        }
        of_all += *chance;
        if appeal == best {
            of_the_best += *chance;
        }
    }
    let seen = SEEN * best.plainness;
    for (chance, &appeal) in chances.iter_mut().zip(appeals) {
        let when_seen = if appeal == best { *chance / of_the_best } else { 0.0 };
        *chance = seen * when_seen + (1.0 - seen) * *chance / of_all;
    }
}

/// 0 up to the start of `range`, rising evenly to 1 at its end.
fn place_in(range: Range<f64>, value: f64) -> f64 {
    ((value - range.start) / (range.end - range.start)).clamp(0.0, 1.0)
}
