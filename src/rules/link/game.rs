//! A game of Link Two: the board, the score and the shuffles.

use std::time::Duration;

use super::board::LinkBoard;
use super::combo::Earnings;
use super::scout::Scout;
use super::tile::Pair;
use super::timing::{self, Counting, LastPair};
use super::{Arrangement, Pace, Path, Setup, Shuffle, Slid, Token, deal, solver};
use crate::rules::{
    Budget, Cancel, Cell, Deal, Game, Grid, Illegal, Listener, Loss, Move, Player, Rng, Score,
    Seed, Speed, Status, Timed, Verdict,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Pair(Move, Pace),
    Shuffle(Arrangement),
}

impl From<Move> for Action {
    fn from(pair: Move) -> Self {
        Self::Pair(pair, Pace::Steady)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub(super) board: LinkBoard,
    earnings: Earnings,
    shuffles_left: Option<u32>,
    /// Decides the next shuffle.
    seed: Seed,
    /// Since the deal or the last shuffle. Only the bots' timing reads it.
    pub(super) last_pair: Option<LastPair>,
}

impl Link {
    fn new(setup: &Setup, board: LinkBoard, seed: Seed) -> Self {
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
        self.board.take(tiles, &mut Counting(&mut slides, listener));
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

    fn is_won(&self) -> bool {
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

    fn rearrange(&mut self, arrangement: &Arrangement) -> Result<(), Illegal> {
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

impl Game for Link {
    type Setup = Setup;
    type Token = Token;
    type Action = Action;
    type Event = Slid;

    fn is_typed(setup: &Setup) -> bool {
        setup.board.iter().all(|(_, &token)| token != Token::Dealt)
    }

    fn deal_until(setup: &Setup, seed: Seed, cancel: &Cancel) -> Deal<Self> {
        let budget = Budget::QUICK.until(cancel);
        let (board, verdict) = dealt(setup, seed, budget);
        let game = Self::new(setup, board, seed);
        Deal { verdict: verdict.unwrap_or_else(|| game.solve(budget)), game }
    }

    fn deal_unproved(setup: &Setup, seed: Seed) -> Self {
        Self::new(setup, dealt(setup, seed, Budget::QUICK).0, seed)
    }

    fn board(&self) -> Grid<Token> {
        Grid::from_fn(self.board.size(), |cell| self.board.token_at(cell))
    }

    fn score(&self) -> Score {
        self.earnings.score
    }

    fn status(&self) -> Status {
        if self.is_won() {
            Status::Won
        } else if Scout::legal_pairs(&self.board, 1).is_empty() {
            Status::Stuck
        } else {
            Status::Playing
        }
    }

    fn status_at_time_up(&self) -> Status {
        if self.is_won() { Status::Won } else { Status::Lost(Loss::OutOfTime) }
    }

    fn legal_moves(&self) -> Vec<Move> {
        let pairs = Scout::legal_pairs(&self.board, usize::MAX);
        let mut moves: Vec<_> = pairs.into_iter().map(|pair| self.board.move_of(pair)).collect();
        moves.sort_unstable();
        moves
    }

    fn act_and_notify(
        &mut self,
        action: &Action,
        listener: &mut impl Listener<Slid>,
    ) -> Result<(), Illegal> {
        match action {
            Action::Pair(pair, pace) => self.play(*pair, *pace, listener),
            Action::Shuffle(arrangement) => self.rearrange(arrangement),
        }
    }

    fn move_of(action: &Action) -> Option<Move> {
        match action {
            Action::Pair(pair, _) => Some(*pair),
            Action::Shuffle(_) => None,
        }
    }

    fn solve(&self, budget: Budget) -> Verdict {
        // Laid out anew, the board forgets the order of the moves that led to it.
        solver::solve(self.board.arranged(&self.board.arrangement()), budget)
    }

    fn next_action(&self, player: Player, speed: Speed, rng: &mut Rng) -> Option<Timed<Action>> {
        timing::next_action(self, player, speed, rng)
    }

    fn unfinished(&self) -> Vec<Cell> {
        self.board.tiles().map(|tile| self.board.cell(tile)).collect()
    }
}

/// The opening board, with the dealer's verdict unless it is played as typed.
fn dealt(setup: &Setup, seed: Seed, budget: Budget) -> (LinkBoard, Option<Verdict>) {
    let board = setup.undealt();
    if Link::is_typed(setup) {
        return (board, None);
    }
    let Shuffle { arrangement, verdict } = deal::deal(&board, setup.kinds, seed, budget);
    (board.arranged(&arrangement), Some(verdict))
}
