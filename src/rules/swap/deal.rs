//! Dealing: as the gems come, or again and again until a deal is proved.

use std::sync::Arc;

use super::arrange::Mixer;
use super::board::SwapBoard;
use super::cells::Cells;
use super::effort::Effort;
use super::goals::Goals;
use super::spouts::SpoutCounts;
use super::state::Opening;
use super::swaps::Swaps;
use super::{Cascade, Runs, Setup, Swap};
use crate::rules::{Budget, Deal, Kind, Nobody, Rng, Score, Seed, Status, Verdict};

/// One deal may use this part of the budget: a fresh deal is a better bet than a longer search.
const SHARES: u32 = 5;
/// Deals that are soon proved lost use little of the budget, so their number is bounded too.
const MAX_DEALS: u64 = 200;
/// Bots play thousands of deals, so each gets only this part of a player's budget.
const BOTS_SHARES: u32 = 10;
/// How many deals are tried for one in which what falls into the `_` cells makes no run.
const CALM_TRIES: u32 = 32;

impl Swap {
    /// The first deal of `seed`, at rest, whether or not it can be won.
    pub(super) fn new(setup: &Setup, seed: Seed) -> Self {
        let (mut board, mut rng) = (SwapBoard::new(setup), Rng::new(seed));
        if !board.shape.dealt_specials.is_empty() {
            // This lays the powers. The kinds are drawn below.
            board.deal(setup, std::iter::repeat(Kind::at(0)));
        }
        let tries = if board.shape.starts_empty.is_empty() { 0 } else { CALM_TRIES };
        let mut deals = (0..tries).map(|_| Self::dealt(setup, board.clone(), &mut rng));
        let calm = deals.find(|game| Runs::among(&game.board.pieces).is_empty());
        calm.unwrap_or_else(|| Self::dealt(setup, board, &mut rng)).at_rest()
    }

    fn dealt(setup: &Setup, mut board: SwapBoard, rng: &mut Rng) -> Self {
        let weights = setup.rules().weights;
        let (dealer, free) = (Mixer::Deal(&weights), board.shape.dealt);
        if let Some(pieces) = dealer.arrange(&board, free, rng) {
            board.pieces = pieces;
        } else {
            dealer.mix(&mut board.pieces, free, rng);
            dealer.untangle(&mut board.pieces, free, rng);
        }
        Self::fallen(setup, board, Seed(rng.bits()))
    }

    /// The game on a dealt `board`, once its pieces have fallen. From here on, `luck` alone decides.
    pub(super) fn fallen(setup: &Setup, mut board: SwapBoard, luck: Seed) -> Self {
        board.hide_treasures(luck);
        let mut game = Self {
            rules: setup.rules(),
            goals: Goals::new(&setup.goals),
            rng: Rng::new(luck),
            opening: Arc::new(Opening { pieces: board.pieces, luck }),
            board,
            spout_counts: SpoutCounts::default(),
            swaps: Swaps::default(),
            status: Status::Playing,
            moves_made: 0,
            last_move: None,
            step: 0,
            cost: 0,
            score: Score(0),
            bonus: Score(0),
            never_cleared: Cells::NONE,
            plays_on: false,
        };
        game.fall(&mut Nobody);
        game
    }

    /// The opening position: any runs are settled, for no score.
    pub(super) fn at_rest(mut self) -> Self {
        self.settle(&mut Cascade::default(), &mut Nobody);
        self.score = Score(0);
        self.goals.forget_gems();
        self.never_cleared = self.board.shape.floor;
        self.take_stock(&mut Nobody);
        self
    }

    /// A deal such as players get, with no search for a line where a chance deal will do.
    pub(super) fn unproved(setup: &Setup, seed: Seed) -> Self {
        let first = Self::new(setup, seed);
        let mut effort = Effort::of(Budget::QUICK).part(BOTS_SHARES);
        first.dealt_backwards(setup, seed, &mut effort).map_or(first, |deal| deal.game)
    }

    /// A deal that is built round its winning line, or the first of `seed`'s deals for which one is
    /// found, or else the very first.
    pub(super) fn proved(setup: &Setup, seed: Seed, budget: Budget) -> Deal<Self> {
        let first = Self::new(setup, seed);
        if setup.goals.is_empty() || !setup.is_left_to_chance(&first.board) {
            return Deal { verdict: first.search(budget), game: first };
        }
        let mut effort = Effort::of(budget);
        if let Some(Deal { game, verdict }) = first.dealt_backwards(setup, seed, &mut effort) {
            return Deal { verdict: game.made_exact(verdict, &mut effort), game };
        }
        let mut effort = Effort::of(budget);
        let share = effort.part(SHARES);
        let mut prove = |game: Self| {
            let verdict = effort.lend(share, |effort| game.find_line(effort))?;
            Some(Deal { game, verdict })
        };
        let is_solved = |deal: &Deal<Self>| matches!(deal.verdict, Verdict::Solved(_));
        let mut deal =
            prove(first.clone()).unwrap_or(Deal { game: first, verdict: Verdict::Unknown });
        if !is_solved(&deal) {
            let others = (1..MAX_DEALS).map(|number| Self::new(setup, seed.branch(number)));
            deal = others.map_while(prove).find(is_solved).unwrap_or(deal);
        }
        deal.verdict = deal.game.made_exact(deal.verdict, &mut effort);
        deal
    }
}
