//! Swap Three: swap neighbours into runs of three, which cascade.
//!
//! `turn` has the course of a move, and is the place to start reading.

mod arrange;
mod board;
mod bots;
mod cells;
mod deal;
mod event;
mod fall;
mod flaws;
mod goals;
mod judge;
mod obstacles;
mod pieces;
mod prover;
mod puzzle;
mod redeal;
mod runs;
mod scoring;
mod specials;
mod swaps;
#[cfg(test)]
mod tests;
mod token;
mod turn;

pub(crate) use event::{Blast, Event};
pub(crate) use flaws::Flaw;
pub(crate) use goals::{Goal, Progress};
pub(crate) use runs::Runs;
pub(crate) use token::{BadToken, Content, Piece, Power, Token};
pub(crate) use turn::Cascade;

use std::sync::Arc;

use self::board::Board;
use self::cells::Cells;
use self::goals::Goals;
use self::prover::Effort;
use self::redeal::Opening;
use self::swaps::Swaps;
use super::{
    Budget, Cell, Deal, Game, Grid, Illegal, Loss, Move, Nobody, Player, Rng, Score, Seed, Status,
    Verdict,
};

pub(crate) const MAX_SIDE: u8 = 16;
pub(crate) const MAX_KINDS: u8 = 8;

/// A level's board and rules, within the limits.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    pub(crate) board: Grid<Token>,
    /// How many kinds are dealt and fall in: 2 to [`MAX_KINDS`].
    pub(crate) kinds: u8,
    pub(crate) moves: Option<u32>,
    pub(crate) goals: Vec<Goal>,
    pub(crate) specials: bool,
    pub(crate) refill: bool,
}

/// The part of a [`Setup`] that a game carries with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Rules {
    kinds: u8,
    moves: Option<u32>,
    specials: bool,
    refill: bool,
}

impl Setup {
    fn rules(&self) -> Rules {
        let &Self { kinds, moves, specials, refill, .. } = self;
        Rules { kinds, moves, specials, refill }
    }
}

/// A position. It holds the generator of the gems to come, so a copy goes on just as it would.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Swap {
    rules: Rules,
    goals: Goals,
    board: Board,
    rng: Rng,
    opening: Arc<Opening>,
    /// As found when the board last came to rest. There are none once the game is over.
    swaps: Swaps,
    status: Status,
    moves_made: u32,
    /// The clearing step that the present move has reached.
    step: u32,
    /// What the latest move cost to work out, in rounds of falling. Searches are bounded by it.
    toil: u32,
    /// Without the `bonus`.
    score: Score,
    bonus: Score,
    never_cleared: Cells,
}

impl Swap {
    pub(crate) fn moves_left(&self) -> Option<u32> {
        self.rules.moves.map(|limit| limit - self.moves_made)
    }
}

impl Game for Swap {
    type Setup = Setup;
    type Token = Token;
    type Action = Move;

    fn deal(setup: &Setup, seed: Seed) -> Deal<Self> {
        Self::proved(setup, seed)
    }

    fn deal_for_bots(setup: &Setup, seed: Seed) -> Self {
        Self::new(setup, seed)
    }

    fn board(&self) -> Grid<Token> {
        self.board.tokens()
    }

    fn score(&self) -> Score {
        self.score + self.bonus
    }

    fn status(&self) -> Status {
        self.status
    }

    fn status_at_time_up(&self) -> Status {
        if self.status.is_over() { self.status } else { self.ended_by(Loss::OutOfTime) }
    }

    fn legal_moves(&self) -> Vec<Move> {
        let mut moves: Vec<_> = self.swaps.iter().collect();
        moves.sort();
        moves
    }

    fn act(&mut self, swap: &Move) -> Result<(), Illegal> {
        let cascade = self.begin(*swap, &mut Nobody)?;
        self.play_out(cascade);
        Ok(())
    }

    fn move_of(swap: &Move) -> Option<Move> {
        Some(*swap)
    }

    fn solve(&self, budget: Budget) -> Verdict {
        self.search(budget)
    }

    fn improve(&self, known: &Verdict, budget: Budget) -> Verdict {
        match known {
            Verdict::Unknown => self.search(budget),
            _ => self.made_exact(known.clone(), &mut Effort::of(budget)),
        }
    }

    fn choose(&self, player: Player, rng: &mut Rng) -> Option<Move> {
        self.bot_move(player, rng)
    }

    fn unfinished(&self) -> Vec<Cell> {
        let cells = self.unmet_goals().map(|progress| self.in_the_way(progress.goal));
        cells.fold(Cells::NONE, |all, cells| all | cells).in_reading_order()
    }
}
