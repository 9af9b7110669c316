//! The counts that it takes to judge whether the goals are met.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::SwapBoard;
use super::cells::Cells;
use super::obstacles::{ObstacleCounts, ObstacleSet};
use super::pieces::Pieces;
use super::{Goal, MAX_KINDS};
use crate::rules::Kind;

/// A level's goals, with the counts that the board does not show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Goals {
    pub(super) list: Arc<[Goal]>,
    /// The kinds that a goal asks for, each once.
    collected: [Option<Kind>; MAX_KINDS as usize],
    /// Kept only for those kinds.
    pub(super) gems: [u32; MAX_KINDS as usize],
    pub(super) pearls: u32,
    /// The obstacles that a `Count` asks for, and how many of each are gone.
    counted: ObstacleSet,
    pub(super) obstacles: ObstacleCounts,
}

impl Goals {
    pub(super) fn new(list: &[Goal]) -> Self {
        let counted = ObstacleSet::of(|obstacle| {
            list.iter().any(|&goal| matches!(goal, Goal::Count(asked, _) if asked == obstacle))
        });
        let mut kinds = Kind::first(MAX_KINDS).filter(|&wanted| {
            list.iter().any(|&goal| matches!(goal, Goal::Collect { kind, .. } if kind == wanted))
        });
        let collected = std::array::from_fn(|_| kinds.next());
        Self { list: list.into(), collected, gems: [0; _], pearls: 0, counted, obstacles: [0; _] }
    }

    pub(super) fn take_counts_of(&mut self, other: &Self) {
        self.gems = other.gems;
        self.pearls = other.pearls;
        self.obstacles = other.obstacles;
    }

    pub(super) fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    #[inline]
    pub(super) fn count_gems(&mut self, pieces: &Pieces, cleared: Cells) {
        for &kind in self.collected.iter().map_while(Option::as_ref) {
            let count = &mut self.gems[kind.index()];
            *count = count.saturating_add((pieces.of_kind(kind) & cleared).len());
        }
    }

    /// How many `board` has of each obstacle that a `Count` asks for, if the level has such a goal.
    #[inline(always)]
    pub(super) fn counted_on(&self, board: &SwapBoard) -> Option<ObstacleCounts> {
        (!self.counted.is_empty()).then(|| board.counts_of(self.counted))
    }

    /// Counts what one clearing step took off the board, which had the obstacles `before`.
    pub(super) fn count_obstacles(&mut self, before: ObstacleCounts, board: &SwapBoard) {
        let after = board.counts_of(self.counted);
        for (index, count) in self.obstacles.iter_mut().enumerate() {
            *count = count.saturating_add(before[index] - after[index]);
        }
    }

    pub(super) fn forget_gems(&mut self) {
        self.gems = Default::default();
    }

    pub(super) fn count_pearls(&mut self, collected: Cells) {
        self.pearls += collected.len();
    }
}
