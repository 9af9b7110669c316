//! Statements about Link Two, and what they share.

mod answer_rate;
mod bots;
mod can_win;
mod carrying;
mod dealing;
mod lessons;
mod paths;
mod pieces;
mod playing;
mod promises;
mod rewinding;
mod shifts;
mod slow;
mod slow_game;
mod solving;
mod typical;

use super::*;
use crate::rules::{
    Budget, Cancel, Cell, Deal, Game, Grid, Illegal, Kind, Move, Rng, Seed, Size, Status, Verdict,
};

fn drawn(rows: &[&str]) -> Setup {
    Setup::new(Grid::drawn(rows))
}

/// A full rectangle of `?`.
fn blank(columns: u8, rows: u8, kinds: u8) -> Setup {
    let board = Grid::from_fn(Size { rows, columns }, |_| Token::DEALT);
    Setup { kinds: Some(kinds), ..Setup::new(board) }
}

fn start(setup: &Setup) -> Link {
    Link::deal_unproved(setup, Seed(0))
}

fn plain_board(setup: &Setup) -> board::LinkBoard {
    Link::undealt(setup, Seed(0)).board
}

fn pair(from: (u8, u8), to: (u8, u8)) -> Move {
    Move::new(Cell::new(from.0, from.1), Cell::new(to.0, to.1))
}

/// A typed board of up to `side` cells each way and `pairs` pairs, with gaps, walls and any border.
fn any_setup(rng: &mut Rng, side: usize, pairs: usize, shift: Shift) -> Setup {
    let size = Size { rows: 1 + rng.below(side) as u8, columns: 2 + rng.below(side - 1) as u8 };
    let area = size.cells().count();
    let most = pairs.min(area / 2);
    let pairs = most - rng.below(most.div_ceil(3));
    let kinds = pairs.div_ceil(1 + rng.below(3)).min(MAX_KINDS.into());
    let walls = rng.below(5);
    let mut tokens: Vec<_> = (0..area)
        .map(|place| match place / 2 {
            pair if pair < pairs => Token::tile(Kind::at(pair % kinds)),
            _ if rng.below(4) < walls => Token::Wall,
            _ => Token::Empty,
        })
        .collect();
    rng.shuffle(&mut tokens);
    let board = Grid::from_fn(size, |_| tokens.pop().unwrap());
    Setup { shift: shift.into(), outside: rng.below(2) == 0, ..Setup::new(board) }
}

#[track_caller]
fn assert_wins(game: &Link, verdict: &Verdict) {
    let Verdict::Solved(line) = verdict else {
        panic!("{verdict:?} for {:#?}", game.board().notation())
    };
    let mut game = game.clone();
    for &pair in line {
        game.act(&pair.into()).unwrap();
    }
    assert_eq!(game.status(), Status::Won);
}
