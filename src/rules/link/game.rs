//! Link Two behind the interface that both games share.

use super::board::LinkBoard;
use super::scout::Scout;
use super::{Action, Link, Setup, Shuffle, Slid, Token, deal, solver, timing};
use crate::rules::{
    Budget, Cancel, Cell, Deal, Game, Grid, Illegal, Listener, Loss, Move, Player, Rng, Score,
    Seed, Speed, Status, Timed, Verdict,
};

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
