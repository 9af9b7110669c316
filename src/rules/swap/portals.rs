//! Portals: what falls out of one cell comes in at another.

use serde::{Deserialize, Serialize};

use super::Event;
use super::board::SwapBoard;
use super::cells::{Cells, DOWN, LEFT, RIGHT, UP};
use crate::rules::{Cell, Listener, Move};

/// It leads from the bottom of one cell to the top of another, and nothing else crosses those sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Portal {
    pub(crate) from: Cell,
    pub(crate) to: Cell,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Portals {
    /// Sorted, so that the order in which a level lists them changes nothing.
    pub(super) list: Vec<Portal>,
    pub(super) entrances: Cells,
    /// The cells into which nothing falls from above.
    pub(super) cut_off: Cells,
    /// The cells from which nothing falls to the cell below.
    pub(super) ledges: Cells,
    pub(super) loops: Slides,
}

/// Diagonal slides, each by the cell at which it ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Slides {
    pub(super) from_left: Cells,
    pub(super) from_right: Cells,
}

impl Slides {
    /// All that start on one of `cells`.
    #[inline(always)]
    pub(super) fn from(cells: Cells) -> Self {
        Self { from_left: cells.shifted(DOWN + RIGHT), from_right: cells.shifted(DOWN + LEFT) }
    }
}

impl Portals {
    pub(super) fn new(list: &[Portal]) -> Self {
        let entrances: Cells = list.iter().map(|portal| portal.from).collect();
        let arrivals: Cells = list.iter().map(|portal| portal.to).collect();
        let mut list = list.to_vec();
        list.sort();
        let cut_off = arrivals | entrances.shifted(DOWN);
        let ledges = entrances | arrivals.shifted(UP);
        Self { list, entrances, cut_off, ledges, loops: Slides::default() }
    }

    /// Where the portals that start on `cells` lead.
    #[inline]
    pub(super) fn beyond(&self, cells: Cells) -> Cells {
        self.list
            .iter()
            .filter(|portal| cells.contains(portal.from))
            .map(|portal| portal.to)
            .collect()
    }

    /// Where pieces on `cells` can get by falling straight, past all but `walls`.
    pub(super) fn below(&self, cells: Cells, walls: Cells) -> Cells {
        cells.swept(DOWN, Cells::ALL - walls - self.cut_off)
    }
}

impl SwapBoard {
    /// Sends one piece through each portal that has room at its far end, and says if any went.
    #[inline]
    pub(super) fn pass_portals(&mut self, listener: &mut impl Listener<Event>) -> bool {
        let mut any_went = false;
        for &Portal { from, to } in &self.shape.portals.list {
            let is_leaving = self.shape.exits.contains(from) && self.pieces.pearls().contains(from);
            if self.empty().contains(to) && self.loose().contains(from) && !is_leaving {
                self.pieces.exchange(Move::new(from, to));
                listener.hear(Event::Teleported(Move::new(from, to)));
                any_went = true;
            }
        }
        any_went
    }

    /// The slides after which a piece would fall into a portal that can bring it back to where it
    /// slid from. No piece makes one, or it might go round for ever.
    pub(super) fn slides_that_loop(&self) -> Slides {
        let portals = &self.shape.portals;
        let mut loops = Slides::default();
        for &Portal { from, to } in &portals.list {
            let before =
                Cells::only(from).swept(UP, Cells::ALL - self.shape.walls - portals.ledges);
            let after = Slides::from(self.downhill_of(Cells::only(to)));
            loops.from_left |= before & after.from_left;
            loops.from_right |= before & after.from_right;
        }
        loops
    }
}
