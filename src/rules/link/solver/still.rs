//! Solving a board whose tiles do not slide.
//!
//! Taking a pair then never closes a path, so the order of moves does not matter: only which tile
//! pairs with which. For an open pair there are just two cases, to take it now or never. At a dead
//! end the search finds the few kinds that are to blame, and goes back past all other choices.

use super::knot::Knot;
use super::{is_hopeless, other_pair};
use crate::rules::link::MAX_KINDS;
use crate::rules::link::board::{Board, Pair, Tile};
use crate::rules::link::playout::Playout;
use crate::rules::{Kind, Verdict};

/// Dead ends before the first fresh start. Each later attempt may meet half as many again.
const FIRST_PATIENCE: usize = 16;

pub(super) fn solve(playout: Playout) -> Verdict {
    let mut search = Search { playout, choices: Vec::new(), bans: Bans::default() };
    let mut patience = FIRST_PATIENCE;
    loop {
        if let Some(verdict) = search.attempt(patience) {
            return verdict;
        }
        search.playout.rewind(0);
        search.choices.clear();
        search.bans.0.clear();
        if patience == FIRST_PATIENCE && is_hopeless(&search.playout.board) {
            return Verdict::Unsolvable;
        }
        patience += patience / 2;
    }
}

struct Search {
    playout: Playout,
    choices: Vec<Choice>,
    bans: Bans,
}

/// An open pair that was taken, or that is banned because taking it lost.
struct Choice {
    pair: Pair,
    /// How many pairs had been taken, and how many banned, before it.
    depth: usize,
    bans: usize,
    /// The kinds to blame for that loss.
    lost_by: Option<Kinds>,
}

impl Search {
    /// Searches until it has an answer, or has met `patience` dead ends.
    fn attempt(&mut self, mut patience: usize) -> Option<Verdict> {
        loop {
            self.take_safe_pairs();
            if self.playout.is_won() {
                return Some(Verdict::Solved(self.playout.moves()));
            }
            if self.playout.is_spent() {
                return Some(Verdict::Unknown);
            }
            if let Some(pair) = self.playout.any_pair(|pair| self.bans.allow(pair)) {
                let (depth, bans) = (self.playout.depth(), self.bans.0.len());
                self.choices.push(Choice { pair, depth, bans, lost_by: None });
                self.playout.take(pair);
            } else {
                let blamed = self.blame();
                if !self.go_back(blamed) {
                    return Some(Verdict::Unsolvable);
                }
                patience = patience.checked_sub(1)?;
            }
        }
    }

    fn take_safe_pairs(&mut self) {
        loop {
            let depth = self.playout.depth();
            Kind::first(MAX_KINDS).for_each(|kind| self.take_if_safe(kind));
            if self.playout.depth() == depth {
                return;
            }
        }
    }

    /// Takes a pair that cannot be a mistake: one that is the only choice left to its tiles, or
    /// after which the rest of its kind goes too.
    fn take_if_safe(&mut self, kind: Kind) {
        let Self { playout, bans, .. } = self;
        match *playout.board.group(kind) {
            [one, other] => {
                playout.spend(3);
                if playout.board.joins([one, other]) && bans.allow([one, other]) {
                    playout.take([one, other]);
                }
            }
            [a, b, c, d] => {
                let group = [a, b, c, d];
                playout.scout.found.clear();
                let allowed = |pair| bans.allow(pair);
                playout.scout.look_among(&playout.board, group.into_iter(), usize::MAX, allowed);
                while let Some(pair) = playout.scout.found.pop() {
                    let Some(rest) = other_pair(&group, pair) else { continue };
                    playout.take(pair);
                    if playout.board.joins(rest) {
                        return playout.take(rest);
                    } else if !rest.iter().any(|&other| bans.allow([pair[0], other])) {
                        return;
                    }
                    playout.undo();
                }
            }
            _ => {}
        }
    }

    /// At a dead end, some kinds that would be stuck even if all the others were gone.
    fn blame(&mut self) -> Kinds {
        let board = &self.playout.board;
        let mut knot = Knot::all(board);
        let mut blamed: Kinds = knot.kinds(board).collect();
        let (mut tried, mut looks) = (Kinds::default(), 0);
        // Clearing the latest choices of blame first lets the search go back the furthest.
        for kind in self.choices.iter().rev().map(|choice| board.kind(choice.pair[0])) {
            if blamed.contains(kind) && !tried.contains(kind) {
                tried.extend([kind]);
                let mut smaller = knot.clone();
                smaller.drop_kind(board, kind);
                looks += smaller.loosen(board, |pair| self.bans.allow(pair));
                if !smaller.is_empty() {
                    blamed = smaller.kinds(board).collect();
                    knot = smaller;
                }
            }
        }
        self.playout.spend(looks + self.choices.len());
        blamed
    }

    /// Bans the latest pair that was taken by choice and has a part in the loss, if there is one.
    fn go_back(&mut self, mut blamed: Kinds) -> bool {
        while let Some(choice) = self.choices.pop() {
            if !blamed.contains(self.playout.board.kind(choice.pair[0])) {
                continue;
            }
            if let Some(Kinds(earlier)) = choice.lost_by {
                blamed.0 |= earlier;
                continue;
            }
            self.playout.rewind(choice.depth);
            self.bans.0.truncate(choice.bans);
            self.bans.add(&self.playout.board, choice.pair);
            self.choices.push(Choice { lost_by: Some(blamed), ..choice });
            return true;
        }
        false
    }
}

/// Pairs that must not be taken.
#[derive(Default)]
struct Bans(Vec<[Tile; 2]>);

impl Bans {
    fn allow(&self, [one, other]: Pair) -> bool {
        !self.0.iter().any(|&ban| ban == [one, other] || ban == [other, one])
    }

    /// Of four tiles, banning two bans the other two: taking those would leave the first together.
    fn add(&mut self, board: &Board, pair: Pair) {
        self.0.push(pair);
        self.0.extend(other_pair(board.group(board.kind(pair[0])), pair));
    }
}

/// A set of kinds.
#[derive(Clone, Copy, Default)]
struct Kinds(u64);

impl Kinds {
    fn contains(self, kind: Kind) -> bool {
        self.0 >> kind.index() & 1 == 1
    }
}

impl Extend<Kind> for Kinds {
    fn extend<I: IntoIterator<Item = Kind>>(&mut self, kinds: I) {
        kinds.into_iter().for_each(|kind| self.0 |= 1 << kind.index());
    }
}

impl FromIterator<Kind> for Kinds {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        let mut set = Self::default();
        set.extend(kinds);
        set
    }
}
