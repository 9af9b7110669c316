//! Solving a board whose tiles slide, where any move may open or close any path.

use super::{Puzzle, is_hopeless, search};
use crate::rules::Verdict;
use crate::rules::link::board::Pair;
use crate::rules::link::playout::Playout;

/// How many pairs are listed at first. A large board has thousands, and seldom needs a second.
const FEW: usize = 16;

pub(super) fn solve(playout: Playout) -> Verdict {
    if is_hopeless(&playout.board) { Verdict::Unsolvable } else { search(&mut Sliding(playout)) }
}

struct Sliding(Playout);

impl Puzzle for Sliding {
    fn playout(&mut self) -> &mut Playout {
        &mut self.0
    }

    fn offer(&mut self, all: bool, pairs: &mut Vec<Pair>) -> bool {
        let Playout { board, scout, rng, .. } = &mut self.0;
        let limit = if all { usize::MAX } else { FEW };
        scout.look_round(board, rng, limit, |_| true);
        rng.shuffle(&mut scout.found);
        pairs.extend(&scout.found);
        scout.found.len() < limit
    }
}
