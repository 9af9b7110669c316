//! Move limits for a level on which the limit has a say in the deals.
//!
//! A rating reads its suggestions off one set of deals. But under a tight move limit the dealer
//! passes over the deals that cannot be won in time, so each such limit has deals of its own.

use serde::{Deserialize, Serialize};

use super::limit_search::{LimitSearch, limited};
use super::{Aim, Field, Trial, Tuner};
use crate::level::Level;
use crate::rules::Cancel;

/// The `moves` that `tune` sets for each aim, where it sets any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MoveLimits([Option<u32>; Aim::ALL.len()]);

impl MoveLimits {
    /// Gives nothing if the dealer keeps its first deals even with `tightest_limit`, which comes from
    /// [`super::Rating::tightest_limit`]. It searches, so keep it off the window's thread.
    pub(crate) fn of(
        level: &Level,
        tightest_limit: u32,
        tuner: Tuner,
        cancel: &Cancel,
    ) -> Option<Self> {
        let tightest = limited(level, Field::Moves, tightest_limit);
        if Trial::new(&tightest, tuner.seed).until(cancel).keeps_first_deals() {
            return None;
        }
        let search = |aim: Aim| LimitSearch {
            level,
            field: Field::Moves,
            wins: aim.win_rate(),
            tuner,
            cancel,
        };
        let unhurried = search(Aim::Easy).unhurried_games();
        Some(Self(Aim::ALL.map(|aim| search(aim).limit_from(&unhurried))))
    }

    pub(super) fn for_aim(self, aim: Aim) -> Option<u32> {
        self.0[aim as usize]
    }
}
