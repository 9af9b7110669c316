//! Where pieces can ever get to, and what they can ever hit, whatever is played.

use super::board::SwapBoard;
use super::cells::{Cells, DOWN, RIGHT, UP};
use super::portals::Slides;
use super::{Content, Obstacle, Runs, Setup};
use crate::rules::Cell;

impl Setup {
    /// The cells on which no game breaks `obstacle`. It never errs on the side of more.
    pub(super) fn out_of_reach(&self, obstacle: Obstacle, board: &SwapBoard) -> Cells {
        let held = board.ever_held(self);
        // Blasts pass through walls, and two prisms hit the whole board.
        let runs = in_threes(held);
        let blasts = if self.has_blasts() { Cells::ALL } else { Cells::NONE };
        let hit = board.hit_by(obstacle, runs, blasts, (runs | blasts) & held);
        let cells = board.cells_of(obstacle) - hit;
        let stays_unhit = |&cell: &Cell| !board.wherever(cell).meets(hit);
        (cells - board.pieces.barrels())
            | (cells & board.pieces.barrels()).into_iter().filter(stays_unhit).collect()
    }

    fn has_blasts(&self) -> bool {
        let typed = self.board.iter().map(|(_, token)| token.content);
        let spouted = self.spouts.iter().map(|spout| spout.piece.content());
        self.specials || typed.chain(spouted).any(Content::is_special)
    }
}

impl SwapBoard {
    /// The cells that a piece may be on at some time. What `Honey` asks for is made of this.
    pub(super) fn ever_held(&self, setup: &Setup) -> Cells {
        let entries = if setup.refill { self.shape.under_open_sky() } else { Cells::NONE };
        self.downhill_of(self.pieces.all() | self.shape.dealt | entries)
    }

    /// The pearls that reach no exit, however they are swapped and whatever breaks.
    pub(super) fn stranded_pearls(&self) -> Cells {
        let exits = self.shape.exits;
        let is_stranded = |&pearl: &Cell| {
            !self.downhill(Cells::only(pearl), Cells::NONE).meets(exits)
                && !self.wherever(pearl).meets(exits)
        };
        let apart = self.pieces.pearls() - self.shape.joined_to_exits;
        if apart.is_empty() { apart } else { apart.into_iter().filter(is_stranded).collect() }
    }

    /// The pearls with nothing but pearls, gaps and empty cells between them and an exit below.
    pub(super) fn pearls_at_home(&self) -> Cells {
        let shape = &self.shape;
        let pearls = self.pieces.pearls();
        let passable = pearls | shape.starts_empty;
        (passable & shape.exits).swept(UP, (passable | shape.gaps) - shape.portals.ledges) & pearls
    }

    /// The gems in runs, less those that drop before runs are looked for.
    pub(super) fn typed_runs(&self) -> Cells {
        let mut pieces = self.pieces;
        let holes = self.pearls_at_home() | self.shape.starts_empty;
        pieces.remove(holes.swept(UP, Cells::ALL - self.fixed() - self.shape.portals.ledges));
        Runs::among(&pieces).cells()
    }

    /// The cells that walls and portals keep new gems from, even when all else is broken.
    pub(super) fn never_filled(&self) -> Cells {
        let open = self.shape.under_open_sky();
        self.shape.floor - open.flooded(|cells| self.downhill(cells, Cells::ALL - open))
    }

    /// Where pieces on `cells` can get without being swapped.
    pub(super) fn downhill_of(&self, cells: Cells) -> Cells {
        let slopes = self.ever_sheltered();
        cells.flooded(|cells| self.downhill(cells, slopes))
    }

    /// Where the piece on `start` can get, swaps included.
    fn wherever(&self, start: Cell) -> Cells {
        let floor = self.shape.floor;
        let slopes = self.ever_sheltered();
        Cells::only(start).flooded(|cells| cells.grown() & floor | self.downhill(cells, slopes))
    }

    /// What can grow over any cell can shelter any cell.
    fn ever_sheltered(&self) -> Cells {
        if self.can_be_overgrown() { Cells::ALL } else { self.sheltered() }
    }

    /// Where pieces on `cells` can get by falling straight, by one portal, or by one slide onto
    /// `slopes`.
    fn downhill(&self, cells: Cells, slopes: Cells) -> Cells {
        let portals = &self.shape.portals;
        let slides = Slides::from(cells);
        let slid = (slides.from_left | slides.from_right) & slopes;
        (portals.below(cells, self.shape.walls) | portals.beyond(cells) | slid) & self.shape.floor
    }
}

/// Those of `cells` that are one of three in a row or column.
fn in_threes(cells: Cells) -> Cells {
    let [across, down] = [RIGHT, DOWN].map(|way| {
        let middles = cells & cells.shifted(way) & cells.shifted(-way);
        middles | middles.shifted(way) | middles.shifted(-way)
    });
    across | down
}
