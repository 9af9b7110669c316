//! Which pair each bot takes. They see the board and nothing else, and know a face-down tile only
//! where their search by eye has turned it over.

use std::cmp::Reverse;

use super::board::LinkBoard;
use super::scout::Scout;
use super::solver;
use super::tile::Pair;
use super::wants::Wants;
use super::work::Work;
use super::{Link, Pace};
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
const _: () = assert!(solver::ends_before_annealing(WORK_A_CANDIDATE));
/// A search among pieces needs more for as many moves.
const WORK_A_CANDIDATE_WITH_PIECES: Work = Work(60_000);

/// The pair that `player` takes, where a search of the board by eye has come upon `first_seen`.
pub(super) fn choose(game: &Link, player: Player, first_seen: Pair, rng: &mut Rng) -> Pair {
    let chosen = match player {
        Player::Typical => None,
        Player::Random => noticed(game, rng).first().copied(),
        Player::Casual if rng.below(SLIP) == 0 => noticed(game, rng).first().copied(),
        Player::Casual => by_looks(game, noticed(game, rng)).first().copied(),
        Player::Expert => thought_through(game, &by_looks(game, noticed(game, rng))),
    };
    chosen.unwrap_or(first_seen)
}

/// Some of the legal pairs that lie face up, in no order.
fn noticed(game: &Link, rng: &mut Rng) -> Vec<Pair> {
    let is_free = |tile| game.pieces.can_pick(tile) && !game.pieces.extras(tile).is_face_down;
    let mut scout = Scout::default();
    scout.look_round(&game.board, rng, NOTICED, |pair| {
        pair.into_iter().all(is_free) && game.answers(pair)
    });
    rng.shuffle(&mut scout.found);
    scout.found
}

/// The best-looking pairs first: those that the pieces and goals want, then those that finish their
/// kind, then by a rule of thumb, and then the closest.
fn by_looks(game: &Link, mut pairs: Vec<Pair>) -> Vec<Pair> {
    let board = &game.board;
    let wants = game.has_wants().then(|| Wants::of_player(game));
    pairs.sort_by_cached_key(|&pair @ [one, other]| {
        let wanted = wants.as_ref().map(|wants| wants.of_pair(game, pair));
        let distance = board.cell(one).distance(board.cell(other));
        // Dig out deep tiles; but where all slides about, keep neighbours for when nothing else goes.
        let regret = if board.keeps_order() { -board.digs(pair) } else { (distance == 1).into() };
        (Reverse(wanted), !finishes_kind(board, pair), regret, distance)
    });
    pairs
}

/// Whether no tile of the pair's kind would be left, or only two that a path joins as well.
fn finishes_kind(board: &LinkBoard, pair: Pair) -> bool {
    board.group(board.kind(pair[0])).len() == 2
        || board.rest_of_four(pair).is_some_and(|rest| board.joins(rest))
}

/// The best-looking pair after which a short search finds a win, or else does not find a loss.
fn thought_through(game: &Link, pairs: &[Pair]) -> Option<Pair> {
    let board = &game.board;
    let &first = pairs.first()?;
    let is_safe = !game.has_wants() && board.is_still() && finishes_kind(board, first);
    let horizon = if board.is_still() { STILL_HORIZON } else { SLIDING_HORIZON };
    if is_safe || pairs.len() == 1 || board.tiles_left() > horizon {
        return Some(first);
    }
    let mut doubtful = None;
    for &pair in pairs.iter().take(CANDIDATES) {
        match verdict_after(game, pair) {
            Verdict::Solved(_) => return Some(pair),
            Verdict::Unknown => doubtful = doubtful.or(Some(pair)),
            Verdict::Unsolvable => {}
        }
    }
    doubtful.or(pairs.get(CANDIDATES).copied()).or(Some(first))
}

fn verdict_after(game: &Link, pair: Pair) -> Verdict {
    if !game.has_wants() && game.has_usual_pairs() && game.rules.shift.only().is_some() {
        let mut after = game.board.clone();
        after.take(pair, &mut Nobody);
        return solver::solve_plain(after, WORK_A_CANDIDATE);
    }
    let mut after = game.clone();
    after.lift_move_limit();
    after.take(pair, Pace::Steady, &mut Nobody);
    solver::with_pieces::solve_at(&after, Pace::Quick, &WORK_A_CANDIDATE_WITH_PIECES.into())
}
