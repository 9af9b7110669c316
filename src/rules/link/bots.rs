//! Which pair each bot takes. They see the board and nothing else.

use super::board::LinkBoard;
use super::scout::Scout;
use super::solver;
use super::tile::Pair;
use super::work::Work;
use crate::rules::{Nobody, Player, Rng, Verdict};

/// How many of the legal pairs a bot notices. Few boards of the usual size have more.
const NOTICED: usize = 24;
/// The casual bot takes any pair at all once in this many moves.
const SLIP: usize = 10;
/// The expert plays by eye until no more tiles than this are left. Slides shorten its view.
const STILL_HORIZON: usize = 160;
const SLIDING_HORIZON: usize = 72;
/// How many pairs the expert thinks through, and how hard.
const CANDIDATES: usize = 3;
const WORK_A_CANDIDATE: Work = Work(12_000);

/// The pair that `player` takes, where a search of the board by eye has come upon `first_seen`.
pub(super) fn choose(
    board: &LinkBoard,
    player: Player,
    first_seen: Pair,
    rng: &mut Rng,
) -> Option<Pair> {
    match player {
        Player::Typical => Some(first_seen),
        Player::Random => noticed(board, rng).first().copied(),
        Player::Casual if rng.below(SLIP) == 0 => noticed(board, rng).first().copied(),
        Player::Casual => by_looks(board, noticed(board, rng)).first().copied(),
        Player::Expert => thought_through(board, &by_looks(board, noticed(board, rng))),
    }
}

/// Some of the legal pairs, in no order.
fn noticed(board: &LinkBoard, rng: &mut Rng) -> Vec<Pair> {
    let mut scout = Scout::default();
    scout.look_round(board, rng, NOTICED, |_| true);
    rng.shuffle(&mut scout.found);
    scout.found
}

/// The best-looking pairs first: those that finish their kind, then by a rule of thumb,
/// and then the closest.
fn by_looks(board: &LinkBoard, mut pairs: Vec<Pair>) -> Vec<Pair> {
    pairs.sort_by_cached_key(|&pair @ [one, other]| {
        let distance = board.cell(one).distance(board.cell(other));
        // Dig out deep tiles; but where all slides about, keep neighbours for when nothing else goes.
        let regret = if board.keeps_order() { -board.digs(pair) } else { (distance == 1).into() };
        (!finishes_kind(board, pair), regret, distance)
    });
    pairs
}

/// Whether no tile of the pair's kind would be left, or only two that a path joins as well.
fn finishes_kind(board: &LinkBoard, pair: Pair) -> bool {
    board.group(board.kind(pair[0])).len() == 2
        || board.rest_of_four(pair).is_some_and(|rest| board.joins(rest))
}

/// The best-looking pair after which a short search finds a win, or else does not find a loss.
fn thought_through(board: &LinkBoard, pairs: &[Pair]) -> Option<Pair> {
    let &first = pairs.first()?;
    let is_safe = board.is_still() && finishes_kind(board, first);
    let horizon = if board.is_still() { STILL_HORIZON } else { SLIDING_HORIZON };
    if is_safe || pairs.len() == 1 || board.tiles_left() > horizon {
        return Some(first);
    }
    let mut doubtful = None;
    for &pair in pairs.iter().take(CANDIDATES) {
        let mut after = board.clone();
        after.take(pair, &mut Nobody);
        match solver::solve(after, WORK_A_CANDIDATE) {
            Verdict::Solved(_) => return Some(pair),
            Verdict::Unknown => doubtful = doubtful.or(Some(pair)),
            Verdict::Unsolvable => {}
        }
    }
    doubtful.or(pairs.get(CANDIDATES).copied()).or(Some(first))
}
