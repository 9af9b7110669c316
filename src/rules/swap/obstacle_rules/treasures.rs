//! A treasure lies under ice, and is found once none is left on its cells.

use std::borrow::Cow;
use std::sync::Arc;

use crate::rules::Listener;
use crate::rules::meter::charge;
#[cfg(test)]
use crate::rules::swap::Area;
use crate::rules::swap::board::SwapBoard;
use crate::rules::swap::cells::Cells;
use crate::rules::swap::obstacles::BuriedTreasure;
use crate::rules::swap::{Event, Swap, TreasureInSight};

impl SwapBoard {
    /// The ice on the treasures that have a place.
    #[inline]
    pub(super) fn ice_over_treasures(&self) -> Cells {
        self.treasure_cells() & self.obstacles.ice.cells()
    }

    /// Whether the level leaves the place of some treasure to the seed.
    pub(crate) fn hides_treasures(&self) -> bool {
        self.shape.treasures.iter().any(|treasure| treasure.is_hidden)
    }

    pub(crate) fn treasure_cells(&self) -> Cells {
        charge(2 * self.shape.treasures.len() as u64);
        self.shape.treasures.iter().fold(Cells::NONE, |all, buried| all | buried.cells)
    }

    /// A treasure with no place is not found, and counts only if `cells` are all there are.
    #[inline]
    pub(super) fn treasures_left_among(&self, cells: Cells) -> u32 {
        charge(4 * self.shape.treasures.len() as u64);
        let ice = self.obstacles.ice.cells() & cells;
        let is_left = |buried: &&BuriedTreasure| match buried.treasure.at {
            Some(_) => buried.cells.meets(ice),
            None => cells == Cells::ALL,
        };
        self.shape.treasures.iter().filter(is_left).count() as u32
    }

    /// Tells of the treasures that have come into sight or been found since `before`.
    pub(crate) fn tell_treasures(&self, before: &Self, listener: &mut impl Listener<Event>) {
        for treasure in &self.shape.treasures {
            let [was, now] =
                [before, self].map(|board| treasure.in_sight(board.obstacles.ice.cells()));
            let Some(TreasureInSight { area, is_found }) = now.filter(|_| now != was) else {
                continue;
            };
            if was.is_none() {
                listener.hear(Event::TreasureSighted(area));
            }
            if is_found {
                listener.hear(Event::TreasureFound(area));
            }
        }
    }
}

impl Swap {
    /// All that may be shown of the treasures, in the level's order.
    pub(crate) fn treasures_in_sight(&self) -> Vec<TreasureInSight> {
        let ice = self.board.obstacles.ice.cells();
        self.board.shape.treasures.iter().filter_map(|buried| buried.in_sight(ice)).collect()
    }

    pub(crate) fn treasures_out_of_sight(&self) -> usize {
        self.board.shape.treasures.len() - self.treasures_in_sight().len()
    }

    /// Where every treasure lies, in sight or not.
    #[cfg(test)]
    pub(crate) fn all_treasures(&self) -> Vec<Area> {
        self.board.shape.treasures.iter().filter_map(|buried| buried.treasure.area()).collect()
    }

    /// The game without the places of the treasures that are out of sight. Every bot plays on this.
    #[inline]
    pub(in crate::rules::swap) fn as_seen(&self) -> Cow<'_, Self> {
        let mut seen = Cow::Borrowed(self);
        let ice = self.board.obstacles.ice.cells();
        for (index, treasure) in self.board.shape.treasures.iter().enumerate() {
            if treasure.treasure.at.is_some() && !treasure.is_in_sight(ice) {
                Arc::make_mut(&mut seen.to_mut().board.shape).treasures[index].move_to(None);
            }
        }
        seen
    }
}
