//! What a cell holds, and how a level file writes it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::MAX_KINDS;
use crate::rules::{Grid, Kind};

/// What a cell of a level or a board holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Token {
    Empty,
    Wall,
    Tile(Kind),
    /// `?`: a tile that the seed decides.
    Dealt,
}

/// Why a word is no token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadToken {
    Unknown,
    /// A number above [`MAX_KINDS`].
    NoSuchKind,
}

impl FromStr for Token {
    type Err = BadToken;
    fn from_str(word: &str) -> Result<Self, BadToken> {
        match word {
            "." => Ok(Self::Empty),
            "#" => Ok(Self::Wall),
            "?" => Ok(Self::Dealt),
            _ if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err(BadToken::Unknown)
            }
            _ => match word.parse() {
                Ok(number @ ..=MAX_KINDS) => {
                    Ok(Kind::numbered(number).map_or(Self::Empty, Self::Tile))
                }
                _ => Err(BadToken::NoSuchKind),
            },
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("."),
            Self::Wall => f.write_str("#"),
            Self::Tile(kind) => kind.fmt(f),
            Self::Dealt => f.write_str("?"),
        }
    }
}

impl Grid<Token> {
    /// The kinds that are typed an odd number of times, so that one tile has no partner.
    pub(crate) fn odd_kinds(&self) -> impl Iterator<Item = Kind> + use<> {
        let mut is_odd = [false; MAX_KINDS as usize];
        for (_, token) in self.iter() {
            if let Token::Tile(kind) = token {
                is_odd[kind.index()] ^= true;
            }
        }
        Kind::first(MAX_KINDS).filter(move |kind| is_odd[kind.index()])
    }
}
