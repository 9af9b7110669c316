//! What a cell holds. `notation` has how a level file writes it.

use serde::{Deserialize, Serialize};

use crate::rules::Kind;

/// What a gem does when it is cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Power {
    Plain,
    Row,
    Column,
    Bomb,
}

/// Something that swaps and falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Piece {
    Gem(Kind, Power),
    Prism,
    Pearl,
    /// Takes 1 or 2 hits.
    Barrel {
        hits: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Content {
    /// Not part of the board.
    Gap,
    Wall,
    /// Part of the board, with nothing on it. It prints as `.`, with any endings after it.
    Empty,
    /// `_`: as `Empty`, on a cell that the level starts with nothing on.
    StartsEmpty,
    /// `?`, `?-`, `?|` or `?+`: a gem whose kind the seed decides.
    Dealt(Power),
    Piece(Piece),
    /// Takes 1 to 3 hits.
    Crate {
        hits: u8,
    },
    /// A quarter of a boulder that takes 1 to 4 hits.
    Boulder {
        hits: u8,
    },
    Moss,
}

/// What a cell of a level or a board holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Token {
    pub(crate) content: Content,
    /// 0 to 2 layers.
    pub(crate) ice: u8,
    pub(crate) locked: bool,
    pub(crate) honey: bool,
}

impl Content {
    /// Whether the cell is one that can hold something: neither a gap nor a wall.
    pub(crate) fn is_floor(self) -> bool {
        !matches!(self, Self::Gap | Self::Wall)
    }

    /// Whether it is a line gem, a bomb or a prism.
    pub(crate) fn is_special(self) -> bool {
        if let Self::Dealt(power) | Self::Piece(Piece::Gem(_, power)) = self {
            return power != Power::Plain;
        }
        self == Self::Piece(Piece::Prism)
    }

    /// Whether a lock can hold it: a gem or a prism.
    pub(crate) fn can_be_locked(self) -> bool {
        matches!(self, Self::Dealt(_) | Self::Piece(Piece::Gem(..) | Piece::Prism))
    }
}

impl Token {
    /// The kind of the gem on the cell, plain or special, if it holds one.
    pub(crate) fn gem_kind(self) -> Option<Kind> {
        if let Content::Piece(Piece::Gem(kind, _)) = self.content { Some(kind) } else { None }
    }
}

impl From<Content> for Token {
    fn from(content: Content) -> Self {
        Self { content, ice: 0, locked: false, honey: false }
    }
}
