//! The counts that it takes to judge whether the goals are met.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::SwapBoard;
use super::cells::Cells;
use super::obstacles::ObstacleSet;
use super::pieces::Pieces;
use super::{Goal, MAX_KINDS, Obstacle};

/// A level's goals, with the counts that the board does not show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Goals {
    pub(super) list: Arc<[Goal]>,
    /// Kept only for the kinds that a goal asks for.
    pub(super) gems: [u32; MAX_KINDS as usize],
    pub(super) pearls: u32,
    /// The obstacles that a `Count` asks for, and how many of each are gone.
    counted: ObstacleSet,
    pub(super) obstacles: [u32; Obstacle::ALL.len()],
}

impl Goals {
    pub(super) fn new(list: &[Goal]) -> Self {
        let counted = ObstacleSet::of(|obstacle| {
            list.iter().any(|&goal| matches!(goal, Goal::Count(asked, _) if asked == obstacle))
        });
        Self { list: list.into(), gems: [0; _], pearls: 0, counted, obstacles: [0; _] }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    #[inline]
    pub(super) fn count_gems(&mut self, pieces: &Pieces, cleared: Cells) {
        // Counting from the old figures keeps two goals for one kind from counting a gem twice.
        let before = self.gems;
        for goal in self.list.iter() {
            if let Goal::Collect { kind, .. } = *goal {
                let more = (pieces.of_kind(kind) & cleared).len();
                self.gems[kind.index()] = before[kind.index()].saturating_add(more);
            }
        }
    }

    #[inline(always)]
    pub(super) fn count_any_obstacle(&self) -> bool {
        !self.counted.is_empty()
    }

    /// Counts what one clearing step took off the board.
    pub(super) fn count_obstacles(&mut self, before: &SwapBoard, after: &SwapBoard) {
        for obstacle in
            Obstacle::ALL.into_iter().filter(|&obstacle| self.counted.contains(obstacle))
        {
            let count = &mut self.obstacles[obstacle as usize];
            *count = count.saturating_add(before.count_of(obstacle) - after.count_of(obstacle));
        }
    }

    pub(super) fn forget_gems(&mut self) {
        self.gems = Default::default();
    }

    pub(super) fn count_pearls(&mut self, collected: Cells) {
        self.pearls += collected.len();
    }
}
