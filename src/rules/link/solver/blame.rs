//! Which choices led a still board into a dead end.

use super::knot::Knot;
use crate::rules::Kind;
use crate::rules::link::board::LinkBoard;
use crate::rules::link::kinds::Kinds;
use crate::rules::link::tile::{Pair, PerKind, Tile};

/// Some kinds whose choices leave a knot on `board` however all other kinds are paired, and the
/// number of looks that it took to find them.
///
/// `dealt` has each kind's tiles before any choice. Kinds that come early in `suspects` are the
/// likeliest to be excused.
pub(super) fn blame(
    board: &LinkBoard,
    dealt: &PerKind<Vec<Tile>>,
    bans: &Bans,
    suspects: impl Iterator<Item = Kind>,
) -> (Kinds, usize) {
    let kinds_of = |knot: &Knot| knot.tiles().iter().map(|&tile| board.kind(tile)).collect();
    let mut knot = Knot::all(board);
    let mut knotted: Kinds = kinds_of(&knot);
    let mut blamed = Kinds::default();
    let mut excused = Kinds::default();
    let mut looks = 0;
    for kind in suspects {
        looks += 1;
        if !knotted.contains(kind) || blamed.contains(kind) || excused.contains(kind) {
            continue;
        }
        let free = excused.with(kind);
        let partners = |tile| {
            let kind = board.kind(tile);
            let is_free = free.contains(kind);
            let group = if is_free { &dealt[kind.index()] } else { board.group(kind) };
            group
                .iter()
                .copied()
                .filter(move |&other| other != tile && (is_free || bans.allow([tile, other])))
        };
        looks += board.group(kind).len() * dealt[kind.index()].len();
        if board.group(kind).iter().any(|&tile| knot.frees(board, tile, partners(tile))) {
            let mut smaller = knot.clone();
            looks += smaller.loosen(board, blamed, partners);
            if smaller.is_empty() {
                blamed = blamed.with(kind);
                continue;
            }
            knotted = kinds_of(&smaller);
            knot = smaller;
        }
        excused = free;
    }
    (blamed & knotted, looks)
}

/// Pairs that must not be taken, in the order in which they were banned.
#[derive(Default)]
pub(super) struct Bans {
    pairs: Vec<Pair>,
    /// A bit for each tile in a ban, folded into one number, which clears most pairs at once.
    touched: u128,
}

impl Bans {
    pub(super) fn allow(&self, pair @ [one, other]: Pair) -> bool {
        self.touched & Self::bits(pair) != Self::bits(pair)
            || !self.pairs.iter().any(|&ban| ban == pair || ban == [other, one])
    }

    /// Of four tiles, banning two bans the other two: taking those would leave the first together.
    pub(super) fn add(&mut self, board: &LinkBoard, pair: Pair) {
        self.pairs.push(pair);
        self.pairs.extend(board.rest_of_four(pair));
        self.touched = self.pairs.iter().fold(0, |bits, &ban| bits | Self::bits(ban));
    }

    pub(super) fn count(&self) -> usize {
        self.pairs.len()
    }

    pub(super) fn keep_first(&mut self, count: usize) {
        self.pairs.truncate(count);
    }

    fn bits([one, other]: Pair) -> u128 {
        1 << (one.index() % 128) | 1 << (other.index() % 128)
    }
}
