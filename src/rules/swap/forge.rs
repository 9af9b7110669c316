//! Building a deal round a winning line, for a level on which chance deals hardly ever have one.
//!
//! A deal is played greedily, with the gems to come in view. Then one dealt gem is changed, or the
//! gems that will fall, and the change is kept unless the best line now ends further from the
//! goals. A deal that has long stopped improving gives way to a fresh one.

use std::cmp::Reverse;

use super::board::SwapBoard;
use super::cells::Cells;
use super::effort::Effort;
use super::judge::Promise;
use super::{MAX_MOVES, Piece, Runs, Setup, Swap};
use crate::rules::{Deal, Kind, Move, Rng, Seed, Status, Verdict};

/// After so many changes in a row that bring the goals no nearer, a fresh deal is taken.
const CHANGES_IN_VAIN: u32 = 400;
/// One change in so many is to the gems that will fall.
const LUCK_CHANGES_ONE_IN: usize = 4;
/// What it takes to set up a deal, as an [`Effort`].
const DEAL_COST: u32 = 2;

/// A deal, and how near its greedy line comes to a win.
struct Candidate {
    game: Swap,
    line: Vec<Move>,
    /// The least work that was left at any point of the line. It is 0 where the line wins.
    shortfall: Promise,
}

struct Forge<'a> {
    setup: &'a Setup,
    undealt: SwapBoard,
    rng: Rng,
}

impl Swap {
    /// This deal or one that is changed from it, with a line that wins, if `effort` is enough.
    pub(super) fn forged(
        &self,
        setup: &Setup,
        seed: Seed,
        effort: &mut Effort,
    ) -> Option<Deal<Self>> {
        let mut forge = Forge { setup, undealt: SwapBoard::new(setup), rng: Rng::new(seed) };
        let mut best = Candidate::of(self.clone(), effort)?;
        let mut changes_in_vain = 0;
        while best.shortfall > 0 {
            effort.spend(DEAL_COST)?;
            changes_in_vain += 1;
            if changes_in_vain > CHANGES_IN_VAIN {
                effort.spend(forge.undealt.shape.dealt.len())?;
                best = Candidate::of(Self::new(setup, Seed(forge.rng.bits())), effort)?;
                changes_in_vain = 0;
            } else if let Some(game) = forge.changed(&best.game) {
                let candidate = Candidate::of(game, effort)?;
                if candidate.shortfall < best.shortfall {
                    changes_in_vain = 0;
                }
                if candidate.shortfall <= best.shortfall {
                    best = candidate;
                }
            }
        }
        Some(Deal { game: best.game, verdict: Verdict::Solved(best.line) })
    }
}

impl Candidate {
    /// Always plays the move after which the least work is left. Gives nothing if `effort` runs out.
    fn of(game: Swap, effort: &mut Effort) -> Option<Self> {
        let mut position = game.clone();
        let mut line = Vec::new();
        let mut shortfall = Promise::MAX;
        while position.status == Status::Playing && line.len() < MAX_MOVES as usize {
            let mut options = Vec::new();
            for swap in position.swaps.iter() {
                let next = effort.play(&position, swap)?;
                options.push((Reverse(next.status == Status::Won), next.work_left(), swap));
            }
            let Some(&(_, work_left, swap)) = options.iter().min() else { break };
            position = effort.play(&position, swap)?;
            line.push(swap);
            shortfall = shortfall.min(work_left.max(1));
        }
        if position.status == Status::Won && !line.is_empty() {
            shortfall = 0;
        }
        Some(Self { game, line, shortfall })
    }
}

impl Forge<'_> {
    /// `game` with one change, unless that change would be none or would deal a run.
    fn changed(&mut self, game: &Swap) -> Option<Swap> {
        let dealt = self.undealt.shape.dealt;
        let mut pieces = game.opening.pieces;
        let mut luck = game.opening.luck;
        if dealt.is_empty() || self.rng.below(LUCK_CHANGES_ONE_IN) == 0 {
            luck = Seed(self.rng.bits());
        } else {
            let cell = dealt.pick(&mut self.rng)?;
            pieces.set_kind(cell, self.kind_near(Cells::only(cell), game)?);
            if pieces == game.opening.pieces || Runs::among(&pieces).cells().contains(cell) {
                return None;
            }
        }
        Some(Swap::fallen(self.setup, self.undealt.with(pieces), luck).at_rest())
    }

    /// Mostly the kind of a gem near `cell`, since gems that are alike and close make long runs and
    /// cascades. It is always a kind that the level deals.
    fn kind_near(&mut self, cell: Cells, game: &Swap) -> Option<Kind> {
        let weights = &game.rules.weights;
        let neighbour = cell.grown().grown().pick(&mut self.rng)?;
        Some(match game.opening.pieces.at(neighbour) {
            Some(Piece::Gem(kind, _)) if weights.has(kind) && !cell.contains(neighbour) => kind,
            _ => weights.draw(&mut self.rng),
        })
    }
}
