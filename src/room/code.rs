//! The code that names a room.

use std::fmt;
use std::str::FromStr;

use rand::seq::IndexedRandom;

use super::protocol::Refusal;

/// With no vowels a code spells no word, and no two of these are easily taken for each other.
const DRAWN_FROM: &[u8] = b"34679BCDFGHJKLMNPQRTVWXY";
const SHORTEST: usize = 6;
const LONGEST: usize = 32;

/// Letters and digits. It is kept in capitals, however it was typed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RoomCode(String);

impl RoomCode {
    /// One of 191 million.
    pub(crate) fn drawn() -> Self {
        let letters = (0..SHORTEST).filter_map(|_| DRAWN_FROM.choose(&mut rand::rng()));
        Self(letters.map(|&letter| char::from(letter)).collect())
    }
}

impl FromStr for RoomCode {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let is_code = (SHORTEST..=LONGEST).contains(&text.len())
            && text.bytes().all(|letter| letter.is_ascii_alphanumeric());
        is_code.then(|| Self(text.to_ascii_uppercase())).ok_or(Refusal::BadCode)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
