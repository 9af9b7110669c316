//! Which swaps are legal.

use serde::{Deserialize, Serialize};

use super::board::SwapBoard;
use super::cells::{Cells, DOWN, RIGHT, Step};
use super::pieces::Pieces;
use crate::rules::{Cell, Illegal, Move, Rng};

/// Every legal swap of a board at rest, each by its upper or left cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Swaps {
    across: Cells,
    down: Cells,
}

impl Swaps {
    pub(super) fn on(board: &SwapBoard) -> Self {
        Self { across: legal(board, RIGHT, DOWN), down: legal(board, DOWN, RIGHT) }
    }

    pub(super) fn is_empty(&self) -> bool {
        (self.across | self.down).is_empty()
    }

    pub(super) fn len(&self) -> u32 {
        self.across.len() + self.down.len()
    }

    /// The cells that some swap moves.
    #[inline]
    pub(super) fn cells(&self) -> Cells {
        self.across | self.across.shifted(RIGHT) | self.down | self.down.shifted(DOWN)
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = Move> + use<> {
        self.across.into_iter().map(with_right).chain(self.down.into_iter().map(with_below))
    }

    #[inline]
    pub(super) fn pick(&self, rng: &mut Rng) -> Option<Move> {
        let across = self.across.len() as usize;
        let index = rng.below(across + self.down.len() as usize);
        match index.checked_sub(across) {
            None => self.across.into_iter().nth(index).map(with_right),
            Some(index) => self.down.into_iter().nth(index).map(with_below),
        }
    }

    /// Says why `swap` is not one of these, if it is not.
    #[inline]
    pub(super) fn check(&self, board: &SwapBoard, swap: Move) -> Result<(), Illegal> {
        for cell in [swap.from, swap.to] {
            if !board.contains(cell) {
                return Err(Illegal::NoTile(cell));
            } else if board.fixed().contains(cell) {
                return Err(Illegal::Fixed(cell));
            } else if !board.pieces.all().contains(cell) {
                return Err(Illegal::NoTile(cell));
            }
        }
        let Move { from, to } = swap.ordered();
        let legal = if from.row == to.row { &self.across } else { &self.down };
        match from.distance(to) {
            0 => Err(Illegal::SameCell),
            1 if legal.contains(from) => Ok(()),
            1 => Err(Illegal::NoRun),
            _ => Err(Illegal::NotNeighbours),
        }
    }
}

fn with_right(cell: Cell) -> Move {
    Move::new(cell, Cell::new(cell.row, cell.column + 1))
}

fn with_below(cell: Cell) -> Move {
    Move::new(cell, Cell::new(cell.row + 1, cell.column))
}

/// The cells that may swap with their neighbour that `way`.
#[inline(always)]
fn legal(board: &SwapBoard, way: Step, aside: Step) -> Cells {
    let pieces = &board.pieces;
    let both = |here: Cells, there: Cells| here & there.shifted(-way);
    let makes_run = joins_run(pieces, way, aside) | joins_run(pieces, -way, aside).shifted(-way);
    let sets_off = both(pieces.specials(), pieces.specials())
        | both(pieces.prisms(), pieces.gems())
        | both(pieces.gems(), pieces.prisms());
    both(board.loose(), board.loose()) & (makes_run | sets_off)
}

/// The gems that would be in a run if they moved one cell that `way`.
#[inline(always)]
fn joins_run(pieces: &Pieces, way: Step, aside: Step) -> Cells {
    let one_side = pieces.alike(way + aside);
    let other_side = pieces.alike(way + -aside);
    pieces.alike(way * 2) & pieces.alike(way * 3)
        | one_side & other_side
        | one_side & pieces.alike(way + aside * 2)
        | other_side & pieces.alike(way + aside * -2)
}
