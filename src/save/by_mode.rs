//! A value for each mode, as stored files have it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::merge;
use crate::level::ModeId;

/// A file names each mode by its word. A word that names no mode of this release is kept as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct ByMode<V>(BTreeMap<String, V>);

impl<V: Default + PartialEq> ByMode<V> {
    pub(crate) fn get(&self, mode: ModeId) -> Option<&V> {
        self.0.get(mode.word())
    }

    pub(super) fn get_mut(&mut self, mode: ModeId) -> Option<&mut V> {
        self.0.get_mut(mode.word())
    }

    pub(crate) fn insert(&mut self, mode: ModeId, value: V) {
        self.0.insert(mode.word().to_owned(), value);
    }

    pub(super) fn or_default(&mut self, mode: ModeId) -> &mut V {
        self.0.entry(mode.word().to_owned()).or_default()
    }

    /// Merges mode by mode, as [`merge::map`] does.
    pub(super) fn merged(
        base: &Self,
        ours: &Self,
        stored: &Self,
        merge_values: impl Fn(&V, &V, &V) -> V,
    ) -> Self {
        Self(merge::map(&base.0, &ours.0, &stored.0, merge_values))
    }
}

impl<V: Default + PartialEq> FromIterator<(ModeId, V)> for ByMode<V> {
    fn from_iter<I: IntoIterator<Item = (ModeId, V)>>(values: I) -> Self {
        let mut all = Self::default();
        for (mode, value) in values {
            all.insert(mode, value);
        }
        all
    }
}
