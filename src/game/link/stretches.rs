//! The paths from one tile with the fewest turns, however many those are.

use std::collections::VecDeque;
use std::iter::successors;

use bevy::platform::collections::HashMap;

use crate::rules::link::Token;
use crate::rules::{Cell, Direction, Grid};

/// For each cell that a path comes to, the corner from which its last straight stretch starts.
pub(super) struct Stretches(HashMap<Cell, Cell>);

impl Stretches {
    /// A path runs over empty cells, and ends on the first that is not.
    pub(super) fn from(tokens: &Grid<Token>, has_ring: bool, start: Cell) -> Self {
        let size = tokens.size();
        let is_on_ring =
            |cell: Cell| has_ring && cell.row <= size.rows + 1 && cell.column <= size.columns + 1;
        let is_free =
            |cell| tokens.get(cell).map_or(is_on_ring(cell), |&token| token == Token::Empty);
        let mut came_from = HashMap::new();
        let mut queue = VecDeque::from([start]);
        while let Some(corner) = queue.pop_front() {
            for way in Direction::ALL {
                let stretch =
                    successors(corner.step(way), |&cell| cell.step(way).filter(|_| is_free(cell)));
                for cell in stretch.filter(|&cell| cell != start) {
                    came_from.entry(cell).or_insert_with(|| {
                        queue.extend(is_free(cell).then_some(cell));
                        corner
                    });
                }
            }
        }
        Self(came_from)
    }

    /// The ends and the corners of the path to `end`, from there back.
    pub(super) fn corners_to(&self, end: Cell) -> Option<Vec<Cell>> {
        self.0
            .contains_key(&end)
            .then(|| successors(Some(end), |cell| self.0.get(cell).copied()).collect())
    }
}
