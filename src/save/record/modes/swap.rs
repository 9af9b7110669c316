//! Swap Three in a record: its deal, the seed of the gems to come, and its swaps.

use super::{Dealt, Recorded};
use crate::rules::swap::{self, Swap};
use crate::rules::{Move, Seed};
use crate::save::record::entry::{Entry, Kinds};

impl Recorded for Swap {
    fn dealt(&self, _: &swap::Setup, _: Seed) -> Dealt {
        let (kinds, luck) = self.as_dealt();
        Dealt { kinds: Kinds(kinds), luck, plays_on: self.plays_on }
    }

    fn laid_out(setup: &swap::Setup, dealt: &Dealt) -> Option<Self> {
        let mut game = Self::dealt_again(setup, &dealt.kinds.0, dealt.luck)?;
        game.plays_on = dealt.plays_on;
        Some(game)
    }

    fn entry(swap: &Move) -> Entry {
        Entry::Move(*swap)
    }

    fn action(entry: &Entry) -> Option<Move> {
        match entry {
            Entry::Move(swap) => Some(*swap),
            Entry::Quick(_) | Entry::Shuffle(_) => None,
        }
    }
}
