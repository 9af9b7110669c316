//! What keeps a level from being played at all. The reader refuses a level that has one of these.

use super::board::SwapBoard;
use super::cells::Cells;
use super::portals::Portals;
use super::{Area, Content, Piece, Setup, Spouted, boulders_on};
use crate::rules::Cell;

/// An entry of one of a level's lists, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Exit(usize),
    Portal(usize),
    Spout(usize),
    Treasure(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    /// This cell is no part of a square of four cells with the same boulder.
    BrokenBoulder(Cell),
    /// The entry needs this cell, which lies outside the board or is a gap or a wall.
    OffFloor(Entry, Cell),
    /// An earlier entry of the list has this cell already.
    Taken(Entry, Cell),
    /// What goes through this portal falls back into it, by way of the portals at these cells.
    Circle(Entry, Vec<Cell>),
    /// The spout's column is outside the board, or has only gaps and walls.
    NoColumn(Entry, u8),
    /// The spout drops nothing but pearls, which would leave and enter for ever.
    OnlyPearls(Entry),
    /// No cell of the treasure has ice.
    NoIce(Entry),
    /// The ice has no room for this hidden treasure, beside those that are larger or have a place.
    NoRoom(Entry),
}

impl Setup {
    pub(crate) fn mistakes(&self) -> Vec<Mistake> {
        let (_, broken) = boulders_on(&self.board);
        let mut mistakes = Vec::from_iter(broken.map(Mistake::BrokenBoulder));
        mistakes.extend(self.misplaced(Entry::Exit, self.exits.iter().map(|&exit| [exit])));
        let mut ends =
            self.misplaced(Entry::Portal, self.portals.iter().map(|portal| [portal.from]));
        ends.extend(self.misplaced(Entry::Portal, self.portals.iter().map(|portal| [portal.to])));
        mistakes.extend(if ends.is_empty() { Vec::from_iter(self.circle()) } else { ends });
        mistakes.extend(self.bad_spouts());
        mistakes.extend(self.bare_treasures());
        let areas =
            self.treasures.iter().map(|treasure| treasure.area().into_iter().flat_map(Area::cells));
        mistakes.extend(self.misplaced(Entry::Treasure, areas));
        if mistakes.is_empty() {
            let crowded_out = SwapBoard::new(self).packed_treasures().err();
            mistakes.extend(crowded_out.map(|index| Mistake::NoRoom(Entry::Treasure(index))));
        }
        mistakes
    }

    fn is_floor(&self, cell: Cell) -> bool {
        self.board.get(cell).is_some_and(|token| token.content.is_floor())
    }

    /// For each entry of a list, the first of its cells that it cannot have.
    fn misplaced(
        &self,
        entry: fn(usize) -> Entry,
        list: impl Iterator<Item = impl IntoIterator<Item = Cell>>,
    ) -> Vec<Mistake> {
        let mut taken = Cells::NONE;
        let mut take = |index, cell| {
            if !self.is_floor(cell) {
                return Some(Mistake::OffFloor(entry(index), cell));
            } else if taken.contains(cell) {
                return Some(Mistake::Taken(entry(index), cell));
            }
            taken.set(cell, true);
            None
        };
        let list = list.enumerate();
        list.filter_map(|(index, cells)| cells.into_iter().find_map(|cell| take(index, cell)))
            .collect()
    }

    fn circle(&self) -> Option<Mistake> {
        let portals = Portals::new(&self.portals);
        let walls = self.board.iter().filter(|(_, token)| token.content == Content::Wall);
        let walls = walls.map(|(cell, _)| cell).collect();
        self.portals.iter().enumerate().find_map(|(index, portal)| {
            let way = Cells::only(portal.to)
                .flooded(|cells| portals.below(cells, walls) | portals.beyond(cells));
            let passed = || (way & portals.entrances).in_reading_order();
            way.contains(portal.from).then(|| Mistake::Circle(Entry::Portal(index), passed()))
        })
    }

    fn bad_spouts(&self) -> impl Iterator<Item = Mistake> {
        self.spouts.iter().enumerate().filter_map(|(index, spout)| {
            let mut rows = 1..=self.board.size().rows;
            if !rows.any(|row| self.is_floor(Cell::new(row, spout.column))) {
                return Some(Mistake::NoColumn(Entry::Spout(index), spout.column));
            }
            let is_endless = spout.piece == Spouted::Typed(Piece::Pearl) && spout.every == 1;
            is_endless.then_some(Mistake::OnlyPearls(Entry::Spout(index)))
        })
    }

    fn bare_treasures(&self) -> impl Iterator<Item = Mistake> {
        let is_bare = |cell| self.is_floor(cell) && self.board[cell].ice == 0;
        self.treasures.iter().enumerate().filter_map(move |(index, treasure)| {
            treasure.area()?.cells().all(is_bare).then_some(Mistake::NoIce(Entry::Treasure(index)))
        })
    }
}
