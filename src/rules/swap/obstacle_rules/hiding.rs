//! Where the treasures lie that a level gives no place: wholly under ice, and on no other treasure.
//!
//! A stored game keeps only the seed of these places, so what a seed gives must never change.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::rules::meter::charge;
use crate::rules::swap::Area;
use crate::rules::swap::board::SwapBoard;
use crate::rules::swap::cells::{Cells, DOWN, LEFT, RIGHT, Step, UP};
use crate::rules::{Cell, Rng, Seed, Size};

/// How often chance may try to find room for all, before they are packed from the top left.
const FAIR_TRIES: usize = 100;
/// How many places the packing may try before it counts as impossible.
const PACKING_TRIES: u32 = 20_000;

impl SwapBoard {
    pub(crate) fn hide_treasures(&mut self, luck: Seed) {
        let unplaced = self.unplaced_treasures();
        if unplaced.is_empty() {
            return;
        }
        let mut rng = Rng::new(luck.branch(0));
        let scatter = |_| {
            let mut free = self.free_ice();
            let mut place = |size| {
                let at = corners(free, size).pick(&mut rng)?;
                free -= Area { at, size }.cells().collect();
                Some(at)
            };
            unplaced.iter().map(|&(_, size)| place(size)).collect::<Option<Vec<_>>>()
        };
        let places = (0..FAIR_TRIES).find_map(scatter).or_else(|| self.packed_treasures().ok());
        for ((index, _), at) in unplaced.into_iter().zip(places.unwrap_or_default()) {
            Arc::make_mut(&mut self.shape).treasures[index].move_to(Some(at));
        }
    }

    /// A place for each treasure that has none, or the index of one for which no room was found.
    pub(crate) fn packed_treasures(&self) -> Result<Vec<Cell>, usize> {
        let unplaced = self.unplaced_treasures();
        let sizes: Vec<_> = unplaced.iter().map(|&(_, size)| size).collect();
        let mut packing = Packing { places: Vec::new(), most_placed: 0, tries: PACKING_TRIES };
        let is_packed = packing.place(&sizes, self.free_ice(), Cells::ALL);
        if is_packed { Ok(packing.places) } else { Err(unplaced[packing.most_placed].0) }
    }

    /// The ice under which a treasure that has no place could lie.
    pub(crate) fn hiding_places(&self) -> Cells {
        let unplaced = self.shape.treasures.iter().filter(|buried| buried.treasure.at.is_none());
        let mut places = Cells::NONE;
        let mut last_size = None;
        for size in unplaced.map(|buried| buried.treasure.size) {
            if last_size.replace(size) != Some(size) {
                let widen = |cells, way, count| repeat(cells, way, count, |a, b| a | b);
                let tops = widen(corners(self.free_ice(), size), RIGHT, size.columns);
                places |= widen(tops, DOWN, size.rows);
            }
        }
        places
    }

    fn free_ice(&self) -> Cells {
        self.obstacles.ice.cells() - self.treasure_cells()
    }

    /// The index and size of each, the largest first.
    fn unplaced_treasures(&self) -> Vec<(usize, Size)> {
        let all = self.shape.treasures.iter().map(|buried| buried.treasure).enumerate();
        let mut unplaced: Vec<_> = all
            .filter(|(_, treasure)| treasure.at.is_none())
            .map(|(index, treasure)| (index, treasure.size))
            .collect();
        let area = |size: Size| u32::from(size.rows) * u32::from(size.columns);
        unplaced.sort_by_key(|&(_, size)| Reverse((area(size), size.rows)));
        unplaced
    }
}

struct Packing {
    places: Vec<Cell>,
    most_placed: usize,
    tries: u32,
}

impl Packing {
    /// Places `sizes` on `free` cells, the first of them with its corner on one of `allowed`.
    fn place(&mut self, sizes: &[Size], free: Cells, allowed: Cells) -> bool {
        let Some((&size, rest)) = sizes.split_first() else { return true };
        self.most_placed = self.most_placed.max(self.places.len());
        let mut untried = corners(free, size) & allowed;
        while let Some(at) = untried.first().filter(|_| self.tries > 0) {
            self.tries -= 1;
            untried.set(at, false);
            self.places.push(at);
            // Treasures of one size are alike, so only one order of them is tried.
            let allowed = if rest.first() == Some(&size) { untried } else { Cells::ALL };
            if self.place(rest, free - Area { at, size }.cells().collect(), allowed) {
                return true;
            }
            self.places.pop();
        }
        false
    }
}

/// The top left cells of all rectangles of `size` that lie within `free`.
fn corners(free: Cells, size: Size) -> Cells {
    charge(100);
    let narrow = |cells, way, count| repeat(cells, way, count, |a, b| a & b);
    narrow(narrow(free, LEFT, size.columns), UP, size.rows)
}

/// `count` copies of `cells`, each a step further that `way`, joined into one set.
#[inline(always)]
fn repeat(cells: Cells, way: Step, count: u8, join: impl Fn(Cells, Cells) -> Cells) -> Cells {
    (1..count).fold(cells, |all, _| join(all, all.shifted(way)))
}
