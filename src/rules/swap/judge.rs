//! How good a position looks: the one guess that guides the bots and the prover.

use super::cells::Cells;
use super::{Goal, MAX_KINDS, MAX_SIDE, Obstacle, Progress, Swap};
use crate::rules::{Cell, Kind, Move, Nobody};

/// Higher is better. One gem of a wanted kind is worth 100.
pub(super) type Promise = i64;

const WANTED_GEM: Promise = 100;
pub(super) const WANTED_LAYER: Promise = 200;
const WANTED_POINT: Promise = 3;
const PEARL: Promise = 400;
const CELL_UNDER_PEARL: Promise = 150;
/// For each step between the nearest exit and the way down of a pearl that leads to none.
const STEP_FROM_EXIT: Promise = 1_000;
/// For each layer of ice that may hide a treasure.
const SEARCHED_LAYER: Promise = 70;
/// One or two gems of a kind can make no run, so only a blast clears them.
const STRAY_KIND: Promise = 1_000;
const SPECIAL: Promise = 220;
const PRISM: Promise = 600;
/// For each hit that it takes to remove an obstacle that hinders every goal.
const HINDRANCE: Promise = 40;
const WIN: Promise = 5_000;
const LOSS: Promise = -5_000;

impl Swap {
    pub(super) fn promise(&self) -> Promise {
        if self.goals_are_met() {
            return WIN;
        }
        let pieces = &self.board.pieces;
        let hindrances = self.board.hindrances_on(Cells::ALL);
        let means = SPECIAL * count(pieces.specials()) + (PRISM - SPECIAL) * count(pieces.prisms())
            - HINDRANCE * Promise::from(hindrances);
        if self.goals.is_empty() {
            return means + WANTED_POINT * Promise::from(self.score.0);
        }
        let work = self.work_left();
        // Specials are of no use beyond the work that is left for them.
        means.min(work / 2) - work + if self.status.is_over() { LOSS } else { 0 }
    }

    /// The promise of what a legal `swap` clears at once, before anything falls.
    pub(super) fn glance(&self, swap: Move) -> Promise {
        let mut game = self.clone();
        let mut cascade = game.begin_legal(swap, &mut Nobody);
        if let Some(runs) = game.scan(&cascade) {
            game.clear(&mut cascade, runs, &mut Nobody);
        }
        game.promise()
    }

    pub(super) fn work_left(&self) -> Promise {
        self.unmet_goals().map(|progress| self.work(progress)).sum()
    }

    /// A guess at what it takes to meet a goal that is not met yet.
    pub(super) fn work(&self, Progress { goal, left }: Progress) -> Promise {
        let board = &self.board;
        let left = Promise::from(left);
        match goal {
            Goal::Score(_) => WANTED_POINT * left,
            Goal::Collect { .. } => WANTED_GEM * left,
            Goal::All(obstacle) => self.work_on(obstacle),
            Goal::Count(obstacle, _) => match Promise::from(board.count_of(obstacle)) {
                there if there >= left => self.work_on(obstacle) * left / there,
                // The rest has yet to come, and may be of the strongest sort.
                there => {
                    let hits = Promise::from(obstacle.most_hits()) * (left - there);
                    self.work_on(obstacle) + WANTED_LAYER * hits
                }
            },
            Goal::Pearls(_) => {
                let pearls = board.pieces.pearls().into_iter();
                PEARL * left + pearls.map(|pearl| self.work_under(pearl)).sum::<Promise>()
            }
            Goal::Clear => {
                let is_stray = |&kind: &Kind| matches!(board.pieces.of_kind(kind).len(), 1 | 2);
                let strays = Kind::first(MAX_KINDS).filter(is_stray).count();
                WANTED_GEM * left + STRAY_KIND * strays as Promise
            }
        }
    }

    fn work_on(&self, obstacle: Obstacle) -> Promise {
        let board = &self.board;
        let known = WANTED_LAYER * Promise::from(board.hits_of(obstacle));
        if obstacle != Obstacle::Treasure {
            return known;
        }
        known + SEARCHED_LAYER * Promise::from(board.obstacles.ice.hits(board.hiding_places()))
    }

    fn work_under(&self, pearl: Cell) -> Promise {
        let shape = &self.board.shape;
        let way = shape.way_out(Cells::only(pearl)) & shape.floor;
        let steps = std::iter::successors(Some(way), |cells| Some(cells.grown()));
        let detour =
            steps.take(MAX_SIDE.into()).take_while(|cells| !cells.meets(shape.exits)).count();
        CELL_UNDER_PEARL * count(way - self.board.empty()) + STEP_FROM_EXIT * detour as Promise
    }
}

fn count(cells: Cells) -> Promise {
    cells.len().into()
}
