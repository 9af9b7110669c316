//! A boulder lies on a square of four cells, and a hit on one of them is a hit on all.

use super::Area;
use crate::rules::swap::cells::{Cells, DOWN, LEFT, RIGHT, UP};
use crate::rules::swap::{Content, Token};
use crate::rules::{Cell, Grid, Size};

impl Area {
    /// The square of the boulder whose top left cell is `at`.
    pub(crate) fn boulder(at: Cell) -> Self {
        Self { at, size: Size { rows: 2, columns: 2 } }
    }
}

/// The top left cell of each boulder, and the first boulder cell that is part of no whole one.
pub(crate) fn boulders_on(tokens: &Grid<Token>) -> (Vec<Cell>, Option<Cell>) {
    let mut corners = Vec::new();
    let mut broken = None;
    let mut taken = Cells::NONE;
    for (at, token) in tokens.iter() {
        if !matches!(token.content, Content::Boulder { .. }) || taken.contains(at) {
            continue;
        }
        let is_part = |cell| {
            tokens.get(cell).is_some_and(|other| other.content == token.content)
                && !taken.contains(cell)
        };
        if Area::boulder(at).cells().all(is_part) {
            corners.push(at);
            taken |= cells(Cells::only(at));
        } else {
            broken = broken.or(Some(at));
        }
    }
    (corners, broken)
}

/// All cells of the boulders with these top left `corners`.
#[inline(always)]
pub(crate) fn cells(corners: Cells) -> Cells {
    let tops = corners | corners.shifted(RIGHT);
    tops | tops.shifted(DOWN)
}

/// Those of `corners` whose boulder has one of `cells`.
#[inline(always)]
pub(crate) fn met_by(corners: Cells, cells: Cells) -> Cells {
    let cells = cells | cells.shifted(LEFT);
    corners & (cells | cells.shifted(UP))
}
