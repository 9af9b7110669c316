//! The rules once more, cell by cell on a plain grid, with no thought for speed.

mod clear;
mod fall;

use std::collections::BTreeSet;

use super::*;
use crate::rules::Direction::{self, Down, Right};
pub(super) use clear::clear;
pub(super) use fall::Gravity;

type TokenGrid = Grid<Token>;
type Set = BTreeSet<Cell>;

/// The board of `game`, with no note of which cells started empty.
pub(super) fn board(game: &Swap) -> TokenGrid {
    let board = game.board();
    Grid::from_fn(board.size(), |cell| match board[cell] {
        token if token.content == Content::StartsEmpty => {
            Token { content: Content::Empty, ..token }
        }
        token => token,
    })
}

pub(super) fn piece(board: &TokenGrid, cell: Cell) -> Option<Piece> {
    let Content::Piece(piece) = board.get(cell)?.content else { return None };
    Some(piece)
}

fn kind(board: &TokenGrid, cell: Cell) -> Option<Kind> {
    let Piece::Gem(kind, _) = piece(board, cell)? else { return None };
    Some(kind)
}

fn is_loose(board: &TokenGrid, cell: Cell) -> bool {
    piece(board, cell).is_some() && !board[cell].locked
}

fn is_fixed(token: Token) -> bool {
    use Content::{Boulder, Crate, Moss, Wall};
    token.locked || matches!(token.content, Wall | Crate { .. } | Boulder { .. } | Moss)
}

fn is_special(piece: Piece) -> bool {
    !matches!(piece, Piece::Pearl | Piece::Barrel { .. } | Piece::Gem(_, Power::Plain))
}

fn ray(board: &TokenGrid, from: Cell, way: Direction) -> impl Iterator<Item = Cell> {
    let cells = std::iter::successors(from.step(way), move |cell| cell.step(way));
    cells.take_while(|&cell| board.size().contains(cell))
}

fn by_columns(cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let mut cells = Vec::from_iter(cells);
    cells.sort_by_key(|cell| (cell.column, cell.row));
    cells
}

pub(super) fn exchange(board: &mut TokenGrid, Move { from, to }: Move) {
    let moved = board[from].content;
    board[from].content = board[to].content;
    board[to].content = moved;
}

/// Every run, at its full length.
pub(super) fn runs(board: &TokenGrid) -> Vec<Vec<Cell>> {
    let mut runs: Vec<Vec<Cell>> = Vec::new();
    for cell in board.size().cells().filter(|&cell| kind(board, cell).is_some()) {
        for way in [Right, Down] {
            let rest =
                ray(board, cell, way).take_while(|&next| kind(board, next) == kind(board, cell));
            let run: Vec<_> = [cell].into_iter().chain(rest).collect();
            if run.len() >= 3 && !runs.iter().any(|longer| longer.ends_with(&run)) {
                runs.push(run);
            }
        }
    }
    runs
}

pub(super) fn legal_moves(board: &TokenGrid) -> Vec<Move> {
    let neighbours =
        |cell| [Right, Down].map(|way| Move::new(cell, Cell::step(cell, way).unwrap()));
    let is_legal = |&swap: &Move| {
        let mut swapped = board.clone();
        exchange(&mut swapped, swap);
        pairing(&swapped, swap).is_some() || !runs(&swapped).is_empty()
    };
    let swaps = board.size().cells().flat_map(neighbours);
    swaps
        .filter(|swap| is_loose(board, swap.from) && is_loose(board, swap.to))
        .filter(is_legal)
        .collect()
}

fn pairing(board: &TokenGrid, Move { from, to }: Move) -> Option<(Cell, Blast)> {
    let first = piece(board, from)?;
    let second = piece(board, to)?;
    let bombs =
        [first, second].into_iter().filter(|piece| matches!(piece, Piece::Gem(_, Power::Bomb)));
    match (first, second) {
        (Piece::Prism, Piece::Prism) => Some((to, Blast::Everything)),
        (Piece::Prism, Piece::Gem(kind, _)) => Some((from, Blast::Kind(kind))),
        (Piece::Gem(kind, _), Piece::Prism) => Some((to, Blast::Kind(kind))),
        (Piece::Gem(..), Piece::Gem(..)) => (is_special(first) && is_special(second))
            .then(|| (to, [Blast::Cross, Blast::WideCross, Blast::Around(4)][bombs.count()])),
        (Piece::Pearl | Piece::Barrel { .. }, _) | (_, Piece::Pearl | Piece::Barrel { .. }) => None,
    }
}

pub(super) fn spread_moss(board: &mut TokenGrid, rng: &mut Rng) {
    let is_prey = |&cell: &Cell| {
        let is_moss = |other: Cell, token: &Token| {
            other.distance(cell) == 1 && token.content == Content::Moss
        };
        matches!(piece(board, cell), Some(Piece::Gem(_, Power::Plain)))
            && !board[cell].locked
            && board.iter().any(|(other, token)| is_moss(other, token))
    };
    let prey = by_columns(board.size().cells().filter(is_prey));
    if !prey.is_empty() {
        board[prey[rng.below(prey.len())]].content = Content::Moss;
    }
}

/// How many of `obstacle` are left, of which treasures lie on `treasures`.
pub(super) fn count(board: &TokenGrid, obstacle: Obstacle, treasures: &[Area]) -> u32 {
    let cells =
        |is_one: fn(&Token) -> bool| board.iter().filter(|(_, token)| is_one(token)).count() as u32;
    let is_iced = |area: &&Area| area.cells().any(|cell| board[cell].ice > 0);
    match obstacle {
        Obstacle::Ice => cells(|token| token.ice > 0),
        Obstacle::Crate => cells(|token| matches!(token.content, Content::Crate { .. })),
        Obstacle::Lock => cells(|token| token.locked),
        Obstacle::Moss => cells(|token| token.content == Content::Moss),
        Obstacle::Barrel => {
            cells(|token| matches!(token.content, Content::Piece(Piece::Barrel { .. })))
        }
        Obstacle::Boulder => cells(|token| matches!(token.content, Content::Boulder { .. })) / 4,
        Obstacle::Honey => cells(|token| !token.honey),
        Obstacle::Treasure => treasures.iter().filter(is_iced).count() as u32,
    }
}
