//! The long searches that the game asks for, each as a request and an answer that serde can carry.
//!
//! A request needs nothing but what it holds, so a thread or a web worker can run it.

mod authoring;
mod lessons;
mod playing;
mod remote;
#[cfg(test)]
mod tests;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use authoring::{
    CheckLevel, FindErrors, FindMoveLimits, Generate, MakeDaily, MakeEndless, MakeStarter,
    MeasurePuzzle, PlayGames, PreviewDeal, Tune,
};
pub(crate) use lessons::{GivenList, PlanLesson};
pub(crate) use playing::{
    Advice, Advise, CanWin, ChooseMove, ChosenMove, DealLevel, RestoreGame, Rewind, ShuffleTiles,
};
pub(crate) use remote::{answer, name_of};

use crate::rules::Cancel;

/// Work that would hold up a frame.
pub(crate) trait Request: Serialize + DeserializeOwned + Send + 'static {
    type Answer: Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Ends soon after `cancel` is set, and its answer then means nothing.
    fn run(self, cancel: &Cancel) -> Self::Answer;
}
