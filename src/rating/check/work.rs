//! How much work each part of a check may do, so that no level holds it up.
//!
//! The parts are bounded by work and never by time, so every machine has the same findings.

use std::time::Duration;

/// No more deals are started after this, once there are enough to speak of.
pub(super) const DEALING: Duration = Duration::from_millis(400);
/// The deals that have no line share this part of the search of `duilian solve`.
pub(super) const PART_OF_A_SOLVE: u32 = 5;
/// Each question that is put to bots or to short searches.
pub(super) const GAMES: Duration = Duration::from_millis(250);
