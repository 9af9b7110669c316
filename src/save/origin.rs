//! Where a game was started from.

use serde::{Deserialize, Serialize};

use super::progress::Day;
use super::run::Run;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Origin {
    Campaign,
    Daily(Day),
    Free,
    /// A stage of the endless run.
    Run(Run),
    /// A level file of the player's.
    #[default]
    Own,
}
