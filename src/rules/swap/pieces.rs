//! Where the gems, prisms, pearls and barrels are.

use serde::{Deserialize, Serialize};

use super::cells::{Cells, DOWN, Step};
use super::{MAX_KINDS, Piece, Power};
use crate::rules::meter::charge;
use crate::rules::{Cell, Kind, Move};

/// Each piece is a code of six bits, and each bit of the code has a set of cells. Comparing or
/// moving pieces all over the board thus costs the same for any number of kinds.
///
/// The first three bits are a gem's kind, and an empty cell has none of the six.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Pieces([Cells; 6]);

const GEM: usize = 3;
/// A row gem has this bit, a column gem the next, and a bomb both.
const ROW: usize = 4;
const COLUMN: usize = 5;
/// Without `GEM`, the same two bits stand for a prism, and for a piece that is never cleared.
const PRISM: usize = ROW;
const INERT: usize = COLUMN;
/// An inert piece is a pearl, unless it has this bit. One with the next too takes two hits.
const BARREL: usize = 0;
const STRONG: usize = 1;

impl Pieces {
    #[inline(always)]
    pub(super) fn all(&self) -> Cells {
        self.0[GEM] | self.0[PRISM] | self.0[INERT]
    }

    #[inline(always)]
    pub(super) fn gems(&self) -> Cells {
        self.0[GEM]
    }

    #[inline(always)]
    pub(super) fn plain_gems(&self) -> Cells {
        self.0[GEM] - self.0[ROW] - self.0[COLUMN]
    }

    /// Line gems, bombs and prisms.
    #[inline(always)]
    pub(super) fn specials(&self) -> Cells {
        self.0[ROW] | self.0[COLUMN] & self.0[GEM]
    }

    #[inline(always)]
    pub(super) fn prisms(&self) -> Cells {
        self.0[PRISM] - self.0[GEM]
    }

    #[inline(always)]
    pub(super) fn pearls(&self) -> Cells {
        self.0[INERT] - self.0[GEM] - self.0[BARREL]
    }

    #[inline(always)]
    pub(super) fn barrels(&self) -> Cells {
        self.0[BARREL] - self.0[GEM]
    }

    #[inline(always)]
    pub(super) fn strong_barrels(&self) -> Cells {
        self.0[STRONG] - self.0[GEM]
    }

    /// Gems and prisms.
    #[inline(always)]
    pub(super) fn clearable(&self) -> Cells {
        self.0[GEM] | self.0[PRISM]
    }

    #[inline]
    pub(super) fn of_kind(&self, kind: Kind) -> Cells {
        self.with_kind_bits(|bit| kind.index() >> bit & 1 == 1)
    }

    /// All gems of the kind that is on `cell`. There are none where that holds no gem.
    #[inline]
    pub(super) fn like(&self, cell: Cell) -> Cells {
        if !self.0[GEM].contains(cell) {
            return Cells::NONE;
        }
        self.with_kind_bits(|bit| self.0[bit].contains(cell))
    }

    #[inline(always)]
    fn with_kind_bits(&self, has: impl Fn(usize) -> bool) -> Cells {
        (0..GEM).fold(self.gems(), |gems, bit| gems - (self.0[bit] ^ Cells::all_if(has(bit))))
    }

    /// The kinds of the gems on `cells`, in reading order.
    pub(super) fn kinds_at(&self, cells: Cells) -> Vec<Kind> {
        let kind_at = |cell| Kind::first(MAX_KINDS).find(|&kind| self.of_kind(kind).contains(cell));
        cells.in_reading_order().into_iter().filter_map(kind_at).collect()
    }

    /// Of kinds that are equally common, the one with the lowest number.
    pub(super) fn commonest_kind(&self) -> Kind {
        charge(200);
        let rarity = |&kind: &Kind| std::cmp::Reverse(self.of_kind(kind).len());
        Kind::first(MAX_KINDS).min_by_key(rarity).unwrap_or(Kind::at(0))
    }

    /// The gems that have one of their own kind `step` away.
    #[inline(always)]
    pub(super) fn alike(&self, step: Step) -> Cells {
        let [a, b, c, gems, ..] = self.0;
        let differ = a ^ a.shifted(-step) | b ^ b.shifted(-step) | c ^ c.shifted(-step);
        (gems & gems.shifted(-step)) - differ
    }

    #[inline]
    pub(super) fn at(&self, cell: Cell) -> Option<Piece> {
        let has = |bit: usize| self.0[bit].contains(cell);
        let kind = Kind::at((0..GEM).map(|bit| usize::from(has(bit)) << bit).sum());
        Some(match (has(GEM), has(ROW), has(COLUMN)) {
            (true, false, false) => Piece::Gem(kind, Power::Plain),
            (true, true, false) => Piece::Gem(kind, Power::Row),
            (true, false, true) => Piece::Gem(kind, Power::Column),
            (true, true, true) => Piece::Gem(kind, Power::Bomb),
            (false, true, _) => Piece::Prism,
            (false, false, true) if has(BARREL) => {
                Piece::Barrel { hits: 1 + u8::from(has(STRONG)) }
            }
            (false, false, true) => Piece::Pearl,
            (false, false, false) => return None,
        })
    }

    #[inline(always)]
    pub(super) fn put(&mut self, cell: Cell, piece: Piece) {
        let code = match piece {
            Piece::Gem(kind, Power::Plain) => kind.index() | 1 << GEM,
            Piece::Gem(kind, Power::Row) => kind.index() | 1 << GEM | 1 << ROW,
            Piece::Gem(kind, Power::Column) => kind.index() | 1 << GEM | 1 << COLUMN,
            Piece::Gem(kind, Power::Bomb) => kind.index() | 1 << GEM | 1 << ROW | 1 << COLUMN,
            Piece::Prism => 1 << PRISM,
            Piece::Pearl => 1 << INERT,
            Piece::Barrel { hits } => 1 << INERT | 1 << BARREL | usize::from(hits > 1) << STRONG,
        };
        for (bit, cells) in self.0.iter_mut().enumerate() {
            cells.set(cell, code >> bit & 1 == 1);
        }
    }

    /// Gives a gem another kind and leaves it its power. An empty cell gets a plain gem.
    #[inline(always)]
    pub(super) fn set_kind(&mut self, cell: Cell, kind: Kind) {
        let code = kind.index() | 1 << GEM;
        for (bit, cells) in self.0[..=GEM].iter_mut().enumerate() {
            cells.set(cell, code >> bit & 1 == 1);
        }
    }

    /// As [`Self::set_kind`], for each of `cells` in turn.
    #[inline(always)]
    pub(super) fn set_kinds(&mut self, cells: Cells, mut next_kind: impl FnMut() -> Kind) {
        self.0[GEM] |= cells;
        cells.write_numbers(&mut self.0[..GEM], || next_kind().index());
    }

    /// Each barrel on `hit` takes one hit.
    #[inline(always)]
    pub(super) fn hit_barrels(&mut self, hit: Cells) {
        let hit = hit & self.barrels();
        let burst = hit - self.0[STRONG];
        self.0[STRONG] -= hit;
        self.0[BARREL] -= burst;
        self.0[INERT] -= burst;
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, gone: Cells) {
        for cells in &mut self.0 {
            *cells -= gone;
        }
    }

    /// Exchanges what two cells hold, of which one may be empty.
    #[inline]
    pub(super) fn exchange(&mut self, swap: Move) {
        let are_plain_gems = (Cells::of_move(swap) - self.plain_gems()).is_empty();
        let (kinds, others) = self.0.split_at_mut(GEM);
        for cells in kinds {
            cells.exchange(swap.from, swap.to);
        }
        if !are_plain_gems {
            for cells in others {
                cells.exchange(swap.from, swap.to);
            }
        }
    }

    /// Moves each piece of `falling` down one cell, not counting `gaps`.
    #[inline(always)]
    pub(super) fn lower(&mut self, falling: Cells, gaps: Cells) {
        if falling.shifted(DOWN).meets(gaps) {
            self.lower_past(falling, gaps);
        } else {
            for cells in &mut self.0 {
                *cells = cells.lowered(falling);
            }
        }
    }

    #[inline(never)]
    fn lower_past(&mut self, falling: Cells, gaps: Cells) {
        for cells in &mut self.0 {
            *cells = cells.lowered_past(falling, gaps);
        }
    }
}
