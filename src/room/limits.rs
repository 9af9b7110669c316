//! What one room may hold. The limits on connections are the server's.

use std::time::Duration;

/// For people and bots. A host who only watches needs none.
pub(crate) const SEATS: usize = 40;
pub(crate) const ROUNDS: u8 = 20;
pub(crate) const TEAMS: u8 = 4;
pub(crate) const HANDICAP: u8 = 6;
pub(crate) const NAME_CHARACTERS: usize = 32;
/// The text of one level. The largest board takes about a quarter of it.
pub(crate) const LEVEL_BYTES: usize = 64 << 10;
/// One message from a client.
pub(crate) const REQUEST_BYTES: usize = 256 << 10;
/// A board whose player has made so many moves counts as out of time.
pub(crate) const MOVES: usize = 2_000;
pub(crate) const LONGEST_ROUND: Duration = Duration::from_hours(1);
/// A move may count as made this long before it reached the server, and no earlier.
pub(crate) const LAG_ALLOWANCE: Duration = Duration::from_secs(1);
