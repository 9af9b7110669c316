//! A record as one stage of the endless run.

use super::Record;
use crate::save::Run;

impl Run {
    /// The run once `stage` is cleared, with these hints and shuffles left.
    pub(crate) fn after(self, stage: &Record, hints: u32, shuffles: u32) -> Self {
        Self { stage: self.stage.saturating_add(1), hints, shuffles, ..self.with(stage) }
    }

    /// With the score, time and help of `game` added.
    pub(in crate::save) fn with(self, game: &Record) -> Self {
        Self {
            score: self.score + game.outcome().score,
            milliseconds: self.milliseconds.saturating_add(game.details().milliseconds()),
            helped: self.helped || game.details().helped(),
            ..self
        }
    }
}
