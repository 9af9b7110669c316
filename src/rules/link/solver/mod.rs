//! Whether a game can be won, and by which moves.

mod annealing;
mod blame;
pub(super) mod changes;
mod deadlock;
mod hopeless;
mod knot;
mod regions;
mod search;
mod sliding;
mod still;
pub(super) mod with_pieces;

pub(super) use deadlock::Deadlock;
pub(super) use hopeless::{is_hopeless, sealed_in};
pub(super) use knot::partners;
pub(super) use regions::Regions;
pub(super) use search::{Puzzle, Search};
pub(super) use sliding::ends_before_annealing;

use super::Link;
use super::board::LinkBoard;
use super::playout::Playout;
use super::tile::Pair;
use super::work::Limit;
use crate::rules::{Seed, Verdict};

pub(super) fn solve(game: Link, limit: impl Into<Limit>) -> Verdict {
    match game.is_plain() {
        true => solve_plain(game.board, limit),
        false => with_pieces::solve(&game, &limit.into()),
    }
}

pub(super) fn solve_plain(board: LinkBoard, limit: impl Into<Limit>) -> Verdict {
    let playout = Playout::new(board, Seed::default(), limit.into());
    if playout.board.is_still() {
        still::solve(playout)
    } else {
        sliding::solve(playout, Vec::new())
    }
}

/// Solves a plain board whose tiles slide, given an order of its pairs that may be near to a win.
pub(super) fn solve_from_plan(board: LinkBoard, plan: Vec<Pair>, limit: Limit) -> Verdict {
    sliding::solve(Playout::new(board, Seed::default(), limit), plan)
}
