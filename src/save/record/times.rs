//! Whether the times of a record's moves fit the rest of it. A ghost is raced by those times.

use std::time::Duration;

use super::{Record, Recorded};
use crate::level::with_mode;
use crate::rules::Status;

/// The clock stops in the frame that shows the winning move, which is well within this.
const LONGEST_STOP: Duration = Duration::from_secs(5);

/// Moves count from 1, and times are in milliseconds, as in the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Contradiction {
    #[error("`times` run backwards: move {number} is at {time}, and an earlier one at {earlier}")]
    Backwards { number: usize, time: u128, earlier: u128 },
    #[error("`times` has move {number} at {time}, but the game ends at `milliseconds` {end}")]
    PastTheEnd { number: usize, time: u128, end: u128 },
    #[error("`times` has move {number} at {time}, after the level's clock had run out")]
    PastTheLimit { number: usize, time: u128 },
    #[error("`times` has the winning move at {time}, long before the win at `milliseconds` {end}")]
    EarlyWin { time: u128, end: u128 },
}

impl Record {
    pub(super) fn check_times(&self) -> Result<(), Contradiction> {
        let details = self.details;
        let earned = with_mode!(&self.level.setup, |G, setup| G::most_time_earned(setup));
        // Time that undone moves had earned is taken off the time played, which sets the clock back.
        let set_back = if details.used_undo { earned } else { Duration::ZERO };
        // A move of format 1 that is undone and made again gets its time after the later ones.
        let is_in_order = self.has_times() || !details.used_undo;
        let limit = self.level.time_limit.filter(|_| !details.relaxed).map(|limit| limit + earned);
        let end = details.played.as_millis();

        let mut latest = Duration::ZERO;
        for (number, &made) in (1..).zip(&self.times) {
            let Some(made) = made else { continue };
            let time = made.as_millis();
            if is_in_order && made.saturating_add(set_back) < latest {
                return Err(Contradiction::Backwards { number, time, earlier: latest.as_millis() });
            }
            if made > details.played.saturating_add(set_back) {
                return Err(Contradiction::PastTheEnd { number, time, end });
            }
            if limit.is_some_and(|limit| made > limit + LONGEST_STOP) {
                return Err(Contradiction::PastTheLimit { number, time });
            }
            latest = latest.max(made);
        }

        // A move that is undone and made again keeps its first time.
        let ends_with_its_last_move = self.outcome.status == Status::Won
            && !(details.timed_out || details.used_undo)
            && self.times.last().is_some_and(Option::is_some);
        if ends_with_its_last_move && latest.saturating_add(LONGEST_STOP) < details.played {
            return Err(Contradiction::EarlyWin { time: latest.as_millis(), end });
        }
        Ok(())
    }
}
