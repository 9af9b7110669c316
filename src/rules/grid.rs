//! A rectangle of cells, and a value for each.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::Cell;

/// The extent of a board, without any ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Size {
    pub(crate) rows: u8,
    pub(crate) columns: u8,
}

impl Size {
    pub(crate) fn contains(self, cell: Cell) -> bool {
        (1..=self.rows).contains(&cell.row) && (1..=self.columns).contains(&cell.column)
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (1..=self.rows)
            .flat_map(move |row| (1..=self.columns).map(move |column| Cell::new(row, column)))
    }
}

/// One value for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub(crate) fn from_fn(size: Size, value_at: impl FnMut(Cell) -> T) -> Self {
        Self { size, values: size.cells().map(value_at).collect() }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }

    /// Every cell with its value, in reading order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Cell, &T)> + Clone {
        self.size.cells().zip(&self.values)
    }

    fn offset(&self, cell: Cell) -> usize {
        debug_assert!(self.size.contains(cell), "{cell} is off the board");
        usize::from(cell.row - 1) * usize::from(self.size.columns) + usize::from(cell.column - 1)
    }
}

impl<T: fmt::Display> Grid<T> {
    /// The rows as a level file has them: tokens parted by one space.
    pub(crate) fn notation(&self) -> Vec<String> {
        let words = |row: &[T]| row.iter().map(T::to_string).collect::<Vec<_>>().join(" ");
        self.values.chunks(self.size.columns.into()).map(words).collect()
    }
}

#[cfg(test)]
impl<T: std::str::FromStr<Err: fmt::Debug>> Grid<T> {
    /// A board drawn in the level notation.
    pub(crate) fn drawn(rows: &[&str]) -> Self {
        let columns = rows[0].split_whitespace().count();
        let words = rows.iter().flat_map(|row| row.split_whitespace());
        let values: Vec<T> = words.map(|word| word.parse().unwrap()).collect();
        assert_eq!(values.len(), rows.len() * columns, "the drawing is ragged");
        Self { size: Size { rows: rows.len() as u8, columns: columns as u8 }, values }
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
