//! The slow part of an export, which can be done beforehand and elsewhere: checking each level.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::level::{Fingerprint, Level, Problem, Severity};
use crate::rating::check;
use crate::rules::Cancel;

/// The first error that `check` finds in each of some levels, by the fingerprint of its text.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct CheckedLevels(BTreeMap<Fingerprint, Option<Problem>>);

impl CheckedLevels {
    pub(crate) fn of(levels: &[Level], cancel: &Cancel) -> Self {
        Self(levels.par_iter().map(|level| (key(level), first_error(level, cancel))).collect())
    }

    /// A level that is not among them, or has been edited since, is checked now.
    pub(super) fn error_in(&self, level: &Level) -> Option<Problem> {
        self.0.get(&key(level)).cloned().unwrap_or_else(|| first_error(level, &Cancel::default()))
    }
}

fn key(level: &Level) -> Fingerprint {
    Fingerprint::of(level.text().as_bytes())
}

fn first_error(level: &Level, cancel: &Cancel) -> Option<Problem> {
    let mut findings = check(level, cancel, |_| {}).into_iter();
    Some(findings.find(|finding| finding.severity == Severity::Error)?.problem)
}
