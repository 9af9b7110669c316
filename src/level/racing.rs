//! What must change in a level before it is raced.

use super::modes::ModeSpec;
use super::spec::LevelSpec;

/// The clock of a level that would otherwise go on for ever.
const SECONDS_OF_AN_ENDLESS_LEVEL: u32 = 120;

impl LevelSpec {
    /// The same level, whose games all come to an end. Its deals stay as they are.
    pub(crate) fn for_a_race(mut self) -> Self {
        match &mut self.mode {
            // A stuck board is always shuffled.
            ModeSpec::Link(link) => link.shuffles = None,
            ModeSpec::Swap(swap) if swap.goals.is_empty() && swap.moves.is_none() => {
                self.seconds.get_or_insert(SECONDS_OF_AN_ENDLESS_LEVEL);
            }
            ModeSpec::Swap(_) => {}
        }
        self
    }
}
