//! The small values in messages. Each checks itself as it is read, on either side.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::level::plain;
use crate::room::limits::{self, NAME_CHARACTERS};
use crate::rules::Score;

/// A length of time, in whole milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Millis(u32);

impl From<Duration> for Millis {
    fn from(time: Duration) -> Self {
        Self(time.as_millis().try_into().unwrap_or(u32::MAX))
    }
}

impl Millis {
    pub(crate) fn duration(self) -> Duration {
        Duration::from_millis(self.0.into())
    }
}

/// What a seat is called: one short line of plain text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Name(String);

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let name = plain(&text);
        if !(1..=NAME_CHARACTERS).contains(&name.chars().count()) {
            return Err(format!("a name has 1 to {NAME_CHARACTERS} characters"));
        }
        Ok(Self(name))
    }
}

impl Name {
    pub(crate) fn bot() -> Self {
        Self("Bot".to_owned())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// With a number after it, for which it is cut short if need be.
    pub(in crate::room) fn numbered(&self, number: usize) -> Self {
        let suffix = format!(" {number}");
        let kept = String::from_iter(self.0.chars().take(NAME_CHARACTERS - suffix.len()));
        Self(kept + &suffix)
    }
}

/// The secret that gets a person their seat back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Token(String);

impl Token {
    /// `rand`'s generator for a thread is a cryptographic one, seeded by the system.
    pub(in crate::room) fn drawn() -> Self {
        Self(format!("{:032x}", rand::random::<u128>()))
    }
}

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Bounded<const MIN: u8, const MAX: u8>(u8);

/// Counted from 1.
pub(crate) type Team = Bounded<1, { limits::TEAMS }>;
/// With fewer than two teams, each plays alone.
pub(crate) type TeamCount = Bounded<0, { limits::TEAMS }>;
pub(crate) type RoundCount = Bounded<1, { limits::ROUNDS }>;
/// So many steps of a later start, and of fewer points.
pub(crate) type Handicap = Bounded<0, { limits::HANDICAP }>;

impl<const MIN: u8, const MAX: u8> Bounded<MIN, MAX> {
    pub(crate) const LEAST: Self = Self(MIN);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (MIN..=MAX).map(Self)
    }

    pub(crate) fn get(self) -> usize {
        self.0.into()
    }
}

impl<const MIN: u8, const MAX: u8> TryFrom<u8> for Bounded<MIN, MAX> {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        let refusal = || format!("{number} is not a number from {MIN} to {MAX}");
        (MIN..=MAX).contains(&number).then_some(Self(number)).ok_or_else(refusal)
    }
}

impl<const MIN: u8, const MAX: u8> fmt::Display for Bounded<MIN, MAX> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl TeamCount {
    pub(crate) fn teams(self) -> Vec<Team> {
        if self.0 < 2 { Vec::new() } else { Team::all().take(self.get()).collect() }
    }
}

impl Handicap {
    /// How long after the others this player gets the deal.
    pub(crate) fn wait(self) -> Duration {
        Duration::from_secs(10) * self.0.into()
    }

    /// The share of this player's points that does not count.
    pub(crate) fn percent(self) -> u32 {
        10 * u32::from(self.0)
    }

    pub(in crate::room) fn counted(self, score: Score) -> Score {
        Score((u64::from(score.0) * u64::from(100 - self.percent()) / 100) as u32)
    }
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Greeting {
    Hello,
    GoodLuck,
    WellPlayed,
    Oops,
    Again,
}

impl Greeting {
    pub(crate) const ALL: [Self; 5] =
        [Self::Hello, Self::GoodLuck, Self::WellPlayed, Self::Oops, Self::Again];
}
