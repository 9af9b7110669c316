//! The scores that suit a level's second and third star.

use super::Tally;
use super::tally::round_down;
use crate::level::limits::StarScore;
use crate::rules::{Score, StarScores};

/// The percentiles of the winning scores that the two stars are set at. The first pair is the aim:
/// the better half of the wins, and the best tenth. The others serve where those score alike.
const PERCENTILES: [[u64; 2]; 3] = [[50, 90], [50, 99], [25, 90]];

impl Tally {
    /// Two different scores that games of this tally reached, and that ask for more than `least`.
    /// They are as round as that allows.
    pub(super) fn stars(&self, least: Score) -> Option<StarScores> {
        PERCENTILES.into_iter().find_map(|[lower, higher]| {
            let two = self.winning_score(lower)?;
            let three = self.winning_score(higher)?;
            let rounded = |digits| StarScores {
                two: round_down(two, digits),
                three: round_down(three, digits),
            };
            let can_be_written = |stars: &StarScores| StarScore::RANGE.contains(&stars.three.0);
            let mut choices = [2, 3].map(rounded).into_iter().filter(can_be_written);
            choices.find(|stars| least < stars.two && stars.two < stars.three)
        })
    }
}
