//! Portals: what falls out of one cell comes in at another.

use serde::{Deserialize, Serialize};

use super::cells::{Cells, DOWN, LEFT, RIGHT, UP};
use crate::rules::Cell;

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
