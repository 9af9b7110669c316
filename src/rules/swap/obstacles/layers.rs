//! An obstacle that takes several hits.

use serde::{Deserialize, Serialize};

use crate::rules::swap::cells::Cells;
use crate::rules::{Cell, long_array};

/// Something that takes up to `N` hits: the cells with at least one left, at least two, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Layers<const N: usize>(#[serde(with = "long_array")] [Cells; N]);

impl<const N: usize> Default for Layers<N> {
    fn default() -> Self {
        Self([Cells::NONE; N])
    }
}

impl<const N: usize> Layers<N> {
    pub(super) fn lay(&mut self, cell: Cell, count: u8) {
        for layer in self.0.iter_mut().take(count.into()) {
            layer.set(cell, true);
        }
    }

    pub(super) fn at(&self, cell: Cell) -> u8 {
        self.0.iter().map(|layer| u8::from(layer.contains(cell))).sum()
    }

    #[inline(always)]
    pub(crate) fn cells(&self) -> Cells {
        self.0[0]
    }

    /// How many hits it takes to remove it from all of `cells`.
    #[inline]
    pub(crate) fn hits(&self, cells: Cells) -> u32 {
        let layers = self.0.iter().map(|&layer| layer & cells);
        layers.take_while(|layer| !layer.is_empty()).map(Cells::len).sum()
    }

    /// Takes one layer from each of `hit`.
    #[inline(always)]
    pub(crate) fn peel(&mut self, hit: Cells) {
        for depth in 0..N {
            let thicker = self.0.get(depth + 1).copied().unwrap_or_default();
            self.0[depth] -= hit - thicker;
        }
    }
}
