//! What can be told of a level without playing it.

use super::board::SwapBoard;
use super::cells::Cells;
use super::{Entry, Goal, Obstacle, Setup};
use crate::rules::Cell;

/// Something wrong with a level that shows without playing it. From `NeverFilled` on, they are
/// only warnings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// The goal asks for an obstacle or for pearls, and the board has none.
    NoneOnBoard(Goal),
    /// The goal asks for more than there can ever be.
    TooFew { goal: Goal, most: u32 },
    /// `Clear`, on a board that refills.
    ClearWithRefill,
    /// A pearl that the goal needs can never reach an exit.
    PearlStranded(Cell),
    /// Nothing can ever break an obstacle that a goal asks for on these cells.
    OutOfReach { obstacle: Obstacle, cells: Vec<Cell> },
    /// No gem can ever fall into these cells once they are emptied.
    NeverFilled(Vec<Cell>),
    /// This pearl is collected before the first move.
    PearlAtHome(Cell),
    /// These typed gems stand in runs, which are cleared before the first move.
    TypedRuns(Vec<Cell>),
    /// No new piece ever enters this spout's column.
    DrySpout(Entry),
    /// These cells of treasures have no ice to begin with.
    BareTreasure(Vec<Cell>),
}

impl Setup {
    pub(crate) fn flaws(&self) -> Vec<Flaw> {
        let board = SwapBoard::new(self);
        let mut flaws: Vec<_> =
            self.goals.iter().flat_map(|&goal| self.flaws_of(goal, &board)).collect();
        let never_filled = board.never_filled();
        if self.refill && !never_filled.is_empty() {
            flaws.push(Flaw::NeverFilled(never_filled.in_reading_order()));
        }
        flaws.extend(board.pearls_at_home().in_reading_order().into_iter().map(Flaw::PearlAtHome));
        let runs = board.typed_runs();
        if !runs.is_empty() {
            flaws.push(Flaw::TypedRuns(runs.in_reading_order()));
        }
        for (index, spout) in self.spouts.iter().enumerate() {
            if !self.refill || !board.is_fed(spout) {
                flaws.push(Flaw::DrySpout(Entry::Spout(index)));
            }
        }
        let bare = board.treasure_cells() - board.obstacles.ice.cells();
        if !bare.is_empty() {
            flaws.push(Flaw::BareTreasure(bare.in_reading_order()));
        }
        flaws
    }

    /// Whether the level's own board shows that no deal can meet some goal.
    pub(super) fn has_a_flawed_goal(&self) -> bool {
        let board = SwapBoard::new(self);
        self.goals.iter().any(|&goal| !self.flaws_of(goal, &board).is_empty())
    }

    fn flaws_of(&self, goal: Goal, board: &SwapBoard) -> Vec<Flaw> {
        let pearls = board.pieces.pearls();
        let flaw = match goal {
            Goal::All(obstacle) => {
                return Vec::from_iter(self.flaw_of(goal, obstacle, None, board));
            }
            Goal::Count(obstacle, count) => {
                return Vec::from_iter(self.flaw_of(goal, obstacle, Some(count), board));
            }
            Goal::Pearls(_) if board.spouts_pearls() => return Vec::new(),
            Goal::Pearls(_) if pearls.is_empty() => Flaw::NoneOnBoard(goal),
            Goal::Pearls(count) if count > pearls.len() => {
                Flaw::TooFew { goal, most: pearls.len() }
            }
            Goal::Pearls(count) if count > (pearls - board.stranded_pearls()).len() => {
                let stranded = board.stranded_pearls().in_reading_order();
                return stranded.into_iter().map(Flaw::PearlStranded).collect();
            }
            Goal::Collect { kind, count } => {
                let dealt =
                    if self.rules().weights.has(kind) { board.shape.dealt } else { Cells::NONE };
                let most = self.rules().most_collected(kind, board, dealt);
                return Vec::from_iter((most < count).then_some(Flaw::TooFew { goal, most }));
            }
            Goal::Clear if self.refill => Flaw::ClearWithRefill,
            Goal::Score(_) | Goal::Pearls(_) | Goal::Clear => return Vec::new(),
        };
        vec![flaw]
    }

    /// The flaw of a goal that asks for `count` of `obstacle`, or for all.
    fn flaw_of(
        &self,
        goal: Goal,
        obstacle: Obstacle,
        count: Option<u32>,
        board: &SwapBoard,
    ) -> Option<Flaw> {
        let done = if obstacle == Obstacle::Honey { board.obstacles.honey.len() } else { 0 };
        let most = done + board.count_of(obstacle);
        let count = match count {
            Some(_) if board.can_get_more(obstacle) => return None,
            _ if most == 0 => return Some(Flaw::NoneOnBoard(goal)),
            Some(count) if count > most => return Some(Flaw::TooFew { goal, most }),
            count => count.unwrap_or(most),
        };
        let cells = self.out_of_reach(obstacle, board);
        let is_short = count > most - board.count_among(obstacle, cells);
        is_short.then(|| Flaw::OutOfReach { obstacle, cells: cells.in_reading_order() })
    }
}
