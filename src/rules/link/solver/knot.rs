//! Proof that a still board is lost: tiles none of which can be the first of them to go.

use super::partners;
use crate::rules::Kind;
use crate::rules::link::board::{Board, Pair, Tile};
use crate::rules::link::lines::CellSet;
use crate::rules::link::path::Sight;

/// Some tiles of a board, seen as if all the others had gone.
#[derive(Clone)]
pub(super) struct Knot {
    tiles: Vec<Tile>,
    obstacles: CellSet,
}

impl Knot {
    /// Every tile of `board`.
    pub(super) fn all(board: &Board) -> Self {
        let tiles = board.groups().iter().flatten().copied().collect();
        Self { tiles, obstacles: board.obstacles().clone() }
    }

    pub(super) fn exists(board: &Board) -> bool {
        let mut knot = Self::all(board);
        knot.loosen(board, |_| true);
        !knot.is_empty()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.tiles.is_empty()
    }

    pub(super) fn kinds(&self, board: &Board) -> impl Iterator<Item = Kind> {
        self.tiles.iter().map(|&tile| board.kind(tile))
    }

    pub(super) fn drop_kind(&mut self, board: &Board, kind: Kind) {
        for tile in self.tiles.extract_if(.., |&mut tile| board.kind(tile) == kind) {
            self.obstacles.toggle(board.cell(tile));
        }
    }

    /// Lets each tile go as soon as it links to the cell of an `allowed` partner, gone or not.
    /// That is kinder than the rules, so what stays can never go. Returns the number of looks.
    pub(super) fn loosen(&mut self, board: &Board, allowed: impl Fn(Pair) -> bool) -> usize {
        let Self { tiles, obstacles } = self;
        let mut looks = 0;
        loop {
            let before = tiles.len();
            tiles.retain(|&tile| {
                let sight = Sight::new(obstacles, board.cell(tile));
                let goes = partners(board, tile).any(|other| {
                    looks += 2;
                    sight.joins(Sight::new(obstacles, board.cell(other)), obstacles)
                        && allowed([tile, other])
                });
                if goes {
                    obstacles.toggle(board.cell(tile));
                }
                !goes
            });
            if tiles.len() == before {
                return looks;
            }
        }
    }
}
