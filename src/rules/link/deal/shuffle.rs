//! What the dealer answers.

use crate::rules::Verdict;
use crate::rules::link::Arrangement;

/// A new arrangement, and whether it can be won: `Unsolvable` means that no arrangement can.
#[derive(Clone, Debug)]
pub(crate) struct Shuffle {
    pub(crate) arrangement: Arrangement,
    pub(crate) verdict: Verdict,
}
