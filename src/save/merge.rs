//! Applying one window's changes to what another may have stored since.

use std::collections::BTreeMap;

/// This window's value if it changed it, and else the stored one.
pub(super) fn value<T: Clone + PartialEq>(base: &T, ours: &T, stored: &T) -> T {
    (if ours == base { stored } else { ours }).clone()
}

/// Merges key by key. A missing value counts as the default, and a default is left out.
pub(super) fn map<K: Clone + Ord, V: Default + PartialEq>(
    base: &BTreeMap<K, V>,
    ours: &BTreeMap<K, V>,
    stored: &BTreeMap<K, V>,
    merge: impl Fn(&V, &V, &V) -> V,
) -> BTreeMap<K, V> {
    let missing = V::default();
    let merged = ours.keys().chain(stored.keys()).map(|key| {
        let base = base.get(key).unwrap_or(&missing);
        let ours = ours.get(key).unwrap_or(&missing);
        let stored = stored.get(key).unwrap_or(&missing);
        (key.clone(), merge(base, ours, stored))
    });
    merged.filter(|(_, value)| *value != missing).collect()
}
