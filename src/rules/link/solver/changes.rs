//! Which kinds a move may have given a new pair, so that a search need not look at the others.

use crate::rules::link::board::LinkBoard;
use crate::rules::link::kinds::Kinds;
use crate::rules::link::lines::{Axis, Line};
use crate::rules::link::tile::{Pair, Slid};
use crate::rules::{Cell, Kind};

/// A new pair has a tile that slid, or a path through a cell that has just been left empty.
pub(in crate::rules::link) fn stirred(board: &LinkBoard, taken: Pair, slides: &[Slid]) -> Kinds {
    let slid = slides.iter().filter_map(|Slid(slide)| kind_at(board, slide.to)).collect();
    let left =
        slides.iter().map(|Slid(slide)| slide.from).chain(taken.map(|tile| board.cell(tile)));
    let emptied = left.filter(|&cell| !board.obstacles().contains(cell));
    emptied.fold(slid, |kinds, cell| kinds | passing(board, cell))
}

/// The kinds that may have a path through the empty `cell`.
fn passing(board: &LinkBoard, cell: Cell) -> Kinds {
    let mut kinds = Kinds::default();
    for axis in Axis::BOTH {
        // By a leg, if one tile sees the cell.
        kinds = seen_from(board, axis, cell).fold(kinds, Kinds::with);
        // By the bridge, if two see the rest of the free stretch that it lies in.
        let (line, place) = axis.split(cell);
        let mut once = Kinds::default();
        let stretch = board.obstacles().line(axis, line).span(place) & !Line::only(place);
        for place in stretch.places() {
            for kind in seen_from(board, axis.other(), axis.cell(line, place)) {
                if once.contains(kind) {
                    kinds = kinds.with(kind);
                }
                once = once.with(kind);
            }
        }
    }
    kinds
}

/// The kinds of the nearest tiles on either side of `cell`.
#[inline]
fn seen_from(board: &LinkBoard, axis: Axis, cell: Cell) -> impl Iterator<Item = Kind> {
    let (line, place) = axis.split(cell);
    let span = board.obstacles().line(axis, line).span(place);
    let ends = (span.one_on() | span.one_back()) & !span & !board.walls().line(axis, line);
    ends.places().filter_map(move |place| kind_at(board, axis.cell(line, place)))
}

fn kind_at(board: &LinkBoard, cell: Cell) -> Option<Kind> {
    board.tile_at(cell).map(|tile| board.kind(tile))
}
