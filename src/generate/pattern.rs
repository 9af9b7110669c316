//! The figures in which obstacles are laid on a board.

use super::spot::Spot;
use crate::rules::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pattern {
    // These run from edge to edge, and take the shape of the board's outline.
    Everywhere,
    Floor,
    Ground,
    Band,
    Stripe,
    Wings,
    Mound,
    Corners,
    Checks,
    Lid,
    // These are figures, and look right only when whole.
    Core,
    Diamond,
    Frame,
    Plus,
    Saltire,
    Chevron,
    Shelf,
    Rails,
    Posts,
    Brackets,
    Lattice,
    Studs,
    Pair,
    Middle,
}

impl Pattern {
    /// Its cells on a board, unless the outline would spoil it.
    pub(super) fn on(self, size: Size, is_floor: impl Fn(Cell) -> bool) -> Option<Vec<Cell>> {
        let whole = size.cells().filter(|&cell| self.holds(Spot::of(cell, size)));
        let cells: Vec<_> = whole.clone().filter(|&cell| is_floor(cell)).collect();
        let least = if self.may_be_cut() { (whole.count() * 2).div_ceil(3) } else { whole.count() };
        (cells.len() >= least.max(1)).then_some(cells)
    }

    fn may_be_cut(self) -> bool {
        use Pattern::*;
        [Everywhere, Floor, Ground, Band, Stripe, Wings, Mound, Corners, Checks, Lid]
            .contains(&self)
    }

    fn holds(self, spot: Spot) -> bool {
        let Spot { size: Size { rows, columns }, side, top, bottom, end, spine, waist } = spot;
        // The edges of a rectangle in the middle, of about half the board's width and height.
        let core_side = (columns + 1) / 4;
        let core_end = (rows + 1) / 4;
        let is_in_core = side >= core_side && end >= core_end;
        let is_inside = side > 0 && end > 0;
        match self {
            Self::Everywhere => true,
            Self::Floor => bottom < rows / 2,
            Self::Ground => bottom < rows / 4,
            Self::Band => waist <= rows % 2,
            Self::Stripe => spine <= columns / 7,
            Self::Wings => side < core_side && top >= core_end,
            Self::Mound => spine + bottom < rows.min(columns) / 2,
            Self::Corners => side + bottom < rows.min(columns).div_ceil(3),
            // Two middle columns would break the checks.
            Self::Checks => columns % 2 == 1 && (spine + bottom) % 2 == 0 && bottom < rows / 2,
            Self::Lid => bottom == (rows - 1) / 2,
            Self::Core => is_in_core,
            Self::Diamond => spine + waist + 1 < rows.min(columns).div_ceil(2),
            Self::Frame => is_in_core && (side == core_side || end == core_end),
            Self::Plus => (spine == 0 || waist == 0) && is_inside,
            Self::Saltire => spine == waist && is_inside,
            Self::Chevron => bottom == spine + 1 && side > 0 && top >= core_end,
            Self::Shelf => top == bottom && side >= core_side,
            Self::Rails => end == core_end && side >= core_side,
            Self::Posts => side == core_side && end >= core_end,
            Self::Brackets => is_in_core && side + end <= core_side + core_end + 1,
            Self::Lattice => spine % 3 == 1 && waist % 3 == 1 && is_inside,
            Self::Studs => side == core_side && end == core_end,
            Self::Pair => side == core_side && top == rows / 2,
            Self::Middle => spine == 0 && waist == 0,
        }
    }
}
