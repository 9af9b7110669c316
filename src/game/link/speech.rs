//! Link Two in words, for a screen reader.

use super::stretches::Stretches;
use crate::game::art::TileFaces;
use crate::game::words::{Phrase, say};
use crate::rules::link::{Link, Setup, Token};
use crate::rules::{Cell, Game};

pub(super) fn name(token: Token, faces: &TileFaces) -> Phrase {
    match token {
        Token::Tile(kind) => faces.name(kind),
        Token::Wall => say!("cell-wall"),
        Token::Empty | Token::Dealt => say!("cell-empty"),
    }
}

/// The tiles that a path from `cell` reaches: those that make a pair with it, and then the others.
pub(super) fn reach(
    game: &Link,
    setup: &Setup,
    cell: Cell,
    name: impl Fn(Cell) -> Phrase,
) -> Phrase {
    /// Two ends and two turns.
    const MOST_CORNERS: usize = 4;
    let tokens = game.board();
    let is_tile = |cell: Cell| matches!(tokens[cell], Token::Tile(_));
    if !is_tile(cell) {
        return say!("reach-no-tile");
    }
    let stretches = Stretches::from(&tokens, setup.outside, cell);
    let is_reached = |&end: &Cell| {
        is_tile(end)
            && stretches.corners_to(end).is_some_and(|corners| corners.len() <= MOST_CORNERS)
    };
    let (equal, others): (Vec<_>, Vec<_>) =
        tokens.size().cells().filter(is_reached).partition(|&end| tokens[end] == tokens[cell]);
    let listed = |cells: &[Cell]| Phrase::list(cells.iter().copied().map(&name));
    let pairs = if equal.is_empty() {
        say!("reach-no-pair")
    } else {
        say!("reach-pairs", tiles = listed(&equal))
    };
    let others = (!others.is_empty()).then(|| say!("reach-others", tiles = listed(&others)));
    Phrase::sentences([pairs].into_iter().chain(others))
}
