//! Where the obstacles lie, as sets of cells.

use serde::{Deserialize, Serialize};

use super::layers::Layers;
use super::{Obstacle, boulders, boulders_on};
use crate::rules::swap::board::SwapBoard;
use crate::rules::swap::cells::Cells;
use crate::rules::swap::{Content, Piece, Power, Spouted, Token};
use crate::rules::{Cell, Grid};

/// All but the barrels, which fall and so are among the pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Obstacles {
    pub(crate) ice: Layers<2>,
    /// All that fills a cell and stays put. What is neither moss nor a boulder is a crate.
    pub(super) blocks: Layers<4>,
    pub(crate) moss: Cells,
    /// The top left cell of each.
    pub(super) boulders: Cells,
    pub(crate) locks: Cells,
    pub(crate) honey: Cells,
}

impl Obstacles {
    pub(crate) fn new(tokens: &Grid<Token>) -> Self {
        let mut all = Self::default();
        let plain = Token::from(Content::Dealt(Power::Plain));
        for (cell, &token) in tokens.iter().filter(|&(_, &token)| token != plain) {
            let Token { content, ice, locked, honey } = token;
            all.ice.lay(cell, ice);
            all.locks.set(cell, locked);
            all.honey.set(cell, honey);
            match content {
                Content::Crate { hits } | Content::Boulder { hits } => all.blocks.lay(cell, hits),
                Content::Moss => all.lay_moss(cell),
                Content::Gap | Content::Wall | Content::Empty | Content::StartsEmpty => {}
                Content::Dealt(_) | Content::Piece(_) => {}
            }
        }
        if !all.blocks().is_empty() {
            all.boulders = boulders_on(tokens).0.into_iter().collect();
        }
        all
    }

    /// The token of `cell`, which holds `otherwise` unless an obstacle fills it.
    pub(crate) fn token(&self, cell: Cell, otherwise: Content) -> Token {
        let Self { ice, blocks, moss, boulders, locks, honey } = self;
        let content = match blocks.at(cell) {
            0 => otherwise,
            _ if moss.contains(cell) => Content::Moss,
            hits if boulders::cells(*boulders).contains(cell) => Content::Boulder { hits },
            hits => Content::Crate { hits },
        };
        let locked = locks.contains(cell);
        let honey = honey.contains(cell);
        Token { content, ice: ice.at(cell), locked, honey }
    }

    /// The cells that an obstacle fills, so that no piece can be there.
    #[inline(always)]
    pub(crate) fn blocks(&self) -> Cells {
        self.blocks.cells()
    }
}

impl SwapBoard {
    /// Where `obstacle` is left.
    #[inline(always)]
    pub(crate) fn cells_of(&self, obstacle: Obstacle) -> Cells {
        let Obstacles { ice, blocks, moss, boulders, locks, honey } = &self.obstacles;
        match obstacle {
            Obstacle::Ice => ice.cells(),
            Obstacle::Crate => blocks.cells() - *moss - boulders::cells(*boulders),
            Obstacle::Lock => *locks,
            Obstacle::Moss => *moss,
            Obstacle::Barrel => self.pieces.barrels(),
            Obstacle::Boulder => boulders::cells(*boulders),
            Obstacle::Honey => self.shape.takes_honey - *honey,
            Obstacle::Treasure => self.ice_over_treasures(),
        }
    }

    /// How many of `obstacle` are left that have a cell among `cells`.
    #[inline]
    pub(crate) fn count_among(&self, obstacle: Obstacle, cells: Cells) -> u32 {
        if obstacle == Obstacle::Treasure {
            self.treasures_left_among(cells)
        } else if obstacle == Obstacle::Boulder {
            boulders::met_by(self.obstacles.boulders, cells).len()
        } else {
            (self.cells_of(obstacle) & cells).len()
        }
    }

    #[inline]
    pub(crate) fn count_of(&self, obstacle: Obstacle) -> u32 {
        self.count_among(obstacle, Cells::ALL)
    }

    /// How many hits it takes to do away with all of `obstacle` that lies on `cells`.
    #[inline]
    pub(crate) fn hits_among(&self, obstacle: Obstacle, cells: Cells) -> u32 {
        let Obstacles { ice, blocks, boulders, .. } = &self.obstacles;
        let cells = cells & self.cells_of(obstacle);
        match obstacle {
            Obstacle::Ice | Obstacle::Treasure => ice.hits(cells),
            Obstacle::Crate | Obstacle::Moss => blocks.hits(cells),
            Obstacle::Boulder => blocks.hits(cells & *boulders),
            Obstacle::Barrel => cells.len() + (cells & self.pieces.strong_barrels()).len(),
            Obstacle::Lock | Obstacle::Honey => cells.len(),
        }
    }

    #[inline]
    pub(crate) fn hits_of(&self, obstacle: Obstacle) -> u32 {
        self.hits_among(obstacle, Cells::ALL)
    }

    /// Whether more of `obstacle` can come than there is now.
    pub(crate) fn can_get_more(&self, obstacle: Obstacle) -> bool {
        let is_barrel = |piece| matches!(piece, Spouted::Typed(Piece::Barrel { .. }));
        obstacle == Obstacle::Moss && self.can_be_overgrown()
            || obstacle == Obstacle::Barrel && self.has_spout(is_barrel)
    }

    /// The hits that it takes until none of `cells` is in the way of swaps and runs.
    #[inline]
    pub(crate) fn hindrances_on(&self, cells: Cells) -> u32 {
        if self.shape.breakable.is_empty() {
            return 0;
        }
        let Obstacles { blocks, locks, .. } = &self.obstacles;
        blocks.hits(cells) + (*locks & cells).len() + self.hits_among(Obstacle::Barrel, cells)
    }
}
