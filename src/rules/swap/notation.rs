//! How a level file writes a token.

use std::fmt;
use std::str::FromStr;

use super::{Content, MAX_KINDS, Obstacle, Piece, Power, Token};
use crate::rules::Kind;

/// Why a word is no token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadToken {
    Unknown,
    /// A number above [`MAX_KINDS`].
    NoSuchKind,
    /// The obstacle's letter, more often than it can take hits.
    TooStrong(Obstacle),
    /// Ice or honey under a gap or a wall.
    OffBoard(Obstacle),
    /// A lock on anything but a gem or a prism.
    NothingToLock,
}

impl FromStr for Token {
    type Err = BadToken;

    /// Reads a word in lower case. Its endings may come in any order.
    fn from_str(word: &str) -> Result<Self, BadToken> {
        let (stem, endings) = word.split_at(word.trim_end_matches(['i', 'l', 'h']).len());
        let content: Content = stem.parse()?;
        let [ice, locks, honey] = ['i', 'l', 'h'].map(|letter| endings.matches(letter).count());
        if locks > 1 || honey > 1 || !endings.contains(&"i".repeat(ice)) {
            return Err(BadToken::Unknown);
        }
        let ice = hits(Obstacle::Ice, ice)?;
        if ice > 0 && !content.is_floor() {
            Err(BadToken::OffBoard(Obstacle::Ice))
        } else if honey > 0 && !content.is_floor() {
            Err(BadToken::OffBoard(Obstacle::Honey))
        } else if locks > 0 && !content.can_be_locked() {
            Err(BadToken::NothingToLock)
        } else {
            Ok(Self { content, ice, locked: locks > 0, honey: honey > 0 })
        }
    }
}

impl FromStr for Content {
    type Err = BadToken;

    fn from_str(stem: &str) -> Result<Self, BadToken> {
        let repeats =
            |letter| !stem.is_empty() && stem.chars().all(|character| character == letter);
        let hits = |obstacle| hits(obstacle, stem.len());
        Ok(match stem {
            "." | "0" => Self::Gap,
            "#" => Self::Wall,
            "_" => Self::StartsEmpty,
            "m" => Self::Moss,
            "*" => Self::Piece(Piece::Prism),
            "p" => Self::Piece(Piece::Pearl),
            _ if repeats('x') => Self::Crate { hits: hits(Obstacle::Crate)? },
            _ if repeats('o') => Self::Boulder { hits: hits(Obstacle::Boulder)? },
            _ if repeats('b') => Self::Piece(Piece::Barrel { hits: hits(Obstacle::Barrel)? }),
            _ => gem(stem)?,
        })
    }
}

fn hits(obstacle: Obstacle, letters: usize) -> Result<u8, BadToken> {
    let hits = u8::try_from(letters).ok().filter(|&hits| hits <= obstacle.most_hits());
    hits.ok_or(BadToken::TooStrong(obstacle))
}

fn gem(stem: &str) -> Result<Content, BadToken> {
    let (kind, power) = [Power::Row, Power::Column, Power::Bomb]
        .into_iter()
        .find_map(|power| Some((stem.strip_suffix(power.mark())?, power)))
        .unwrap_or((stem, Power::Plain));
    if kind == "?" {
        return Ok(Content::Dealt(power));
    } else if !kind.bytes().all(|byte| byte.is_ascii_digit())
        || kind.bytes().all(|byte| byte == b'0')
    {
        return Err(BadToken::Unknown);
    }
    let number = kind.parse().ok().filter(|&number| number <= MAX_KINDS);
    let kind = number.and_then(Kind::numbered).ok_or(BadToken::NoSuchKind)?;
    Ok(Content::Piece(Piece::Gem(kind, power)))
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

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stem = match self.content {
            Content::Gap | Content::Empty => ".".into(),
            Content::Wall => "#".into(),
            Content::StartsEmpty => "_".into(),
            Content::Dealt(power) => format!("?{}", power.mark()),
            Content::Piece(Piece::Gem(kind, power)) => format!("{kind}{}", power.mark()),
            Content::Piece(Piece::Prism) => "*".into(),
            Content::Piece(Piece::Pearl) => "p".into(),
            Content::Piece(Piece::Barrel { hits }) => "b".repeat(hits.into()),
            Content::Crate { hits } => "x".repeat(hits.into()),
            Content::Boulder { hits } => "o".repeat(hits.into()),
            Content::Moss => "m".into(),
        };
        let ice = "i".repeat(self.ice.into());
        let lock = "l".repeat(self.locked.into());
        let honey = "h".repeat(self.honey.into());
        f.pad(&[stem, ice, lock, honey].concat())
    }
}
