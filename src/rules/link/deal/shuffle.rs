//! What the dealer answers.

use serde::{Deserialize, Serialize};

use crate::rules::Verdict;
use crate::rules::link::Arrangement;

/// A new arrangement, and whether it can be won: `Unsolvable` means that no arrangement can.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Shuffle {
    pub(crate) arrangement: Arrangement,
    pub(crate) verdict: Verdict,
}
