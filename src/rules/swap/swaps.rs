//! Which swaps are legal.

use serde::{Deserialize, Serialize};

use super::board::SwapBoard;
use super::cells::{Cells, DOWN, RIGHT, Step};
use super::likeness::Likeness;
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
        Self::given(&Likeness::of(&board.pieces), board)
    }

    /// [`Self::on`], for a caller that already has the `likeness` of the board's pieces.
    #[inline(never)]
    pub(super) fn given(likeness: &Likeness, board: &SwapBoard) -> Self {
        let pieces = &board.pieces;
        let mut across = likeness.makes_run(RIGHT, DOWN);
        let mut down = likeness.makes_run(DOWN, RIGHT);
        if !pieces.specials().is_empty() {
            let paired = Self::of_specials(pieces);
            across |= paired.across;
            down |= paired.down;
        }
        let loose = board.loose();
        Self {
            across: across & beside(loose, loose, RIGHT),
            down: down & beside(loose, loose, DOWN),
        }
    }

    /// The swaps of two pieces that go off together, whether or not they can move.
    #[inline(never)]
    fn of_specials(pieces: &Pieces) -> Self {
        Self { across: sets_off(pieces, RIGHT), down: sets_off(pieces, DOWN) }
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
            None => self.across.nth(index).map(with_right),
            Some(index) => self.down.nth(index).map(with_below),
        }
    }

    /// Says why `swap` is not one of these, if it is not.
    #[inline]
    pub(super) fn check(&self, board: &SwapBoard, swap: Move) -> Result<(), Illegal> {
        if self.contains(board, swap) { Ok(()) } else { Err(why_illegal(board, swap)) }
    }

    #[inline]
    fn contains(&self, board: &SwapBoard, swap: Move) -> bool {
        let swap = swap.ordered();
        board.contains(swap.from)
            && (swap == with_right(swap.from) && self.across.contains(swap.from)
                || swap == with_below(swap.from) && self.down.contains(swap.from))
    }
}

#[cold]
fn why_illegal(board: &SwapBoard, swap: Move) -> Illegal {
    for cell in [swap.from, swap.to] {
        if !board.contains(cell) {
            return Illegal::NoTile(cell);
        } else if board.fixed().contains(cell) {
            return Illegal::Fixed(cell);
        } else if !board.pieces.all().contains(cell) {
            return Illegal::NoTile(cell);
        }
    }
    match swap.from.distance(swap.to) {
        0 => Illegal::SameCell,
        1 => Illegal::NoRun,
        _ => Illegal::NotNeighbours,
    }
}

fn with_right(cell: Cell) -> Move {
    Move::new(cell, Cell::new(cell.row, cell.column + 1))
}

fn with_below(cell: Cell) -> Move {
    Move::new(cell, Cell::new(cell.row + 1, cell.column))
}

/// The cells of `here` whose neighbour that `way` is one of `there`.
#[inline(always)]
fn beside(here: Cells, there: Cells, way: Step) -> Cells {
    here & there.shifted(-way)
}

/// The pieces that go off together with their neighbour that `way`, if the two are swapped.
#[inline(always)]
fn sets_off(pieces: &Pieces, way: Step) -> Cells {
    beside(pieces.specials(), pieces.specials(), way)
        | beside(pieces.prisms(), pieces.gems(), way)
        | beside(pieces.gems(), pieces.prisms(), way)
}
