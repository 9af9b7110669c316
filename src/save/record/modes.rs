//! What each mode puts in a record.

use super::entry::{Entry, Kinds};
use super::{Record, Unplayable};
use crate::level::{Mode, with_mode};
use crate::rules::link::{self, Action, Arrangement, Link, Pace, Token};
use crate::rules::swap::{self, Swap};
use crate::rules::{Game, Kind, Move, Seed};

/// All that a dealer chose, so that a game can be laid out again without one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dealt {
    /// What the `?` cells got.
    pub(super) kinds: Kinds,
    /// Decides what is left to chance from then on.
    pub(super) luck: Seed,
}

impl Dealt {
    pub(crate) fn into_kinds(self) -> Vec<Kind> {
        self.kinds.0
    }
}

/// A game that can be recorded.
pub(crate) trait Recorded: Mode {
    /// What `seed` dealt, asked of the opening position.
    fn dealt(&self, setup: &Self::Setup, seed: Seed) -> Dealt;

    /// The opening position again, unless `dealt` is no deal of this level.
    fn laid_out(setup: &Self::Setup, dealt: &Dealt) -> Option<Self>;

    fn entry(action: &Self::Action) -> Entry;

    /// The action that `entry` stands for, if this mode has such a one.
    fn action(entry: &Entry) -> Option<Self::Action>;
}

impl Record {
    /// Plays the record back, whichever its mode.
    pub(super) fn verify(&self) -> Result<(), Unplayable> {
        with_mode!(&self.level.setup, |G, _| self.restore::<G>().map(drop))
    }
}

impl Recorded for Link {
    fn dealt(&self, setup: &link::Setup, seed: Seed) -> Dealt {
        let board = self.board();
        let kinds = board.iter().filter_map(|(cell, token)| match (setup.board.get(cell), token) {
            (Some(Token::Dealt), Token::Tile(kind)) => Some(*kind),
            _ => None,
        });
        Dealt { kinds: Kinds(kinds.collect()), luck: seed }
    }

    fn laid_out(setup: &link::Setup, dealt: &Dealt) -> Option<Self> {
        let mut typed = setup.clone();
        let mut kinds = dealt.kinds.0.iter();
        for (cell, _) in setup.board.iter().filter(|&(_, &token)| token == Token::Dealt) {
            let kind = kinds.next().filter(|kind| kind.number() <= link::MAX_KINDS)?;
            typed.board[cell] = Token::Tile(*kind);
        }
        let mut unpaired = [false; link::MAX_KINDS as usize];
        for (_, token) in typed.board.iter() {
            if let Token::Tile(kind) = token {
                unpaired[kind.index()] ^= true;
            }
        }
        // A board with no `?` is played as typed.
        (kinds.next().is_none() && !unpaired.contains(&true))
            .then(|| Self::deal_for_bots(&typed, dealt.luck))
    }

    fn entry(action: &Action) -> Entry {
        match action {
            Action::Pair(pair, Pace::Steady) => Entry::Move(*pair),
            Action::Pair(pair, Pace::Quick) => Entry::Quick(*pair),
            Action::Shuffle(Arrangement(kinds)) => Entry::Shuffle(Kinds(kinds.clone())),
        }
    }

    fn action(entry: &Entry) -> Option<Action> {
        Some(match entry {
            Entry::Move(pair) => Action::Pair(*pair, Pace::Steady),
            Entry::Quick(pair) => Action::Pair(*pair, Pace::Quick),
            Entry::Shuffle(Kinds(kinds)) => Action::Shuffle(Arrangement(kinds.clone())),
        })
    }
}

impl Recorded for Swap {
    fn dealt(&self, setup: &swap::Setup, _: Seed) -> Dealt {
        let (kinds, luck) = self.as_dealt(setup);
        Dealt { kinds: Kinds(kinds), luck }
    }

    fn laid_out(setup: &swap::Setup, dealt: &Dealt) -> Option<Self> {
        Self::dealt_again(setup, &dealt.kinds.0, dealt.luck)
    }

    fn entry(swap: &Move) -> Entry {
        Entry::Move(*swap)
    }

    fn action(entry: &Entry) -> Option<Move> {
        if let Entry::Move(swap) = entry { Some(*swap) } else { None }
    }
}
