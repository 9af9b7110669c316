//! Deals and shuffles that can be won.
//!
//! Nearly all come from [`mend`], which changes a plain shuffle as little as it can. What that
//! cannot clear goes to [`blanks`], a full search that can also prove that no deal wins.

mod blanks;
mod mend;
mod shuffle;
mod stock;

pub(crate) use shuffle::Shuffle;

use super::board::LinkBoard;
use super::playout::Limit;
use super::solver;
use super::tile::BLANK;
use crate::rules::{Budget, Rng, Seed, Verdict};
use mend::Mender;
use stock::Stock;

/// How often a shuffle is done again because it changed nothing.
const RESHUFFLES: u64 = 16;
/// How many plain shuffles are given to the solver, where typed tiles are what is hard.
const SOLVED_SHUFFLES: u64 = 8;

/// Gives pictures of the first `kinds` kinds to the blank tiles of a new board.
pub(super) fn deal(board: &LinkBoard, kinds: Option<u8>, seed: Seed, budget: Budget) -> Shuffle {
    let mut rng = Rng::new(seed);
    arrange(board, &Stock::for_level(board, kinds, &mut rng), &mut rng, budget)
}

/// Rearranges the tiles of `board` over the cells that they hold.
pub(super) fn shuffle(board: &LinkBoard, seed: Seed, budget: Budget) -> Shuffle {
    let before = board.arrangement();
    let blank = board.blank();
    let stock = Stock::exactly(&before);
    let mut rng = Rng::new(seed);
    let can_change = before.0.iter().any(|&kind| kind != before.0[0]);
    let mut shuffle = arrange(&blank, &stock, &mut rng, budget);
    for _ in 0..RESHUFFLES {
        if can_change && shuffle.arrangement == before {
            shuffle = arrange(&blank, &stock, &mut rng, budget);
        }
    }
    shuffle
}

fn arrange(blank: &LinkBoard, stock: &Stock, rng: &mut Rng, budget: Budget) -> Shuffle {
    let limit = Limit::from(budget);
    let mut mender =
        Mender::new(blank, stock.plain_shuffle(blank, rng), Seed(rng.bits()), limit.clone());
    if !mender.is_won() && solver::is_hopeless(blank) {
        return Shuffle { verdict: Verdict::Unsolvable, ..mender.result() };
    }
    mender.persist();
    let mended = mender.result();
    if mender.is_won() {
        return mended;
    }
    if blank.group(BLANK).len() < blank.tiles_left() {
        for _ in 0..SOLVED_SHUFFLES {
            let arrangement = stock.plain_shuffle(blank, rng);
            let share = limit.part(2 * SOLVED_SHUFFLES);
            if let verdict @ Verdict::Solved(_) = solver::solve(blank.arranged(&arrangement), share)
            {
                return Shuffle { arrangement, verdict };
            }
        }
    }
    blanks::play_out(blank, stock, Seed(rng.bits()), limit)
        .unwrap_or_else(|verdict| Shuffle { verdict, ..mended })
}
