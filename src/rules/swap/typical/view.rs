//! The parts of a board that draw the eye, whichever move is looked at.

use super::preview::Preview;
use crate::rules::Cell;
use crate::rules::swap::Swap;
use crate::rules::swap::cells::{Cells, DOWN, LEFT, RIGHT, UP};

pub(super) struct View<'a> {
    pub(super) game: &'a Swap,
    pub(super) goals: Cells,
    /// Where the player has been at work: no goal cell, though level with one or below it.
    pub(super) cleared: Cells,
    /// The same, with those beside them.
    pub(super) near_cleared: Cells,
    /// The goal cells that are the last of a square of four.
    pub(super) last_of_square: Cells,
    /// The cells that more than one move would put in a run.
    pub(super) contested: Cells,
    /// The cells of all legal swaps.
    pub(super) swaps: Cells,
    /// The cells of the last move, with those beside them.
    pub(super) near_last_move: Cells,
    /// The cells that the last move is likely to have changed.
    pub(super) fallen: Cells,
    /// The same, with those beside them.
    pub(super) near_fallen: Cells,
}

impl<'a> View<'a> {
    pub(super) fn of(game: &'a Swap, previews: &[Preview]) -> Self {
        let floor = game.board.shape.floor;
        let goals = game.goal_cells(&game.board);
        let mut rows = (1..=game.board.shape.size.rows).map(|row| Cells::row_of(Cell::new(row, 1)));
        let highest = rows.find(|row| row.meets(goals)).unwrap_or(Cells::ALL);
        let cleared = (highest.and_below() & floor) - goals;
        let corner = |across, down| {
            cleared.shifted(across) & cleared.shifted(down) & cleared.shifted(across + down)
        };
        let corners =
            corner(LEFT, UP) | corner(LEFT, DOWN) | corner(RIGHT, UP) | corner(RIGHT, DOWN);
        let mut in_a_run = Cells::NONE;
        let mut contested = Cells::NONE;
        for preview in previews {
            contested |= in_a_run & preview.runs;
            in_a_run |= preview.runs;
        }
        let last_move = game.last_move.map_or(Cells::NONE, Cells::of_move);
        let fallen = last_move.swept(UP, Cells::ALL);
        Self {
            game,
            goals,
            cleared,
            near_cleared: cleared.grown(),
            last_of_square: corners & goals,
            contested,
            swaps: game.swaps.cells(),
            near_last_move: last_move.grown(),
            fallen,
            near_fallen: fallen.grown(),
        }
    }
}
