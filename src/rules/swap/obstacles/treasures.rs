//! A treasure as a level has it, as a game has it, and as the player sees it.

use serde::{Deserialize, Serialize};

use crate::rules::swap::cells::Cells;
use crate::rules::{Cell, Size};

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
    pub(crate) treasure: Treasure,
    /// None while it has no place.
    pub(crate) cells: Cells,
    pub(crate) is_hidden: bool,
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

    pub(crate) fn move_to(&mut self, at: Option<Cell>) {
        *self = Self { is_hidden: self.is_hidden, ..Self::new(&Treasure { at, ..self.treasure }) };
    }

    pub(crate) fn is_in_sight(&self, ice: Cells) -> bool {
        !self.is_hidden || !(self.cells - ice).is_empty()
    }

    pub(crate) fn in_sight(&self, ice: Cells) -> Option<TreasureInSight> {
        let area = self.treasure.area().filter(|_| self.is_in_sight(ice))?;
        Some(TreasureInSight { area, is_found: !self.cells.meets(ice) })
    }
}
