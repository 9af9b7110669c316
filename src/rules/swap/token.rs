//! What a cell holds, and how a level file writes it.

use std::fmt;
use std::str::FromStr;

use super::MAX_KINDS;
use crate::rules::Kind;

const MAX_ICE: usize = 2;
const MAX_CRATE_HITS: usize = 3;

/// What a gem does when it is cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Power {
    Plain,
    Row,
    Column,
    Bomb,
}

/// Something that swaps and falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Piece {
    Gem(Kind, Power),
    Prism,
    Pearl,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Content {
    /// Not part of the board.
    Gap,
    Wall,
    /// Part of the board, with nothing on it. It prints as `.`, with any ice after it.
    Empty,
    /// `?`: a plain gem that the seed decides.
    Dealt,
    Piece(Piece),
    /// Takes 1 to 3 hits.
    Crate {
        hits: u8,
    },
    Moss,
}

/// What a cell of a level or a board holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Token {
    pub(crate) content: Content,
    /// 0 to 2 layers.
    pub(crate) ice: u8,
    pub(crate) locked: bool,
}

/// Why a word is no token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadToken {
    Unknown,
    /// A number above [`MAX_KINDS`].
    NoSuchKind,
    /// The mark of a special on a `?`.
    SpecialOfNoKind,
    /// More than three `x`.
    CrateTooStrong,
    /// More than two `i`.
    IceTooThick,
    /// Ice under a gap or a wall.
    IceOffBoard,
    /// A lock on anything but a gem.
    NothingToLock,
}

impl FromStr for Token {
    type Err = BadToken;

    /// Reads a word in lower case.
    fn from_str(word: &str) -> Result<Self, BadToken> {
        let (stem, suffix) = word.split_at(word.trim_end_matches(['i', 'l']).len());
        let content = stem.parse()?;
        let ice = suffix.strip_prefix('l').or(suffix.strip_suffix('l')).unwrap_or(suffix);
        let locked = ice != suffix;
        if ice.contains('l') {
            Err(BadToken::Unknown)
        } else if ice.len() > MAX_ICE {
            Err(BadToken::IceTooThick)
        } else if !ice.is_empty() && matches!(content, Content::Gap | Content::Wall) {
            Err(BadToken::IceOffBoard)
        } else if locked && !matches!(content, Content::Dealt | Content::Piece(Piece::Gem(..))) {
            Err(BadToken::NothingToLock)
        } else {
            Ok(Self { content, ice: ice.len() as u8, locked })
        }
    }
}

impl FromStr for Content {
    type Err = BadToken;

    fn from_str(stem: &str) -> Result<Self, BadToken> {
        Ok(match stem {
            "." | "0" => Self::Gap,
            "#" => Self::Wall,
            "?" => Self::Dealt,
            "?-" | "?|" | "?+" => return Err(BadToken::SpecialOfNoKind),
            "m" => Self::Moss,
            "*" => Self::Piece(Piece::Prism),
            "p" => Self::Piece(Piece::Pearl),
            _ if stem.is_empty() || stem.contains(|letter| letter != 'x') => {
                Self::Piece(gem(stem)?)
            }
            _ if stem.len() > MAX_CRATE_HITS => return Err(BadToken::CrateTooStrong),
            _ => Self::Crate { hits: stem.len() as u8 },
        })
    }
}

fn gem(stem: &str) -> Result<Piece, BadToken> {
    let (digits, power) = [Power::Row, Power::Column, Power::Bomb, Power::Plain]
        .into_iter()
        .find_map(|power| Some((stem.strip_suffix(power.mark())?, power)))
        .filter(|(digits, _)| digits.bytes().all(|byte| byte.is_ascii_digit()))
        .filter(|(digits, _)| digits.bytes().any(|byte| byte != b'0'))
        .ok_or(BadToken::Unknown)?;
    let number = digits.parse().ok().filter(|&number| number <= MAX_KINDS);
    let kind = number.and_then(Kind::numbered).ok_or(BadToken::NoSuchKind)?;
    Ok(Piece::Gem(kind, power))
}

impl Power {
    fn mark(self) -> &'static str {
        match self {
            Self::Plain => "",
            Self::Row => "-",
            Self::Column => "|",
            Self::Bomb => "+",
        }
    }
}

impl Token {
    /// The kind of the gem on the cell, plain or special, if it holds one.
    pub(crate) fn gem_kind(self) -> Option<Kind> {
        if let Content::Piece(Piece::Gem(kind, _)) = self.content { Some(kind) } else { None }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stem = match self.content {
            Content::Gap | Content::Empty => ".".into(),
            Content::Wall => "#".into(),
            Content::Dealt => "?".into(),
            Content::Piece(Piece::Gem(kind, power)) => format!("{kind}{}", power.mark()),
            Content::Piece(Piece::Prism) => "*".into(),
            Content::Piece(Piece::Pearl) => "p".into(),
            Content::Crate { hits } => "x".repeat(hits.into()),
            Content::Moss => "m".into(),
        };
        let lock = if self.locked { "l" } else { "" };
        f.pad(&(stem + &"i".repeat(self.ice.into()) + lock))
    }
}
