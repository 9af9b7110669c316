//! Finding runs, and the specials that their shapes make.

use super::board::SwapBoard;
use super::cells::{Cells, DOWN, LEFT, RIGHT, Step, UP};
use super::pieces::Pieces;
use super::{Piece, Power};
use crate::rules::{Cell, Kind, Move};

/// What a scan found to clear.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Runs {
    across: Lines,
    down: Lines,
}

/// The runs that lie one way, as the cells at which three of a kind start.
#[derive(Clone, Copy, Debug)]
struct Lines(Cells);

impl Runs {
    #[inline(always)]
    pub(super) fn among(pieces: &Pieces) -> Self {
        Self::of_pairs(pieces.alike(RIGHT), pieces.alike(DOWN))
    }

    /// The runs, given the gems that have one of their kind on their `right`, and one `below`.
    #[inline(always)]
    pub(super) fn of_pairs(right: Cells, below: Cells) -> Self {
        Self { across: Lines::of_pairs(right, RIGHT), down: Lines::of_pairs(below, DOWN) }
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        (self.across.0 | self.down.0).is_empty()
    }

    #[inline(always)]
    pub(super) fn cells(&self) -> Cells {
        self.across.cells(RIGHT) | self.down.cells(DOWN)
    }

    /// One special for each group of crossing runs that earns one, with its cell: one of `swap`,
    /// else the crossing, else the middle, but never a locked one.
    #[inline(always)]
    pub(super) fn specials(&self, board: &SwapBoard, swap: Option<Move>) -> Vec<(Cell, Piece)> {
        let earning = self.crossings() | self.across.of(4, RIGHT) | self.down.of(4, DOWN);
        if earning.is_empty() { Vec::new() } else { self.specials_at(earning, board, swap) }
    }

    #[inline(never)]
    fn specials_at(
        &self,
        mut earning: Cells,
        board: &SwapBoard,
        swap: Option<Move>,
    ) -> Vec<(Cell, Piece)> {
        let swapped = swap.map_or(Cells::NONE, Cells::of_move);
        let crossings = self.crossings();
        let mut specials = Vec::new();
        while let Some(start) = earning.first() {
            let group = self.groups_of(Cells::only(start));
            earning -= group;
            let free = group - board.obstacles.locks;
            let preferred = (free & swapped).first().or_else(|| (free & crossings).first());
            if let Some(cell) = preferred.or_else(|| free.middle())
                && let Some(Piece::Gem(kind, _)) = board.pieces.at(start)
            {
                specials.push((cell, self.special(group, crossings, kind)));
            }
        }
        specials
    }

    #[inline(always)]
    fn crossings(&self) -> Cells {
        self.across.cells(RIGHT) & self.down.cells(DOWN)
    }

    fn special(&self, group: Cells, crossings: Cells, kind: Kind) -> Piece {
        if group.meets(self.across.of(5, RIGHT) | self.down.of(5, DOWN)) {
            Piece::Prism
        } else if group.meets(crossings) {
            Piece::Gem(kind, Power::Bomb)
        } else if group.meets(self.across.0) {
            Piece::Gem(kind, Power::Column)
        } else {
            Piece::Gem(kind, Power::Row)
        }
    }

    /// The runs through `cells`, and all that cross them. Runs that only lie side by side are apart.
    pub(super) fn groups_of(&self, cells: Cells) -> Cells {
        let across = self.across.links(RIGHT);
        let down = self.down.links(DOWN);
        cells.flooded(|group| {
            let along_rows = (group & across).shifted(RIGHT) | group.shifted(LEFT) & across;
            let along_columns = (group & down).shifted(DOWN) | group.shifted(UP) & down;
            along_rows | along_columns
        })
    }
}

impl Lines {
    #[inline(always)]
    fn of_pairs(pairs: Cells, way: Step) -> Self {
        Self(pairs & pairs.shifted(-way))
    }

    /// The cells that are in one run with the next.
    #[inline(always)]
    fn links(self, way: Step) -> Cells {
        self.0 | self.0.shifted(way)
    }

    #[inline(always)]
    fn cells(self, way: Step) -> Cells {
        self.links(way) | self.0.shifted(way * 2)
    }

    /// The cells at which four, or five, of a kind start.
    #[inline(always)]
    fn of(self, length: i32, way: Step) -> Cells {
        self.0 & self.0.shifted(-way * (length - 3))
    }
}
