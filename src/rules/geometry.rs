//! Cells, moves between them, and rectangles of them.

use std::fmt;
use std::ops::{Index, IndexMut};

/// A place on a board, counted from 1 at the top left.
///
/// Row or column 0 is the empty ring round a Link Two board. It prints as `row,column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Counted from the top.
    pub row: u8,
    /// Counted from the left.
    pub column: u8,
}

impl Cell {
    /// The cell at `row` and `column`.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The next cell that way, which may lie off the board.
    pub(crate) fn step(self, direction: Direction) -> Option<Self> {
        let Self { row, column } = self;
        Some(match direction {
            Direction::Up => Self::new(row.checked_sub(1)?, column),
            Direction::Down => Self::new(row.checked_add(1)?, column),
            Direction::Left => Self::new(row, column.checked_sub(1)?),
            Direction::Right => Self::new(row, column.checked_add(1)?),
        })
    }

    /// How many steps along rows and columns lead to `other`.
    pub(crate) fn distance(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.column.abs_diff(other.column))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.column)
    }
}

/// Two cells: a pair to link, or neighbours to swap. It prints as `1,1-1,3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The cell picked first.
    pub from: Cell,
    /// The cell picked second.
    pub to: Cell,
}

impl Move {
    /// The move from one cell to another.
    pub const fn new(from: Cell, to: Cell) -> Self {
        Self { from, to }
    }

    /// Reads a move as it prints.
    pub(crate) fn parse(word: &str) -> Option<Self> {
        let cell = |text: &str| {
            let (row, column) = text.split_once(',')?;
            Some(Cell::new(row.trim().parse().ok()?, column.trim().parse().ok()?))
        };
        let (from, to) = word.split_once('-')?;
        Some(Self::new(cell(from)?, cell(to)?))
    }

    /// The same move with its cells in reading order. A move does the same from either end.
    pub(crate) fn ordered(self) -> Self {
        Self::new(self.from.min(self.to), self.from.max(self.to))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

/// A way along a row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
}

/// The extent of a board, without any ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
