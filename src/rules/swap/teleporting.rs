//! How pieces pass through the portals of a board, and which slides would send them round for ever.

use super::Event;
use super::board::SwapBoard;
use super::cells::{Cells, UP};
use super::portals::{Portal, Slides};
use crate::rules::{Listener, Move};

impl SwapBoard {
    /// Sends one piece through each portal that has room at its far end, and says if any went.
    #[inline]
    pub(super) fn pass_portals(&mut self, listener: &mut impl Listener<Event>) -> bool {
        let mut any_went = false;
        for &Portal { from, to } in &self.shape.portals.list {
            if !self.empty().meets(Cells::only(to)) {
                continue;
            }
            let leaving = self.shape.exits & self.pieces.pearls();
            if (self.loose() - leaving).contains(from) {
                self.pieces.exchange(Move::new(from, to));
                listener.hear(Event::Teleported(Move::new(from, to)));
                any_went = true;
            }
        }
        any_went
    }

    /// The slides after which a piece would fall into a portal that can bring it back to where it
    /// slid from. No piece makes one, or it might go round for ever.
    pub(super) fn slides_that_loop(&self) -> Slides {
        let portals = &self.shape.portals;
        let mut loops = Slides::default();
        for &Portal { from, to } in &portals.list {
            let before =
                Cells::only(from).swept(UP, Cells::ALL - self.shape.walls - portals.ledges);
            let after = Slides::from(self.downhill_of(Cells::only(to)));
            loops.from_left |= before & after.from_left;
            loops.from_right |= before & after.from_right;
        }
        loops
    }
}
