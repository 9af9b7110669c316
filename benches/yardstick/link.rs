//! A plain solver for 18 x 8 boards with four each of 36 kinds: depth first in random order, with
//! restarts and a table of lost positions.

use std::collections::HashSet;

use crate::split_mix::SplitMix;

pub const ROWS: usize = 8;
pub const COLUMNS: usize = 18;
pub const KINDS: usize = 36;
/// With a ring of empty cells for the paths that go round the outside.
const HEIGHT: usize = ROWS + 2;
const WIDTH: usize = COLUMNS + 2;
const RESTARTS: u32 = 40;

/// The kind in each cell, or 0.
type Board = [[u8; WIDTH]; HEIGHT];
/// A row and a column.
type Cell = (usize, usize);

/// Named as a level's `shift`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gravity {
    None,
    Down,
}

#[derive(Clone, Copy)]
struct Pair {
    cells: [Cell; 2],
    is_last_of_its_kind: bool,
}

struct Search<'a> {
    gravity: Gravity,
    lost: HashSet<Board>,
    positions_left: u32,
    rng: &'a mut SplitMix,
}

/// Takes the kinds in reading order. `None` where the search gives up.
pub fn can_be_won(kinds: &[u8], gravity: Gravity, rng: &mut SplitMix) -> Option<bool> {
    let mut board = [[0; WIDTH]; HEIGHT];
    for (row, kinds) in board[1..].iter_mut().zip(kinds.chunks(COLUMNS)) {
        row[1..=COLUMNS].copy_from_slice(kinds);
    }
    let mut search = Search { gravity, lost: HashSet::new(), positions_left: 0, rng };
    (0..RESTARTS).find_map(|restart| {
        search.positions_left = 100 << (restart / 4);
        search.wins(board, kinds.len() / 2)
    })
}

impl Search<'_> {
    fn wins(&mut self, board: Board, pairs_left: usize) -> Option<bool> {
        if pairs_left == 0 {
            return Some(true);
        } else if self.lost.contains(&board) {
            return Some(false);
        }
        self.positions_left = self.positions_left.checked_sub(1)?;
        let mut pairs = open_pairs(&board);
        for last in 1..pairs.len() {
            pairs.swap(last, self.rng.below(last as u32 + 1) as usize);
        }
        // Where nothing moves, taking the last pair of a kind can do no harm.
        if self.gravity == Gravity::None
            && let Some(&safe) = pairs.iter().find(|pair| pair.is_last_of_its_kind)
        {
            pairs = vec![safe];
        }
        for pair in pairs {
            if self.wins(without(board, pair, self.gravity), pairs_left - 1)? {
                return Some(true);
            }
        }
        self.lost.insert(board);
        Some(false)
    }
}

/// The upper cell must come first, so that its fall does not move the lower.
fn without(mut board: Board, pair: Pair, gravity: Gravity) -> Board {
    for (row, column) in pair.cells {
        board[row][column] = 0;
        if gravity == Gravity::Down {
            for row in (1..=row).rev() {
                board[row][column] = board[row - 1][column];
            }
        }
    }
    board
}

fn open_pairs(board: &Board) -> Vec<Pair> {
    // The tiles of each row and column as bits, and the cells of each kind in reading order.
    let mut rows = [0; HEIGHT];
    let mut columns = [0; WIDTH];
    let mut cells = [[(0, 0); 4]; KINDS + 1];
    let mut counts = [0; KINDS + 1];
    for (row, kinds) in board.iter().enumerate().skip(1).take(ROWS) {
        for (column, &kind) in kinds.iter().enumerate().skip(1).take(COLUMNS) {
            let kind = usize::from(kind);
            if kind != 0 {
                rows[row] |= 1 << column;
                columns[column] |= 1 << row;
                cells[kind][counts[kind]] = (row, column);
                counts[kind] += 1;
            }
        }
    }
    let mut pairs = Vec::new();
    for (cells, count) in cells.iter().zip(counts) {
        for (index, &to) in cells[..count].iter().enumerate() {
            for &from in &cells[..index] {
                if are_linked(&rows, WIDTH, from, to)
                    || are_linked(&columns, HEIGHT, (from.1, from.0), (to.1, to.0))
                {
                    pairs.push(Pair { cells: [from, to], is_last_of_its_kind: count == 2 });
                }
            }
        }
    }
    pairs
}

/// Whether a path runs along the line of one cell, straight across the lines between, and along the
/// line of the other. Each cell is given as its line and its place in that line.
fn are_linked(lines: &[u32], length: usize, one: Cell, other: Cell) -> bool {
    let first = one.0.min(other.0);
    let last = one.0.max(other.0);
    let reach = |(line, place): Cell| reach(lines[line], place, length);
    let between = || lines[first + 1..last].iter().fold(0, |tiles, line| tiles | line);
    first != last && reach(one) & reach(other) & !between() != 0
}

/// The bit at `place`, and those of the empty cells on both sides of it.
fn reach(tiles: u32, place: usize, length: usize) -> u32 {
    let after = (tiles | (1 << length)) >> (place + 1) << (place + 1);
    let before = tiles & ((1 << place) - 1);
    let up_to_next_tile = (after & after.wrapping_neg()) - 1;
    up_to_next_tile & !u32::MAX.checked_shr(before.leading_zeros()).unwrap_or(0)
}
