//! Cells that are being moved or pasted. They float over the board as it was, so whatever they
//! cover comes back when they move on.

use std::sync::Arc;

use crate::level::{Area, Block, Draft};
use crate::rules::{Cell, Size};

#[derive(Clone)]
pub(super) struct Floating {
    source: Source,
    /// The draft before they were first put down.
    under: Arc<Draft>,
}

#[derive(Clone)]
enum Source {
    Board(Area),
    Clipboard(Arc<Block>),
}

impl Floating {
    pub(super) fn lifted(area: Area, draft: &Draft) -> Self {
        Self { source: Source::Board(area), under: Arc::new(draft.clone()) }
    }

    pub(super) fn pasted(block: Block, draft: &Draft) -> Self {
        Self { source: Source::Clipboard(Arc::new(block)), under: Arc::new(draft.clone()) }
    }

    pub(super) fn size(&self) -> Size {
        match &self.source {
            Source::Board(area) => area.size,
            Source::Clipboard(block) => block.size(),
        }
    }

    /// What they cover when their top left cell is aimed at `corner`. Moved cells stop at the edge,
    /// since the board has no other copy of them, and pasted ones are cut there.
    pub(super) fn landing(&self, corner: Cell) -> Area {
        let board = self.under.size();
        let at = Area::between(corner, corner).pushed_onto(board).at;
        let area = Area { at, size: self.size() };
        match self.source {
            Source::Board(_) => area.pushed_onto(board),
            Source::Clipboard(_) => area.cut_to(board),
        }
    }

    /// The draft with their top left cell on `corner`.
    pub(super) fn put_down(&self, corner: Cell) -> Draft {
        let mut draft = Draft::clone(&self.under);
        match &self.source {
            Source::Board(area) => draft.move_area(*area, corner),
            Source::Clipboard(block) => draft.paste(block, corner),
        }
        draft
    }
}
