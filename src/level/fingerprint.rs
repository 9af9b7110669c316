//! What records are kept by: a number that only a change to how a level plays can alter.

use std::fmt;
use std::num::ParseIntError;

use serde::{Deserialize, Serialize};

use super::Level;

/// Stands for a level's mode, board, rules and limits. It is the same in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Fingerprint(u64);

impl Level {
    /// Rules that are left out add nothing, so a field of a later release changes no older level.
    pub(crate) fn fingerprint(&self) -> Fingerprint {
        let mut lines = vec![self.mode().to_string()];
        lines.extend(self.setup.fingerprint_lines());
        lines.extend(self.time_limit.map(|limit| format!("seconds {}", limit.as_secs())));
        lines.extend(self.hints.map(|hints| format!("hints {hints}")));
        Fingerprint::of(lines.join("\n").as_bytes())
    }
}

impl Fingerprint {
    /// FNV-1a, since the standard library's hash may change between releases.
    pub(crate) fn of(bytes: &[u8]) -> Self {
        let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Self(bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Fingerprint> for String {
    fn from(fingerprint: Fingerprint) -> Self {
        fingerprint.to_string()
    }
}

impl TryFrom<String> for Fingerprint {
    type Error = ParseIntError;

    fn try_from(digits: String) -> Result<Self, ParseIntError> {
        u64::from_str_radix(&digits, 16).map(Self)
    }
}
