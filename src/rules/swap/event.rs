//! What a move tells its listener.

use super::Piece;
use crate::rules::{Cell, Kind, Move, Score};

/// The reach of a special, or of two swapped together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blast {
    Row,
    Column,
    Cross,
    /// Three rows and three columns.
    WideCross,
    /// All within this many steps.
    Around(u8),
    /// A prism, on every gem of a kind.
    Kind(Kind),
    Everything,
}

/// What a move does, told in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Swapped(Move),
    Fired {
        from: Cell,
        blast: Blast,
    },
    /// The piece on this cell is gone: cleared, collected (a pearl) or overgrown by moss.
    Gone(Cell),
    /// The piece on this cell stays, and a prism has made it this.
    Became(Cell, Piece),
    /// A new special, on a cell whose gem has just gone.
    Made(Cell, Piece),
    /// A piece went straight down any distance, or one step diagonally, to an empty cell.
    Fell(Move),
    /// A new piece came straight down its column, from above the board, to this empty cell.
    /// In each column the lowest is told first.
    Entered(Cell, Piece),
    MossSpread(Move),
    /// Points for one clearing step, and about where they were won.
    Scored(Cell, Score),
    /// The plain gems changed places.
    Shuffled,
    /// Unused moves became points.
    Bonus {
        moves: u32,
        score: Score,
    },
}
