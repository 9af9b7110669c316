//! Where the obstacles lie, as sets of cells.

use serde::{Deserialize, Serialize};

use super::layers::Layers;
use super::{boulders, boulders_on};
use crate::rules::swap::cells::Cells;
use crate::rules::swap::{Content, Power, Token};
use crate::rules::{Cell, Grid};

/// All but the barrels, which fall and so are among the pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Obstacles {
    pub(crate) ice: Layers<2>,
    /// All that fills a cell and stays put. What is neither moss nor a boulder is a crate.
    pub(crate) blocks: Layers<4>,
    pub(crate) moss: Cells,
    /// The top left cell of each.
    pub(crate) boulders: Cells,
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

    pub(crate) fn lay_moss(&mut self, cell: Cell) {
        self.blocks.lay(cell, 1);
        self.moss.set(cell, true);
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
