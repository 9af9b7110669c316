//! A run or blast that touches honey spreads it to every cell that it clears.

use crate::rules::swap::board::SwapBoard;
use crate::rules::swap::cells::Cells;
use crate::rules::swap::{Event, Runs};
use crate::rules::{Cell, Listener, Move};

/// The runs and blasts of one clearing step that carry honey.
pub(crate) struct HoneyTrail {
    /// The honey that lay on the board before the step.
    honey: Cells,
    /// All that they reach.
    reach: Cells,
    /// What they reached before the present wave of blasts. A special there carries honey on.
    carriers: Cells,
}

impl HoneyTrail {
    /// Runs that cross count as one.
    #[inline(always)]
    pub(crate) fn of_runs(board: &SwapBoard, runs: &Runs) -> Self {
        let honey = board.obstacles.honey;
        let mut reach = honey & runs.cells();
        if !reach.is_empty() && reach != runs.cells() {
            reach = runs.groups_of(reach);
        }
        Self { honey, reach, carriers: reach }
    }

    #[inline]
    pub(crate) fn start_wave(&mut self) {
        self.carriers = self.reach;
    }

    #[inline]
    pub(crate) fn add_blast(&mut self, from: Cell, reach: Cells) {
        if reach.meets(self.honey) || self.carriers.contains(from) {
            self.reach |= reach;
        }
    }

    /// Covers what it reached of `cleared`, and gives the cells that are newly covered.
    #[inline(always)]
    pub(crate) fn spread<L: Listener<Event>>(
        &self,
        board: &mut SwapBoard,
        cleared: Cells,
        listener: &mut L,
    ) -> Cells {
        let covered = self.reach & (cleared - self.honey);
        board.obstacles.honey |= covered;
        if L::HEARS {
            for to in covered {
                let source =
                    (self.honey & self.reach).into_iter().min_by_key(|cell| cell.distance(to));
                listener.hear(Event::HoneySpread(Move::new(source.unwrap_or(to), to)));
            }
        }
        covered
    }
}
