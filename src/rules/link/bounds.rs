//! What counting alone tells of a game with pieces: the least that a win takes, and when it is too late.
//!
//! Each figure errs only on the side of hope, so a game that these call lost is lost.

use super::tile::{BLANK, PerKind};
use super::{Goal, Link, Pace, Progress};
use crate::rules::{Cell, Status};

impl Link {
    /// Whether the game goes on, though counting shows that no moves and no shuffle can win it.
    /// The rules do not end such a game, since stored games may play on from there.
    pub(crate) fn is_out_of_reach(&self) -> bool {
        self.ending().is_none() && self.is_doomed(Pace::Quick)
    }

    /// Whether the game is lost, or plainly will be, for a player who takes every pair at `pace`.
    pub(super) fn is_doomed(&self, pace: Pace) -> bool {
        if let Some(ending) = self.ending() {
            return ending != Status::Won;
        }
        let pairs = self.fewest_pairs(pace);
        pairs > self.pairs_left() as u32
            || self.moves_left().is_some_and(|moves| moves < self.fewest_moves_for(pairs))
            || self.starved().next().is_some()
            || self.late_fuse().is_some()
    }

    /// No win takes fewer moves from here than this.
    pub(super) fn fewest_moves(&self, pace: Pace) -> u32 {
        self.fewest_moves_for(self.fewest_pairs(pace))
    }

    /// Each rocket may take one of the pairs.
    fn fewest_moves_for(&self, pairs: u32) -> u32 {
        pairs.saturating_sub(self.rockets()).max(1)
    }

    pub(super) fn rockets(&self) -> u32 {
        self.pieces.special(&self.board).filter(|(_, extras)| extras.is_rocket).count() as u32
    }

    /// No win takes fewer pairs from here than this. It is more than are left where none can be had.
    fn fewest_pairs(&self, pace: Pace) -> u32 {
        if !self.has_goals() {
            return self.pairs_left() as u32;
        }
        let too_many = self.pairs_left() as u32 + 1;
        let mut of_kind: PerKind<u32> = [0; _];
        let mut pairs = 0;
        for Progress { goal, left } in self.unmet_goals() {
            pairs = pairs.max(match goal {
                Goal::Score(_) => self.earnings.pairs_to_earn(left, pace, too_many),
                Goal::Ice => self.fewest_pairs_beside(self.ice()),
                Goal::Crates => self.fewest_pairs_beside(self.pieces.crates()),
                Goal::Collect { kind, .. } => {
                    of_kind[kind.index()] = of_kind[kind.index()].max(left.div_ceil(2));
                    let tiles = self.board.group(kind).len() + self.board.group(BLANK).len();
                    if left as usize > tiles { too_many } else { of_kind.iter().sum() }
                }
            });
        }
        pairs
    }

    /// The fewest pairs that could give each of `pieces` the hits that it takes.
    fn fewest_pairs_beside(&self, pieces: impl Iterator<Item = (Cell, u8)>) -> u32 {
        /// A tile is beside four cells.
        const SIDES: usize = 4;
        let mut toughest = 0;
        let mut hits_left = 0;
        let mut sides_of_tile = vec![0; self.pieces.tile_count()];
        for (cell, hits) in pieces {
            toughest = toughest.max(u32::from(hits));
            hits_left += u32::from(hits);
            for tile in cell.neighbours().filter_map(|beside| self.board.tile_at(beside)) {
                sides_of_tile[tile.index()] += 1;
            }
        }
        if !self.board.is_still() {
            return toughest.max(hits_left.div_ceil(2 * SIDES as u32));
        }
        // At best, the tiles that are beside the most pieces go first.
        let mut tiles = 0;
        for sides in (1..=SIDES as u32).rev() {
            let such = sides_of_tile.iter().filter(|&&has| has == sides).count() as u32;
            let taken = such.min(hits_left.div_ceil(sides));
            hits_left = hits_left.saturating_sub(taken * sides);
            tiles += taken;
        }
        toughest.max(tiles.div_ceil(2))
    }

    /// The ice and the crates that must go for a win, and that too few tiles can ever be beside.
    pub(super) fn starved(&self) -> impl Iterator<Item = Cell> {
        let ice_must_go = !self.has_goals() || self.asks_for(Goal::Ice);
        let crates_must_go = self.asks_for(Goal::Crates);
        let ice = ice_must_go.then(|| self.ice()).into_iter().flatten();
        let crates = crates_must_go.then(|| self.pieces.crates()).into_iter().flatten();
        ice.chain(crates).filter(|&(cell, hits)| self.is_starved(cell, hits)).map(|(cell, _)| cell)
    }

    /// Whether fewer pairs than `hits` can ever be taken beside `cell`.
    pub(super) fn is_starved(&self, cell: Cell, hits: u8) -> bool {
        let most = match self.board.is_still() {
            true => {
                cell.neighbours().filter(|&beside| self.board.tile_at(beside).is_some()).count()
            }
            false => self.pairs_left() - usize::from(self.board.tile_at(cell).is_some()),
        };
        most < hits.into()
    }

    /// A fuse that must burn out before its tile can be taken, and before the game can be won.
    pub(super) fn late_fuse(&self) -> Option<Cell> {
        let mut fuses: Vec<_> =
            self.fuses().map(|(tile, moves)| (u32::from(moves), tile)).collect();
        if fuses.is_empty() {
            return None;
        }
        fuses.sort_unstable();
        let rockets = self.rockets();
        let to_win = self.fewest_moves(Pace::Quick);
        for (rank, (moves, tile)) in (1_u32..).zip(fuses) {
            if moves >= to_win {
                return None;
            }
            // Before the tile can go, each pair melts one layer of its ice or takes two keys. And
            // all fuses that are no longer than this one must go in its time, two to a pair.
            let extras = self.pieces.extras(tile);
            let keys = if extras.is_locked { self.pieces.keys() } else { 0 };
            let pairs_to_free_it = u32::from(extras.ice).max(keys.div_ceil(2));
            let pairs_needed = (pairs_to_free_it + 1).max(rank.div_ceil(2));
            if pairs_needed > moves + rockets {
                return Some(self.board.cell(tile));
            }
        }
        None
    }
}
