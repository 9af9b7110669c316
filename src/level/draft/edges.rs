//! Adding and taking away rows and columns, with whatever names a cell moving along.

use super::Draft;
use super::rows::{self, End};
use crate::level::Listed;
use crate::rules::swap::{Area, Portal, Spout, Treasure};
use crate::rules::{Cell, Direction, Move, Size};

/// Where the cells of a board go when one of its edges moves.
#[derive(Clone, Copy)]
pub(super) struct Reframing {
    down: i16,
    right: i16,
    size: Size,
}

impl Reframing {
    /// None for a cell that is then off the board.
    pub(super) fn cell(self, Cell { row, column }: Cell) -> Option<Cell> {
        let moved = |place: u8, by: i16| u8::try_from(i16::from(place) + by).ok();
        let cell = Cell::new(moved(row, self.down)?, moved(column, self.right)?);
        self.size.contains(cell).then_some(cell)
    }

    fn spout(self, spout: Spout) -> Option<Spout> {
        let Cell { column, .. } = Self { down: 0, ..self }.cell(Cell::new(1, spout.column))?;
        Some(Spout { column, ..spout })
    }

    /// A treasure that the edge cuts keeps what is left of it.
    fn treasure(self, treasure: Treasure) -> Option<Treasure> {
        let Some(area) = treasure.area() else { return Some(treasure) };
        let left = Vec::from_iter(area.cells().filter_map(|cell| self.cell(cell)));
        let Area { at, size } = Area::between(*left.first()?, *left.last()?);
        Some(Treasure { at: Some(at), size })
    }
}

impl Draft {
    /// Moves the right and bottom edges, as [`Self::move_edge`] does.
    pub(crate) fn resize(&mut self, new: Size) {
        let old = self.size();
        self.move_edge(Direction::Right, i16::from(new.columns) - i16::from(old.columns));
        self.move_edge(Direction::Down, i16::from(new.rows) - i16::from(old.rows));
    }

    /// Adds so many rows or columns of `?` on one side, or below zero takes them away, within the
    /// mode's limits. What names a cell moves with it, or goes with it.
    pub(crate) fn move_edge(&mut self, side: Direction, outwards: i16) {
        let is_row = matches!(side, Direction::Up | Direction::Down);
        let mut size = self.size();
        let length = if is_row { &mut size.rows } else { &mut size.columns };
        let old = i16::from(*length);
        let most = self.document.syntax.board.max_side;
        *length = (old + outwards).clamp(1, most.into()) as u8;
        let by = i16::from(*length) - old;
        let end =
            if matches!(side, Direction::Up | Direction::Left) { End::First } else { End::Last };
        let down = if side == Direction::Up { by } else { 0 };
        let right = if side == Direction::Left { by } else { 0 };
        let edit = match (by, is_row) {
            (0, _) => return,
            (1.., true) => rows::add_rows,
            (1.., false) => rows::add_columns,
            (_, true) => rows::remove_rows,
            (_, false) => rows::remove_columns,
        };
        let reframing = Reframing { down, right, size };
        self.break_boulders_on(|cell| reframing.cell(cell).is_none());
        let count = by.unsigned_abs().into();
        self.change_board(right.into(), |edits, board| edit(edits, board, end, count));
        self.move_what_names_cells(reframing);
    }

    fn move_what_names_cells(&mut self, reframing: Reframing) {
        let both = |from, to| reframing.cell(from).zip(reframing.cell(to));
        if let Some(Move { from, to }) = self.first_move() {
            self.set_first_move(both(from, to).map(|(from, to)| Move { from, to }));
        }
        self.move_items(|exit| reframing.cell(exit));
        self.move_items(|Portal { from, to }| both(from, to).map(|(from, to)| Portal { from, to }));
        self.move_items(|spout| reframing.spout(spout));
        self.move_items(|treasure| reframing.treasure(treasure));
    }

    fn move_items<T: Listed>(&mut self, moved: impl Fn(T) -> Option<T>) {
        // One at a time, so that those that stay keep their places beside their comments.
        let gone = self.list().into_iter().enumerate().filter(|&(_, item)| moved(item).is_none());
        for (index, _) in gone.rev() {
            self.remove_item::<T>(index);
        }
        let items = self.list::<T>();
        let wanted = Vec::from_iter(items.iter().copied().filter_map(moved));
        if wanted != items {
            self.set_list(&wanted);
        }
    }
}
