//! A game of Link Two: the board, the score and the shuffles.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::board::LinkBoard;
use super::combo::Earnings;
use super::last_pair::{Counting, LastPair};
use super::tile::Pair;
use super::{Arrangement, Pace, Path, Setup, Shuffle, Slid, deal};
use crate::rules::{Budget, Cancel, Illegal, Listener, Move, Seed};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Action {
    Pair(Move, Pace),
    Shuffle(Arrangement),
}

impl From<Move> for Action {
    fn from(pair: Move) -> Self {
        Self::Pair(pair, Pace::Steady)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Link {
    pub(super) board: LinkBoard,
    pub(super) earnings: Earnings,
    shuffles_left: Option<u32>,
    /// Decides the next shuffle.
    seed: Seed,
    /// Since the deal or the last shuffle. Only the bots' timing reads it.
    pub(super) last_pair: Option<LastPair>,
}

impl Link {
    pub(super) fn new(setup: &Setup, board: LinkBoard, seed: Seed) -> Self {
        Self {
            board,
            earnings: Earnings::default(),
            shuffles_left: setup.shuffles,
            seed,
            last_pair: None,
        }
    }

    /// The path with the fewest turns, then the fewest steps, or why the pair cannot go.
    pub(crate) fn path(&self, pair: Move) -> Result<Path, Illegal> {
        self.legal(pair)?;
        Path::find(self.board.obstacles(), pair).ok_or(Illegal::NoPath)
    }

    /// Takes a pair and slides the board. An illegal pair changes nothing.
    pub(super) fn play(
        &mut self,
        pair: Move,
        pace: Pace,
        listener: &mut impl Listener<Slid>,
    ) -> Result<(), Illegal> {
        let tiles = self.legal(pair)?;
        let mut slides = 0;
        self.board.take(tiles, &mut Counting { count: &mut slides, listener });
        self.last_pair = Some(LastPair { pointer: pair.to, slides });
        self.earnings.count_pair(pace);
        Ok(())
    }

    /// Works out a shuffle, the same each time for one position of one game. `act` applies it.
    pub(crate) fn shuffle(&self) -> Result<Shuffle, Illegal> {
        self.shuffle_until(&Cancel::default())
    }

    /// [`Self::shuffle`], cut short once `cancel` is set.
    pub(crate) fn shuffle_until(&self, cancel: &Cancel) -> Result<Shuffle, Illegal> {
        self.may_shuffle()?;
        let seed = self.seed.branch(self.pairs_left() as u64);
        Ok(deal::shuffle(&self.board, seed, Budget::QUICK.until(cancel)))
    }

    pub(crate) fn shuffles_left(&self) -> Option<u32> {
        self.shuffles_left
    }

    pub(crate) fn pairs_left(&self) -> usize {
        self.board.tiles_left() / 2
    }

    /// How many pairs the present combo holds, up to its cap: 0 before any pair and after a
    /// shuffle, 1 after a steady pair.
    pub(crate) fn combo(&self) -> u32 {
        self.earnings.combo
    }

    /// The time that quick pairs have given back so far.
    pub(crate) fn time_earned(&self) -> Duration {
        self.earnings.time_earned
    }

    pub(super) fn is_won(&self) -> bool {
        self.board.tiles_left() == 0
    }

    fn legal(&self, Move { from, to }: Move) -> Result<Pair, Illegal> {
        if self.is_won() {
            return Err(Illegal::GameOver);
        }
        let tile_at = |cell| self.board.tile_at(cell).ok_or(Illegal::NoTile(cell));
        let pair @ [one, other] = [tile_at(from)?, tile_at(to)?];
        if one == other {
            Err(Illegal::SameCell)
        } else if self.board.kind(one) != self.board.kind(other) {
            Err(Illegal::DifferentKinds)
        } else if !self.board.joins(pair) {
            Err(Illegal::NoPath)
        } else {
            Ok(pair)
        }
    }

    fn may_shuffle(&self) -> Result<(), Illegal> {
        if self.is_won() {
            Err(Illegal::GameOver)
        } else if self.shuffles_left == Some(0) {
            Err(Illegal::NoShufflesLeft)
        } else {
            Ok(())
        }
    }

    pub(super) fn rearrange(&mut self, arrangement: &Arrangement) -> Result<(), Illegal> {
        self.may_shuffle()?;
        let sorted = |Arrangement(mut kinds)| {
            kinds.sort_unstable();
            kinds
        };
        if sorted(arrangement.clone()) != sorted(self.board.arrangement()) {
            return Err(Illegal::OtherTiles);
        }
        self.board = self.board.arranged(arrangement);
        self.shuffles_left = self.shuffles_left.map(|left| left - 1);
        self.seed = self.seed.branch(0);
        self.earnings.combo = 0;
        self.last_pair = None;
        Ok(())
    }
}
