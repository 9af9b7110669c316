//! Whether a board can be cleared, and by which moves.

mod blame;
pub(super) mod changes;
mod knot;
mod regions;
mod search;
mod sliding;
mod still;

pub(super) use regions::Regions;
pub(super) use search::{Puzzle, Search};

use super::board::{BLANK, Board, Tile};
use super::path::Sight;
use super::playout::{Playout, Work};
use crate::rules::{Budget, Cell, Seed, Verdict};
use knot::Knot;

impl From<Budget> for Work {
    fn from(budget: Budget) -> Self {
        match budget {
            Budget::Quick => Self(20_000_000),
            Budget::Thorough => Self(400_000_000),
        }
    }
}

pub(super) fn solve(board: Board, allowed: Work) -> Verdict {
    let playout = Playout::new(board, Seed::default(), allowed);
    if playout.board.is_still() { still::solve(playout) } else { sliding::solve(playout) }
}

/// Whether it is plain, with no search, that no pictures on the blank tiles let the board be won.
pub(super) fn is_hopeless(board: &Board) -> bool {
    !Regions::of(board).can_pair_off(board) || (board.is_still() && Knot::exists(board))
}

/// The cells of tiles that walls keep from every tile that they might pair with.
pub(super) fn sealed_in(board: &Board) -> Vec<Cell> {
    let regions = Regions::of(board);
    let sight = |tile| Sight::new(board.walls(), board.cell(tile));
    let may_meet = |one, other| match board.is_still() {
        true => sight(one).joins(sight(other), board.walls()),
        false => regions.share(board.cell(one), board.cell(other)),
    };
    let is_sealed = |&tile: &Tile| !partners(board, tile).any(|other| may_meet(tile, other));
    board.tiles().filter(is_sealed).map(|tile| board.cell(tile)).collect()
}

/// The tiles that are of the same kind as `tile`, or could be once blanks have pictures.
fn partners(board: &Board, tile: Tile) -> impl Iterator<Item = Tile> {
    let kinds = match board.kind(tile) {
        BLANK => 0..BLANK.index(),
        kind => kind.index()..kind.index() + 1,
    };
    let typed = board.groups()[kinds].iter().flatten();
    typed.chain(board.group(BLANK)).copied().filter(move |&other| other != tile)
}
