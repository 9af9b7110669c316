//! How one bot's game ended.

use crate::rules::{Score, Status};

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
    /// How many times as long the whole game is as the part that was played, of which the figures
    /// above are. It is 1, except for a long game whose end was foreseen.
    pub(super) stretch: f64,
}

impl Ending {
    /// The figures of the whole game.
    pub(super) fn stretched(self) -> Self {
        let stretched = |figure: u32| (f64::from(figure) * self.stretch) as u32;
        Self {
            score: Score(stretched(self.score.0)),
            moves: stretched(self.moves),
            seconds: stretched(self.seconds),
            clock_needed: stretched(self.clock_needed),
            stretch: 1.0,
            ..self
        }
    }
}
