//! Solving a board whose tiles slide, where any move may open or close any path.

use super::annealing::Annealing;
use super::changes::stirred;
use super::{Puzzle, Search, is_hopeless};
use crate::rules::link::MAX_KINDS;
use crate::rules::link::fingerprint::Fingerprint;
use crate::rules::link::kinds::Kinds;
use crate::rules::link::playout::Playout;
use crate::rules::link::tile::Pair;
use crate::rules::link::work::Work;
use crate::rules::{Kind, Verdict};

/// A board with more tiles than this is large: it has pairs in plenty, and seldom needs a second.
const LARGE: usize = 200;
/// From this many tiles on, a large board finishes its rarest kinds first.
const ENDING: usize = 1500;
/// With fewer tiles than this, looking at them all is quicker than working out what has changed.
const CROWDED: usize = 32;

/// Most boards are decided within this, so the check for a hopeless one waits until it is spent.
const FIRST_TRY: Work = Work(200_000);
/// How long the depth-first search runs before annealing has a turn.
const SEARCH_TURN: Work = Work(2_000_000);
/// Annealing usually has a shorter turn. It soon finds a win that is near its plan, and most of
/// the positions that stay hard after that are lost.
const SHORT_TURN: Work = Work(500_000);

/// Whether a search with so much work is left to the depth-first search alone. Those of the dealer
/// and the bots must be, so that no change to annealing can change a deal or a bot's game.
pub(in crate::rules::link) const fn ends_before_annealing(Work(allowed): Work) -> bool {
    allowed <= SEARCH_TURN.0
}

/// `plan` is an order of pairs that may be near to a win. It can be empty.
pub(super) fn solve(mut playout: Playout, plan: Vec<Pair>) -> Verdict {
    let allowed = playout.limit.work;
    playout.limit.work = allowed.min(FIRST_TRY);
    let mut search = Search::default();
    let mut sliding = Sliding { playout, paired: Vec::new() };
    let verdict = search.run(&mut sliding);
    if verdict != Verdict::Unknown {
        verdict
    } else if is_hopeless(&sliding.playout.board) {
        // Walls part a board in the same way after any moves, so this holds for the start too.
        Verdict::Unsolvable
    } else {
        take_turns(search, sliding, plan, allowed)
    }
}

/// Shares the work between the depth-first search, which alone can prove a loss, and annealing,
/// which starts from `plan` and finds more of the wins on a board with few open pairs.
fn take_turns(
    mut search: Search,
    mut sliding: Sliding,
    plan: Vec<Pair>,
    Work(allowed): Work,
) -> Verdict {
    let is_win_hard_to_find = plan.is_empty() && sliding.playout.board.packs_in_the_middle();
    let annealing_turn = if is_win_hard_to_find { SEARCH_TURN } else { SHORT_TURN };
    let mut annealing = Annealing::new(sliding.playout.restarted(), plan);
    let mut left = allowed;
    let mut next_turn = |Work(turn)| {
        let work = turn.min(left);
        left -= work;
        (work > 0).then_some(work)
    };
    // A limit covers all that its search has done from the start, so each turn raises it.
    sliding.playout.limit.work = Work(0);
    annealing.playout.limit.work = Work(0);
    while let Some(work) = next_turn(SEARCH_TURN) {
        sliding.playout.limit.work.0 += work;
        let verdict = search.run(&mut sliding);
        if verdict != Verdict::Unknown {
            return verdict;
        }
        let Some(work) = next_turn(annealing_turn) else { break };
        annealing.playout.limit.work.0 += work;
        if let Some(line) = annealing.run() {
            return Verdict::Solved(line);
        }
    }
    Verdict::Unknown
}

struct Sliding {
    playout: Playout,
    /// For each position on the way to the present one, the kinds that may have a pair there.
    paired: Vec<Kinds>,
}

impl Puzzle for Sliding {
    fn conclusion(&self) -> Option<Verdict> {
        self.playout.conclusion()
    }

    fn offer(&mut self, all: bool, pairs: &mut Vec<Pair>) -> bool {
        let Self { playout, paired } = self;
        let has_slid = playout.depth() > 0;
        paired.truncate(playout.depth());
        let kinds = match (paired.last(), playout.last_move()) {
            (Some(&before), Some((taken, slides)))
                if (CROWDED..=LARGE).contains(&playout.board.tiles_left()) =>
            {
                before | stirred(&playout.board, taken, slides)
            }
            _ => Kind::first(MAX_KINDS).collect(),
        };
        playout.spend(32);
        let Playout { board, scout, rng, .. } = playout;
        if !all && board.tiles_left() > LARGE {
            // The fewer kinds are left at the end, the more of the tiles then have a partner.
            let mut groups: Vec<_> = board.groups().iter().collect();
            rng.shuffle(&mut groups);
            if board.tiles_left() < ENDING {
                groups.sort_by_key(|group| group.len());
            }
            scout.look_through(board, groups, 1);
            pairs.extend(&scout.found);
            paired.push(kinds);
            return false;
        }
        scout.look_through(board, kinds.iter().map(|kind| board.group(kind)), usize::MAX);
        paired.push(scout.found.iter().map(|pair| board.kind(pair[0])).collect());
        let group_size = |[tile, _]: Pair| board.group(board.kind(tile)).len();
        // A last pair that bears nothing can only ever be in the way.
        let is_safe =
            |&&pair: &&Pair| has_slid && group_size(pair) == 2 && board.bears_nothing(pair);
        if let Some(&pair) = scout.found.iter().find(is_safe) {
            pairs.push(pair);
        } else {
            rng.shuffle(&mut scout.found);
            // Last pairs come first as a rule, but not always, or hard boards stay in a rut.
            if rng.below(8) > 0 {
                scout.found.sort_by_key(|&pair| group_size(pair) == 2);
            }
            pairs.extend(&scout.found);
        }
        true
    }

    fn take(&mut self, pair: Pair) {
        self.playout.take(pair);
    }

    fn undo(&mut self) {
        self.playout.undo();
    }

    fn fingerprint(&mut self) -> Fingerprint {
        self.playout.fingerprint()
    }

    fn fingerprint_after(&self, pair: Pair) -> Option<Fingerprint> {
        self.playout.fingerprint_after(pair)
    }
}
