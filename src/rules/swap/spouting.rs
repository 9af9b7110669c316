//! Counts the pieces that enter each column, and puts in a spout's own when it is due.

use serde::{Deserialize, Serialize};

use super::board::SwapBoard;
use super::cells::{Cells, UP};
use super::{MAX_SPOUTS, Piece, Spout, Spouted};
use crate::rules::Cell;

/// For each spout, how many pieces have entered its column since it was last due.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct SpoutCounts([u16; MAX_SPOUTS]);

impl SpoutCounts {
    /// Counts a piece that enters `column`. Of the spouts that are then due, the first one drops.
    fn count(&mut self, spouts: &[Spout], column: u8) -> Option<Spouted> {
        let mut due = None;
        for (spout, count) in
            spouts.iter().zip(&mut self.0).filter(|(spout, _)| spout.column == column)
        {
            *count += 1;
            if *count >= spout.every {
                *count = 0;
                due = due.or(Some(spout.piece));
            }
        }
        due
    }

    /// Counts all that have `entered` at once, unless a spout is due for one of them.
    #[inline]
    fn count_all(&mut self, spouts: &[Spout], entered: Cells) -> bool {
        let mut counted = *self;
        for (spout, count) in spouts.iter().zip(&mut counted.0) {
            *count += entered.len_in_column(spout.column) as u16;
            if *count >= spout.every {
                return false;
            }
        }
        *self = counted;
        true
    }

    /// How many more pieces enter until each spout drops its own, that one included.
    pub(super) fn waits(&self, spouts: &[Spout]) -> Vec<u16> {
        spouts.iter().zip(self.0).map(|(spout, count)| spout.every - count).collect()
    }
}

impl SwapBoard {
    /// Replaces those of the gems that have just `entered` that a spout is due for, and gives their
    /// cells. A pearl stops on the first exit that it meets, and the gems behind it do not enter.
    pub(super) fn spout(&mut self, entered: Cells, counts: &mut SpoutCounts) -> Cells {
        let spouts = &self.shape.spouts;
        let mut spouted = Cells::NONE;
        if counts.count_all(spouts, entered) {
            return spouted;
        }
        for top in self.shape.under_spouts & Cells::row_of(Cell::new(1, 1)) {
            let column = entered & Cells::column_of(top);
            let mut rest = column;
            while let Some(mut cell) = rest.last() {
                let exit = (rest & self.shape.exits).first();
                rest.set(cell, false);
                let due = counts.count(spouts, top.column).zip(self.pieces.at(cell));
                let Some(piece) = due.map(|(due, gem)| due.instead_of(gem)) else { continue };
                if piece == Piece::Pearl
                    && let Some(exit) = exit
                {
                    self.pieces.remove(Cells::only(cell).swept(UP, Cells::ALL) & column);
                    cell = exit;
                    rest = Cells::NONE;
                }
                self.pieces.put(cell, piece);
                spouted.set(cell, true);
            }
        }
        spouted
    }

    pub(super) fn spouts_pearls(&self) -> bool {
        self.has_spout(|piece| piece == Spouted::Typed(Piece::Pearl))
    }

    /// Whether a spout ever drops a piece of which `is_wanted` holds.
    pub(super) fn has_spout(&self, is_wanted: impl Fn(Spouted) -> bool) -> bool {
        self.shape.spouts.iter().any(|spout| is_wanted(spout.piece) && self.is_fed(spout))
    }

    /// Whether a board that refills lets new pieces into the column of `spout`.
    pub(super) fn is_fed(&self, spout: &Spout) -> bool {
        self.shape.under_open_sky().meets(Cells::column_of(Cell::new(1, spout.column)))
    }
}
