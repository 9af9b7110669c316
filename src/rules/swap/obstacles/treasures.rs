//! A treasure lies under ice, and is found once none is left on its cells.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::meter::charge;
use crate::rules::swap::board::SwapBoard;
use crate::rules::swap::cells::Cells;
use crate::rules::swap::{Event, Swap};
use crate::rules::{Cell, Listener, Size};

/// A treasure as a level has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Treasure {
    /// Its top left cell. Without one, the seed hides it.
    pub(crate) at: Option<Cell>,
    pub(crate) size: Size,
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    /// The top left cell.
    pub(crate) at: Cell,
    pub(crate) size: Size,
}

/// A treasure whose place the player knows: the level gives it, or one of its cells has no ice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TreasureInSight {
    pub(crate) area: Area,
    pub(crate) is_found: bool,
}

/// A treasure as a game has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BuriedTreasure {
    /// It has no place before the deal, nor in the game as a bot sees it while it is out of sight.
    pub(super) treasure: Treasure,
    /// None while it has no place.
    pub(super) cells: Cells,
    pub(super) is_hidden: bool,
}

impl Treasure {
    pub(crate) fn area(self) -> Option<Area> {
        Some(Area { at: self.at?, size: self.size })
    }
}

impl Area {
    /// The rectangle with these opposite corners.
    pub(crate) fn between(one: Cell, other: Cell) -> Self {
        let at = Cell::new(one.row.min(other.row), one.column.min(other.column));
        let rows = one.row.abs_diff(other.row);
        let columns = one.column.abs_diff(other.column);
        Self { at, size: Size { rows: rows + 1, columns: columns + 1 } }
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let Cell { row, column } = self.at;
        let moved = move |cell: Cell| {
            Cell::new(row.saturating_add(cell.row - 1), column.saturating_add(cell.column - 1))
        };
        self.size.cells().map(moved)
    }
}

impl BuriedTreasure {
    pub(crate) fn new(&treasure: &Treasure) -> Self {
        let cells = treasure.area().into_iter().flat_map(Area::cells).collect();
        Self { treasure, cells, is_hidden: treasure.at.is_none() }
    }

    pub(super) fn move_to(&mut self, at: Option<Cell>) {
        *self = Self { is_hidden: self.is_hidden, ..Self::new(&Treasure { at, ..self.treasure }) };
    }

    fn is_in_sight(&self, ice: Cells) -> bool {
        !self.is_hidden || !(self.cells - ice).is_empty()
    }

    fn in_sight(&self, ice: Cells) -> Option<TreasureInSight> {
        let area = self.treasure.area().filter(|_| self.is_in_sight(ice))?;
        Some(TreasureInSight { area, is_found: !self.cells.meets(ice) })
    }
}

impl SwapBoard {
    /// The ice on the treasures that have a place.
    #[inline]
    pub(super) fn ice_over_treasures(&self) -> Cells {
        self.treasure_cells() & self.obstacles.ice.cells()
    }

    /// Whether the level leaves the place of some treasure to the seed.
    pub(crate) fn hides_treasures(&self) -> bool {
        self.shape.treasures.iter().any(|treasure| treasure.is_hidden)
    }

    pub(crate) fn treasure_cells(&self) -> Cells {
        charge(2 * self.shape.treasures.len() as u64);
        self.shape.treasures.iter().fold(Cells::NONE, |all, buried| all | buried.cells)
    }

    /// A treasure with no place is not found, and counts only if `cells` are all there are.
    #[inline]
    pub(super) fn treasures_left_among(&self, cells: Cells) -> u32 {
        charge(4 * self.shape.treasures.len() as u64);
        let ice = self.obstacles.ice.cells() & cells;
        let is_left = |buried: &&BuriedTreasure| match buried.treasure.at {
            Some(_) => buried.cells.meets(ice),
            None => cells == Cells::ALL,
        };
        self.shape.treasures.iter().filter(is_left).count() as u32
    }

    /// Tells of the treasures that have come into sight or been found since `before`.
    pub(crate) fn tell_treasures(&self, before: &Self, listener: &mut impl Listener<Event>) {
        for treasure in &self.shape.treasures {
            let [was, now] =
                [before, self].map(|board| treasure.in_sight(board.obstacles.ice.cells()));
            let Some(TreasureInSight { area, is_found }) = now.filter(|_| now != was) else {
                continue;
            };
            if was.is_none() {
                listener.hear(Event::TreasureSighted(area));
            }
            if is_found {
                listener.hear(Event::TreasureFound(area));
            }
        }
    }
}

impl Swap {
    /// All that may be shown of the treasures, in the level's order.
    pub(crate) fn treasures_in_sight(&self) -> Vec<TreasureInSight> {
        let ice = self.board.obstacles.ice.cells();
        self.board.shape.treasures.iter().filter_map(|buried| buried.in_sight(ice)).collect()
    }

    pub(crate) fn treasures_out_of_sight(&self) -> usize {
        self.board.shape.treasures.len() - self.treasures_in_sight().len()
    }

    /// Where every treasure lies, in sight or not.
    #[cfg(test)]
    pub(crate) fn all_treasures(&self) -> Vec<Area> {
        self.board.shape.treasures.iter().filter_map(|buried| buried.treasure.area()).collect()
    }

    /// The game without the places of the treasures that are out of sight. Every bot plays on this.
    #[inline]
    pub(in crate::rules::swap) fn as_seen(&self) -> Cow<'_, Self> {
        let mut seen = Cow::Borrowed(self);
        let ice = self.board.obstacles.ice.cells();
        for (index, treasure) in self.board.shape.treasures.iter().enumerate() {
            if treasure.treasure.at.is_some() && !treasure.is_in_sight(ice) {
                Arc::make_mut(&mut seen.to_mut().board.shape).treasures[index].move_to(None);
            }
        }
        seen
    }
}
