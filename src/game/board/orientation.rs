//! Showing a wide board turned on an upright screen. The rules know nothing of it.

use bevy::prelude::*;

use super::entity::Board;
use crate::game::input::unit_vector;
use crate::game::words::{Phrase, say};
use crate::rules::{Cell, Direction, Size};

/// On a board: it may be shown turned, since nothing on it falls by its own weight.
#[derive(Component)]
pub(crate) struct MayTurn;

/// On a board: how it is shown.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Orientation {
    #[default]
    AsWritten,
    /// A quarter turn with the clock, so that its first column is at the top.
    Turned,
}

impl Orientation {
    /// Where a point of the board, or a step on it, is seen. Both have y running up.
    pub(super) fn to_seen(self, point: Vec2) -> Vec2 {
        if self == Self::Turned { -point.perp() } else { point }
    }

    pub(super) fn to_board(self, seen: Vec2) -> Vec2 {
        if self == Self::Turned { seen.perp() } else { seen }
    }

    pub(super) fn rect_to_seen(self, part: Rect) -> Rect {
        Rect::from_corners(self.to_seen(part.min), self.to_seen(part.max))
    }

    pub(super) fn rotation(self) -> Quat {
        Quat::from_rotation_z(self.to_seen(Vec2::X).to_angle())
    }

    /// The way on the board that a player means by a way on the screen.
    pub(super) fn way_on_board(self, seen: Direction) -> Direction {
        let step = self.to_board(unit_vector(seen));
        Direction::ALL.into_iter().find(|&way| unit_vector(way) == step).unwrap_or(seen)
    }

    /// A point just above the middle of the edge that is seen at the top.
    pub(crate) fn above(self, size: Size) -> Vec2 {
        let seen = self.rect_to_seen(Board::cells(size));
        self.to_board(vec2(seen.center().x, seen.max.y + 0.2))
    }

    /// The row and the column in which a player sees a cell of a board of this size.
    pub(crate) fn seen_cell(self, cell: Cell, size: Size) -> Cell {
        if self == Self::Turned { Cell::new(cell.column, size.rows + 1 - cell.row) } else { cell }
    }

    pub(crate) fn place_in_words(self, cell: Cell, size: Size) -> Phrase {
        let Cell { row, column } = self.seen_cell(cell, size);
        say!("place", row = u32::from(row), column = u32::from(column))
    }
}
