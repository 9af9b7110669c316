//! How often each value came up.

use std::collections::BTreeMap;
use std::ops::RangeBounds;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A histogram. It grows with the number of different values, never with the number of games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Counts<T>(BTreeMap<T, u64>);

impl<T> Default for Counts<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Ord + Copy> Counts<T> {
    pub(super) fn add(&mut self, value: T) {
        *self.0.entry(value).or_default() += 1;
    }

    pub(super) fn merge(&mut self, other: Self) {
        for (value, count) in other.0 {
            *self.0.entry(value).or_default() += count;
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (T, u64)> {
        self.0.iter().map(|(&value, &count)| (value, count))
    }

    pub(super) fn within(&self, range: impl RangeBounds<T>) -> u64 {
        self.0.range(range).map(|(_, count)| count).sum()
    }

    pub(super) fn total(&self) -> u64 {
        self.within(..)
    }

    /// The least value that `percent` of those counted do not exceed.
    pub(super) fn percentile(&self, percent: u64) -> Option<T> {
        let rank = (self.total() * percent).div_ceil(100);
        let mut seen = 0;
        self.iter().find_map(|(value, count)| {
            seen += count;
            (seen >= rank).then_some(value)
        })
    }
}

/// It is written as a list of pairs, since the keys of a JSON object cannot be cells.
impl<T: Serialize> Serialize for Counts<T> {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        writer.collect_seq(&self.0)
    }
}

impl<'de, T: Deserialize<'de> + Ord> Deserialize<'de> for Counts<T> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let pairs = Vec::<(T, u64)>::deserialize(reader)?;
        Ok(Self(pairs.into_iter().collect()))
    }
}
