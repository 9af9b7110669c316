//! What each win needed, from which the win rate under any lower limit follows.

use serde::{Deserialize, Serialize};

use super::Field;
use super::counts::Counts;
use super::ending::Ending;

/// Of the games that were won, within the level's limit or when played on past it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct LimitsNeeded {
    moves: Counts<u32>,
    /// The least `seconds`, which is less than the time played where play earns time.
    clock: Counts<u32>,
}

impl LimitsNeeded {
    pub(super) fn count(&mut self, win: Ending) {
        self.moves.add(win.moves);
        self.clock.add(win.clock_needed);
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.moves.merge(other.moves);
        self.clock.merge(other.clock);
    }

    pub(super) fn of(&self, field: Field) -> &Counts<u32> {
        match field {
            Field::Moves => &self.moves,
            Field::Seconds => &self.clock,
        }
    }
}
