//! Records as release 0.1.1 stored them, with only the last seed of each board that had help.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Records, Table, Totals};
use crate::save::GameKey;
use crate::save::by_mode::ByMode;
use crate::save::format::Format;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::save) struct Records1 {
    tables: BTreeMap<GameKey, Table>,
    totals: ByMode<Totals>,
    races: ByMode<BTreeMap<String, Totals>>,
    helped: BTreeMap<GameKey, Option<u64>>,
}

impl Format for Records1 {
    const NUMBER: u64 = 1;
    type Previous = Self;
}

impl From<Records1> for Records {
    fn from(old: Records1) -> Self {
        let helped = old.helped.into_iter().filter_map(|(key, seed)| Some((key, [seed?].into())));
        Self { tables: old.tables, totals: old.totals, races: old.races, helped: helped.collect() }
    }
}
