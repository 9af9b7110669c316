//! The typical player, which makes each legal move about as often as people do.
//!
//! `features` describes a move as a person sees it, with the help of `goal_cells`, `view` and
//! `preview`. The `network` turns that into a chance, and `examples/fit-typical` fits its weights.
//! The chances then lean towards any move that is `obvious`, by what it takes off the `workload`.

pub(crate) mod features;
mod goal_cells;
pub(crate) mod network;
pub(crate) mod obvious;
mod preview;
mod view;
mod workload;

use features::DescribedMoves;
pub(crate) use network::Network;

use super::Swap;
use crate::rules::{Illegal, Move, Rng};

impl DescribedMoves {
    /// The chance of each move. The chances sum to 1.
    pub(crate) fn chances(&self, network: &Network) -> Vec<f64> {
        let mut chances = network.chances(&self.features);
        obvious::favour_the_obvious(&mut chances, &self.appeals);
        chances
    }
}

impl Swap {
    /// Each legal move with the chance that `network` gives it. The chances sum to 1.
    pub(crate) fn chances(&self, network: &Network) -> Vec<(Move, f64)> {
        let described = self.as_seen().described_moves();
        let chances = described.chances(network);
        described.moves.into_iter().zip(chances).collect()
    }

    /// Draws a move by its chance.
    pub(crate) fn typical_move(&self, network: &Network, rng: &mut Rng) -> Option<Move> {
        let mut left = rng.bits() as f64 / u64::MAX as f64;
        let mut drawn = None;
        for (swap, chance) in self.chances(network) {
            drawn = Some(swap);
            left -= chance;
            if left < 0.0 {
                break;
            }
        }
        drawn
    }

    /// Takes `swap` for the move that led here. Only the typical player's chances change.
    pub(crate) fn assume_last_move(&mut self, swap: Move) -> Result<(), Illegal> {
        let is_off_board =
            |&cell: &_| !self.board.contains(cell) || !self.board.shape.floor.contains(cell);
        if let Some(cell) = [swap.from, swap.to].into_iter().find(is_off_board) {
            return Err(Illegal::NoTile(cell));
        }
        match swap.from.distance(swap.to) {
            0 => return Err(Illegal::SameCell),
            1 => self.last_move = Some(swap.ordered()),
            2.. => return Err(Illegal::NotNeighbours),
        }
        Ok(())
    }
}
