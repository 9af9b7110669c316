//! Where a run brings a goal nearer. The games that the typical player was fitted to had only ice
//! to clear, so it treats all these cells as people treated ice.

use crate::rules::swap::board::SwapBoard;
use crate::rules::swap::cells::Cells;
use crate::rules::swap::{Goal, Obstacle, Swap};

impl Swap {
    /// The cells of `board` that serve this position's unmet goals. `board` may be one that a move
    /// leads to. Only what a person can see may count here.
    pub(super) fn goal_cells(&self, board: &SwapBoard) -> Cells {
        let mut cells = Cells::NONE;
        for progress in self.unmet_goals() {
            cells |= serving(progress.goal, board);
            if !blockers(board).is_empty() {
                cells |= unblocking(progress.goal, board);
            }
        }
        // With only points to play for, obstacles give more of them than plain gems do.
        if cells.is_empty() {
            for obstacle in board.shape.breakable.iter() {
                cells |= hitting(obstacle, board);
            }
        }
        if cells.is_empty() { board.shape.floor } else { cells & board.shape.floor }
    }
}

/// The cells from which a run hits one of the [`blocked_cells`].
#[inline(never)]
fn unblocking(goal: Goal, board: &SwapBoard) -> Cells {
    let blocked = blocked_cells(goal, board);
    // A lock is hit by a run through it, and all else that blocks by a run beside it.
    let locked = blocked & board.obstacles.locks;
    locked | (blocked - locked).grown()
}

fn blockers(board: &SwapBoard) -> Cells {
    board.obstacles.blocks() | board.obstacles.locks
}

/// The cells of the obstacles that must go before `goal` can be met, though it does not ask for them.
#[inline(never)]
pub(super) fn blocked_cells(goal: Goal, board: &SwapBoard) -> Cells {
    use Obstacle::{Honey, Ice, Treasure};
    let blockers = blockers(board);
    if blockers.is_empty() {
        return blockers;
    }
    let needed = match goal {
        Goal::All(obstacle @ (Ice | Honey | Treasure))
        | Goal::Count(obstacle @ (Ice | Honey | Treasure), _) => board.cells_of(obstacle),
        Goal::Pearls(_) => board.shape.way_out(board.pieces.pearls()),
        _ => return Cells::NONE,
    };
    // An empty cell stays out of reach until whatever is above it lets gems through.
    let dry = needed & board.empty() & board.sheltered();
    (needed | board.upstream_of(dry)) & blockers
}

#[inline(never)]
fn serving(goal: Goal, board: &SwapBoard) -> Cells {
    match goal {
        // Every move scores, so points are left to come by themselves.
        Goal::Score(_) => Cells::NONE,
        Goal::Collect { kind, .. } => board.pieces.of_kind(kind),
        Goal::All(obstacle) | Goal::Count(obstacle, _) => hitting(obstacle, board),
        Goal::Pearls(_) => board.shape.way_out(board.pieces.pearls()),
        Goal::Clear => board.pieces.all() - board.pieces.barrels(),
    }
}

/// The cells from which a run hits `obstacle`.
#[inline(never)]
fn hitting(obstacle: Obstacle, board: &SwapBoard) -> Cells {
    use Obstacle::{Barrel, Boulder, Crate, Honey, Ice, Lock, Moss, Treasure};
    let cells = board.cells_of(obstacle);
    let honey = board.obstacles.honey;
    match obstacle {
        // Reach is mutual, so these are the cells that a run on the obstacle's own would hit.
        Ice | Crate | Lock | Moss | Barrel | Boulder => {
            board.hit_by(obstacle, cells, Cells::NONE, cells)
        }
        // A run spreads honey only if it lies across the honey's edge.
        Honey => cells & honey.grown() | honey & cells.grown(),
        // The fitted games hid their treasures, and the network learned them by all of the ice.
        Treasure if board.hides_treasures() => board.obstacles.ice.cells(),
        Treasure => cells,
    }
}
