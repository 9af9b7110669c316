//! Deals and shuffles that can be won.
//!
//! Nearly all deals of a plain board come from [`mend`], which changes a plain shuffle as little as it can. What that
//! cannot clear goes to [`blanks`], a full search that can also prove that no deal wins. Any
//! other game is dealt by [`with_pieces`]. A lesson is dealt in the same ways, and then gets its [`sides`].

mod blanks;
mod mend;
mod shuffle;
mod sides;
mod steer;
mod stock;
mod with_pieces;

pub(crate) use shuffle::Shuffle;

use super::Link;
use super::board::LinkBoard;
use super::solver;
use super::tile::BLANK;
use super::work::{Limit, Work};
use crate::rules::{Budget, Kind, Rng, Seed, Verdict};
use mend::Mender;
use stock::Stock;

/// How often a shuffle is done again because it changed nothing.
const RESHUFFLES: u64 = 16;
/// How many plain shuffles are given to the solver, where typed tiles are what is hard.
const SOLVED_SHUFFLES: u64 = 8;
/// On a plain board, each of those gets one of so many parts of the budget.
const SOLVER_PARTS: u64 = 2 * SOLVED_SHUFFLES;
const _: () = assert!(solver::ends_before_annealing(Work(Work::QUICK.0 / SOLVER_PARTS)));

/// Gives pictures of the first `kinds` kinds to the blank tiles of a new board.
pub(super) fn deal(game: &Link, kinds: Option<u8>, seed: Seed, budget: Budget) -> Shuffle {
    if game.rules.lesson.is_some() {
        let plain = deal(&game.without_faces(), kinds, seed, budget);
        return sides::with_sides(game, plain, seed.branch(1), budget);
    }
    let mut rng = Rng::new(seed);
    arrange(game, &Stock::for_level(game, kinds, &mut rng), &mut rng, budget)
}

/// How many tiles of `kind` a deal has, where a goal asks for that kind.
pub(super) fn tiles_of_kind(game: &Link, kinds: Option<u8>, kind: Kind) -> u32 {
    let stock = Stock::for_level(game, kinds, &mut Rng::new(Seed::default()));
    let dealt = stock.tiles().into_iter().filter(|&dealt| dealt == kind).count();
    (game.board.group(kind).len() + dealt) as u32
}

/// Rearranges the pictures of `game` over its tiles.
pub(super) fn shuffle(game: &Link, seed: Seed, budget: Budget) -> Shuffle {
    if game.rules.lesson.is_some() {
        let plain = shuffle(&game.without_faces(), seed, budget);
        return sides::with_sides(&game.blank(), plain, seed.branch(1), budget);
    }
    let before = game.board.arrangement();
    let blank = game.blank();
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

fn arrange(blank: &Link, stock: &Stock, rng: &mut Rng, budget: Budget) -> Shuffle {
    match blank.is_plain() {
        true => arrange_plain(&blank.board, stock, rng, budget.into()),
        false => with_pieces::arrange(blank, stock, rng, budget.into()),
    }
}

fn arrange_plain(blank: &LinkBoard, stock: &Stock, rng: &mut Rng, limit: Limit) -> Shuffle {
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
            let share = limit.part(SOLVER_PARTS);
            if let verdict @ Verdict::Solved(_) =
                solver::solve_plain(blank.arranged(&arrangement), share)
            {
                return Shuffle { arrangement, verdict };
            }
        }
    }
    blanks::play_out(blank, stock, Seed(rng.bits()), limit)
        .unwrap_or_else(|verdict| Shuffle { verdict, ..mended })
}
