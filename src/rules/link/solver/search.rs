//! Depth-first search with fresh starts and a memory of lost positions.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use crate::rules::Verdict;
use crate::rules::link::board::{Board, Pair};
use crate::rules::link::playout::Playout;

/// With these limits the two large tables stay under 200 MiB together, even while one grows.
const MOST_LOST_POSITIONS: usize = 3_600_000;
const MOST_WAITING_PAIRS: usize = 1_000_000;

/// What the search needs to know of a way of playing a board out.
pub(in crate::rules::link) trait Puzzle {
    fn playout(&mut self) -> &mut Playout;

    /// Adds the pairs that may be taken to `pairs`, the most promising last. Unless `all` are
    /// asked for, it may stop at a few, and then returns false.
    fn offer(&mut self, all: bool, pairs: &mut Vec<Pair>) -> bool;

    fn take(&mut self, pair: Pair) {
        self.playout().take(pair);
    }

    fn undo(&mut self) {
        self.playout().undo();
    }

    /// Whatever beside the board decides how the game can go on.
    fn hidden_state(&self) -> u128 {
        0
    }

    /// Told where an attempt gave up, before the next starts afresh.
    fn give_up(&mut self) {}
}

/// Leaves the puzzle at its end if it is solved.
pub(in crate::rules::link) fn search(puzzle: &mut impl Puzzle) -> Verdict {
    let mut search = Search::default();
    let mut attempts: usize = 0;
    loop {
        attempts += 1;
        // Mostly short attempts, with one twice as long half as often, and so on.
        if let Some(verdict) = search.attempt(puzzle, 32 << attempts.trailing_zeros()) {
            return verdict;
        }
        puzzle.give_up();
        while puzzle.playout().depth() > 0 {
            puzzle.undo();
        }
        search.forks.clear();
        search.waiting.clear();
    }
}

#[derive(Default)]
struct Search {
    lost: HashSet<u128, BuildHasherDefault<Prehashed>>,
    /// One for each position on the way to the present one.
    forks: Vec<Fork>,
    /// The pairs that the forks have yet to try.
    waiting: Vec<Pair>,
}

struct Fork {
    fingerprint: u128,
    /// Where its pairs start among those waiting.
    first: usize,
    has_all_pairs: bool,
}

impl Search {
    /// Searches until it has an answer, or has found `patience` more positions lost.
    fn attempt(&mut self, puzzle: &mut impl Puzzle, patience: usize) -> Option<Verdict> {
        let enough = self.lost.len() + patience;
        loop {
            let hidden_state = puzzle.hidden_state();
            let playout = puzzle.playout();
            if playout.is_won() {
                return Some(Verdict::Solved(playout.moves()));
            }
            let is_full =
                self.lost.len() > MOST_LOST_POSITIONS || self.waiting.len() > MOST_WAITING_PAIRS;
            if is_full || playout.is_spent() {
                return Some(Verdict::Unknown);
            }
            if self.lost.len() >= enough {
                return None;
            }
            let fingerprint = fingerprint(&playout.board) ^ hidden_state;
            playout.spend(playout.board.tiles_left() / 4 + 16);
            if self.lost.contains(&fingerprint) {
                puzzle.undo();
            } else {
                let first = self.waiting.len();
                let has_all_pairs = puzzle.offer(false, &mut self.waiting);
                self.forks.push(Fork { fingerprint, first, has_all_pairs });
            }
            match self.next_pair(puzzle) {
                Some(pair) => puzzle.take(pair),
                None => return Some(Verdict::Unsolvable),
            }
        }
    }

    /// Goes back to the latest fork that has a pair to try.
    fn next_pair(&mut self, puzzle: &mut impl Puzzle) -> Option<Pair> {
        loop {
            let fork = self.forks.last_mut()?;
            if self.waiting.len() > fork.first {
                return self.waiting.pop();
            } else if fork.has_all_pairs {
                self.lost.insert(fork.fingerprint);
                self.forks.pop();
                puzzle.undo();
            } else {
                fork.has_all_pairs = puzzle.offer(true, &mut self.waiting);
            }
        }
    }
}

/// 128 bits that stand for a position: too many for two positions of one search ever to share.
fn fingerprint(board: &Board) -> u128 {
    const ODD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
    let stir = |bits: u128| (bits ^ bits >> 67).wrapping_mul(ODD);
    board.groups().iter().flatten().fold(0, |sum: u128, &tile| {
        let (cell, kind) = (board.cell(tile), board.kind(tile));
        let name = u32::from_le_bytes([cell.row, cell.column, kind.number(), 0]);
        sum.wrapping_add(stir(stir(stir(name.into()))))
    })
}

/// Fingerprints are as good as random already.
#[derive(Default)]
struct Prehashed(u64);

impl Hasher for Prehashed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.first_chunk().map_or(0, |&word| u64::from_ne_bytes(word));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
