//! The fields of a Link Two level that do nothing, and a board that was meant as a shape.

use super::report::{AS_A_SHAPE, Report};
use crate::rules::link::{Setup, Shift, Token};
use crate::rules::{Cell, Direction, Kind};

pub(super) fn check_idle_fields(setup: &Setup, report: &mut Report) {
    let count = |wanted| setup.board.iter().filter(|(_, token)| **token == wanted).count();
    let ones = count(Token::Tile(Kind::at(0)));
    let is_all_ones = ones == 2 * setup.pairs();
    if setup.kinds.is_some() && count(Token::Dealt) == 0 {
        let fix = if is_all_ones { AS_A_SHAPE } else { "write `?` for tiles that are dealt" };
        report.idle("kinds", "the board has no `?`", fix);
    } else if setup.kinds.is_some() && count(Token::Dealt) == setup.board.odd_kinds().count() {
        report.idle("kinds", "every `?` completes a typed kind that is odd", "add more `?`");
    } else if is_all_ones {
        report.only_ones(ones, "tiles");
    }
    if setup.shift != Shift::None && !can_slide(setup) {
        report.idle("shift", "no tile ever has room to slide that way", "choose another shift");
    }
    if !setup.outside && !may_need_the_ring(setup) {
        let why = "the board's edge is all walls, or an empty ring that paths use instead";
        report.idle("outside", why, "let tiles reach the edge");
    }
}

fn is_tile(token: Token) -> bool {
    matches!(token, Token::Tile(_) | Token::Dealt)
}

/// Whether a tile is pulled towards a cell that is no wall, and that is pulled the same way.
fn can_slide(setup: &Setup) -> bool {
    let pulls = |cell| setup.shift.pulls(setup.board.size(), cell);
    let has_room = |cell: Cell, way: Direction| {
        cell.step(way).is_some_and(|next| {
            setup.board.get(next).is_some_and(|&token| token != Token::Wall)
                && pulls(next).contains(&way)
        })
    };
    let mut tiles = setup.board.iter().filter(|(_, token)| is_tile(**token));
    tiles.any(|(cell, _)| pulls(cell).into_iter().any(|way| has_room(cell, way)))
}

fn may_need_the_ring(setup: &Setup) -> bool {
    let size = setup.board.size();
    let is_edge = |cell: &Cell| {
        [1, size.rows].contains(&cell.row) || [1, size.columns].contains(&cell.column)
    };
    let is_all = |token| size.cells().filter(is_edge).all(|cell| setup.board[cell] == token);
    !(is_all(Token::Wall) || (is_all(Token::Empty) && setup.shift == Shift::None))
}
