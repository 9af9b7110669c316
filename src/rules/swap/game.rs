//! Swap Three behind the interface that both games share.

use super::board::SwapBoard;
use super::cells::Cells;
use super::effort::Effort;
use super::{Event, Setup, Swap, Token};
use crate::rules::{
    Budget, Cancel, Cell, Deal, Game, Grid, Illegal, Listener, Loss, Move, Player, Rng, Score,
    Seed, Speed, Status, Timed, Verdict,
};

impl Game for Swap {
    type Setup = Setup;
    type Token = Token;
    type Action = Move;
    type Event = Event;

    fn is_typed(setup: &Setup) -> bool {
        !setup.is_left_to_chance(&SwapBoard::new(setup))
    }

    fn deal_until(setup: &Setup, seed: Seed, cancel: &Cancel) -> Deal<Self> {
        Self::proved(setup, seed, Budget::QUICK.until(cancel))
    }

    fn deal_unproved(setup: &Setup, seed: Seed) -> Self {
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

    fn act_and_notify(
        &mut self,
        swap: &Move,
        listener: &mut impl Listener<Event>,
    ) -> Result<(), Illegal> {
        let cascade = self.begin(*swap, listener)?;
        self.play_out(cascade, listener);
        self.end_if_hopeless();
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
            Verdict::Solved(_) | Verdict::Unsolvable => {
                self.made_exact(known.clone(), &mut Effort::of(budget))
            }
        }
    }

    fn choose(&self, player: Player, rng: &mut Rng) -> Option<Move> {
        self.bot_move(player, rng)
    }

    fn next_action(&self, player: Player, speed: Speed, rng: &mut Rng) -> Option<Timed<Move>> {
        let action = self.choose(player, rng)?;
        Some(Timed { action, after: speed.time_for(self.seconds_for_a_swap(rng)) })
    }

    fn unfinished(&self) -> Vec<Cell> {
        let cells = self.unmet_goals().map(|progress| self.in_the_way(progress.goal));
        cells.fold(Cells::NONE, |all, cells| all | cells).in_reading_order()
    }
}
