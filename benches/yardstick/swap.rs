//! Match three on a 9 x 9 bitboard with six kinds: swaps, cascades, refill and listing the moves.
//! It has no specials, obstacles, score or goals.

use crate::split_mix::SplitMix;

/// One bit a cell, with the bottom row in the lowest bits.
type Cells = u128;
/// The cells of each kind.
type Board = [Cells; KINDS];

const KINDS: usize = 6;
/// Nine columns, and two of padding that keep a run from wrapping into the next row.
const ROW: u32 = 11;
const ALL: Cells = {
    let mut cells = 0;
    let mut row = 0;
    while row < 9 {
        cells |= 0x1FF << (row * ROW);
        row += 1;
    }
    cells
};

/// Makes `count` random legal swaps, with a new board whenever none is left.
pub fn play_at_random(count: u32) -> Board {
    let mut rng = SplitMix(1);
    let mut board = [0; KINDS];
    for _ in 0..count {
        let (across, up) = loop {
            let (across, up) = legal_swaps(&board);
            if across | up != 0 {
                break (across, up);
            }
            board = [0; KINDS];
            settle(&mut board, &mut rng);
        };
        let chosen = rng.below(across.count_ones() + up.count_ones());
        let (cell, step) = match chosen.checked_sub(across.count_ones()) {
            None => (nth(across, chosen), 1),
            Some(rest) => (nth(up, rest), ROW),
        };
        for gems in &mut board {
            let differs = (*gems ^ (*gems >> step)) & cell;
            *gems ^= differs | (differs << step);
        }
        assert!(clear_runs(&mut board), "a legal swap made no run");
        settle(&mut board, &mut rng);
    }
    board
}

/// The cells that may be swapped with the next one across, and with the next one up.
fn legal_swaps(board: &Board) -> (Cells, Cells) {
    let mut across = 0;
    let mut up = 0;
    for &gems in board {
        // The cells that have a gem of this kind on that side, and those that have two in line.
        let left = gems << 1;
        let right = gems >> 1;
        let below = gems << ROW;
        let above = gems >> ROW;
        let two_left = left & (gems << 2);
        let two_right = right & (gems >> 2);
        let two_below = below & (gems << (2 * ROW));
        let two_above = above & (gems >> (2 * ROW));
        let ends_row = two_left | two_right | (left & right);
        let ends_column = two_below | two_above | (below & above);
        let others = ALL & !gems;
        across |= others & right & (two_left | ends_column);
        across |= (others & left & (two_right | ends_column)) >> 1;
        up |= others & above & (two_below | ends_row);
        up |= (others & below & (two_above | ends_row)) >> ROW;
    }
    (across, up)
}

/// Lets gems fall, fills the gaps and clears runs, until there is no run.
fn settle(board: &mut Board, rng: &mut SplitMix) {
    loop {
        let mut empty = fall(board);
        while empty != 0 {
            board[rng.below(KINDS as u32) as usize] |= nth(empty, 0);
            empty &= empty - 1;
        }
        if !clear_runs(board) {
            return;
        }
    }
}

/// Gives the cells that are then empty.
fn fall(board: &mut Board) -> Cells {
    let mut empty = ALL & !board.iter().fold(0, |filled, gems| filled | gems);
    loop {
        let falling = ALL & !empty & (empty << ROW);
        if falling == 0 {
            return empty;
        }
        for gems in &mut *board {
            *gems = (*gems & !falling) | ((*gems & falling) >> ROW);
        }
        empty = (empty | falling) & !(falling >> ROW);
    }
}

/// Says whether there were any.
fn clear_runs(board: &mut Board) -> bool {
    let in_runs = |gems: Cells, step: u32| {
        let starts = gems & (gems >> step) & (gems >> (2 * step));
        starts | (starts << step) | (starts << (2 * step))
    };
    let runs = board.iter().fold(0, |runs, &gems| runs | in_runs(gems, 1) | in_runs(gems, ROW));
    for gems in &mut *board {
        *gems &= !runs;
    }
    runs != 0
}

/// One of `cells`, counted from the lowest bit.
fn nth(cells: Cells, number: u32) -> Cells {
    let rest = (0..number).fold(cells, |rest, _| rest & (rest - 1));
    rest & rest.wrapping_neg()
}
