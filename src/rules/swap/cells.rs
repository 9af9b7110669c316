//! A set of cells as 256 bits. Every bit trick of the game is in this file.

use std::ops::{Add, BitAnd, BitOr, BitOrAssign, BitXor, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Rng};

/// How far one cell is from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Step {
    down: i32,
    right: i32,
}

pub(super) const STAY: Step = Step { down: 0, right: 0 };
pub(super) const UP: Step = Step { down: -1, right: 0 };
pub(super) const DOWN: Step = Step { down: 1, right: 0 };
pub(super) const LEFT: Step = Step { down: 0, right: -1 };
pub(super) const RIGHT: Step = Step { down: 0, right: 1 };

/// Each word holds four columns of sixteen bits, the top cell in the lowest bit. Falling then
/// never leaves a word, and the whole set fits two vector registers.
///
/// Its cells come column by column from the left, and each column from the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Cells([u64; 4]);

const TOP_ROW: u64 = 0x0001_0001_0001_0001;
const COLUMN: u64 = 0xFFFF;

impl Cells {
    pub(super) const NONE: Self = Self([0; 4]);
    pub(super) const ALL: Self = Self([u64::MAX; 4]);

    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        Self([word(0), word(1), word(2), word(3)])
    }

    #[inline(always)]
    fn word_and_bit(cell: Cell) -> (usize, usize) {
        let index = usize::from(cell.column - 1) * 16 + usize::from(cell.row - 1);
        (index / 64 % 4, index % 64)
    }

    #[inline(always)]
    fn cell_at(word: usize, bit: u32) -> Cell {
        Cell::new(bit as u8 % 16 + 1, word as u8 * 4 + bit as u8 / 16 + 1)
    }

    #[inline(always)]
    pub(super) fn only(cell: Cell) -> Self {
        let (word, bit) = Self::word_and_bit(cell);
        Self::from_words(|index| u64::from(index == word) << bit)
    }

    pub(super) fn row_of(cell: Cell) -> Self {
        Self([TOP_ROW << (cell.row - 1); 4])
    }

    pub(super) fn column_of(cell: Cell) -> Self {
        let top = Self::only(Cell::new(1, cell.column));
        Self::from_words(|index| top.0[index] * COLUMN)
    }

    #[inline(always)]
    pub(super) fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = Self::word_and_bit(cell);
        self.0[word] >> bit & 1 == 1
    }

    #[inline(always)]
    pub(super) fn set(&mut self, cell: Cell, member: bool) {
        let (word, bit) = Self::word_and_bit(cell);
        self.0[word] = self.0[word] & !(1 << bit) | u64::from(member) << bit;
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline(always)]
    pub(super) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub(super) fn len(self) -> u32 {
        let [a, b, c, d] = self.0;
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    #[inline(always)]
    pub(super) fn len_in_column(&self, column: u8) -> u32 {
        let (word, bit) = Self::word_and_bit(Cell::new(1, column));
        (self.0[word] >> bit & COLUMN).count_ones()
    }

    #[inline]
    pub(super) fn first(self) -> Option<Cell> {
        self.into_iter().next()
    }

    #[inline]
    pub(super) fn last(self) -> Option<Cell> {
        let word = self.0.iter().rposition(|&bits| bits != 0)?;
        Some(Self::cell_at(word, self.0[word].ilog2()))
    }

    pub(super) fn middle(self) -> Option<Cell> {
        self.into_iter().nth(self.len().saturating_sub(1) as usize / 2)
    }

    pub(super) fn pick(self, rng: &mut Rng) -> Option<Cell> {
        self.nth(rng.below(self.len() as usize))
    }

    /// The cell at `index` in the set's own order.
    pub(super) fn nth(self, mut index: usize) -> Option<Cell> {
        for (word, bits) in self.0.into_iter().enumerate() {
            let count = bits.count_ones() as usize;
            if index < count {
                let from_there = (0..index).fold(bits, |bits, _| bits & (bits - 1));
                return Some(Self::cell_at(word, from_there.trailing_zeros()));
            }
            index -= count;
        }
        None
    }

    pub(super) fn in_reading_order(self) -> Vec<Cell> {
        let mut cells = Vec::from_iter(self);
        cells.sort();
        cells
    }

    /// Every cell moved by `step`, which spans at most three columns. What leaves the grid is lost.
    #[inline(always)]
    pub(super) fn shifted(self, Step { down, right }: Step) -> Self {
        let [a, b, c, d] = self.0;
        let bits = right.unsigned_abs() * 16;
        let from_left = |word: u64, left: u64| word << bits | left >> (64 - bits);
        let from_right = |word: u64, right: u64| word >> bits | right << (64 - bits);
        let words = match right {
            0 => self.0,
            1.. => [from_left(a, 0), from_left(b, a), from_left(c, b), from_left(d, c)],
            _ => [from_right(a, b), from_right(b, c), from_right(c, d), from_right(d, 0)],
        };
        let rows = down.unsigned_abs();
        let kept = TOP_ROW * (COLUMN >> rows);
        Self::from_words(|index| match down {
            0.. => (words[index] & kept) << rows,
            _ => words[index] >> rows & kept,
        })
    }

    /// These cells and all that share a side with one.
    #[inline(always)]
    pub(super) fn grown(self) -> Self {
        self | self.shifted(UP) | self.shifted(DOWN) | self.shifted(LEFT) | self.shifted(RIGHT)
    }

    /// These cells and all that they reach by going `UP` or `DOWN` over cells of `open`.
    #[inline(always)]
    pub(super) fn swept(self, way: Step, mut open: Self) -> Self {
        let mut reached = self;
        // Each call doubles how far the sweep has gone, so four cover a column.
        let mut advance = |step| {
            reached |= reached.shifted(step) & open;
            open = open & open.shifted(step);
        };
        advance(way);
        advance(way * 2);
        advance(way * 4);
        advance(way * 8);
        reached
    }

    /// Every cell moved to the next one below it that is not in `gaps`. There must be one.
    #[inline(always)]
    pub(super) fn lowered_past(self, gaps: Self) -> Self {
        // A bit that lands on a stretch of gaps is carried to its far end by the addition.
        Self::from_words(|index| (self.0[index] << 1).wrapping_add(gaps.0[index])) - gaps
    }

    /// What `grow` makes of these cells, applied until it adds no more.
    #[inline]
    pub(super) fn flooded(mut self, grow: impl Fn(Self) -> Self) -> Self {
        loop {
            let more = grow(self) - self;
            if more.is_empty() {
                return self;
            }
            self |= more;
        }
    }
}

pub(super) struct Iter {
    cells: Cells,
    word: usize,
    bits: u64,
}

impl Iterator for Iter {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        while self.bits == 0 {
            self.bits = *self.cells.0.get(self.word + 1)?;
            self.word += 1;
        }
        let bit = self.bits.trailing_zeros();
        self.bits &= self.bits - 1;
        Some(Cells::cell_at(self.word, bit))
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = Iter;

    #[inline(always)]
    fn into_iter(self) -> Iter {
        Iter { cells: self, word: 0, bits: self.0[0] }
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |all, cell| all | Self::only(cell))
    }
}

macro_rules! operator {
    ($Trait:ident::$method:ident for $Type:ty, |$a:ident, $b:ident: $Other:ty| $result:expr) => {
        impl $Trait<$Other> for $Type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $b: $Other) -> Self {
                let $a = self;
                $result
            }
        }
    };
}

operator!(BitAnd::bitand for Cells, |a, b: Cells| Cells::from_words(|i| a.0[i] & b.0[i]));
operator!(BitOr::bitor for Cells, |a, b: Cells| Cells::from_words(|i| a.0[i] | b.0[i]));
operator!(BitXor::bitxor for Cells, |a, b: Cells| Cells::from_words(|i| a.0[i] ^ b.0[i]));
operator!(Sub::sub for Cells, |a, b: Cells| Cells::from_words(|i| a.0[i] & !b.0[i]));
operator!(Add::add for Step, |a, b: Step| Step { down: a.down + b.down, right: a.right + b.right });
operator!(Mul::mul for Step, |a, times: i32| Step { down: a.down * times, right: a.right * times });

impl BitOrAssign for Cells {
    #[inline(always)]
    fn bitor_assign(&mut self, more: Self) {
        *self = *self | more;
    }
}

impl SubAssign for Cells {
    #[inline(always)]
    fn sub_assign(&mut self, less: Self) {
        *self = *self - less;
    }
}

impl Neg for Step {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        self * -1
    }
}
