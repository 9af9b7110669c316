//! Link Two in a record: its deal, its pairs with their pace, and its shuffles.

use std::time::Duration;

use super::{Dealt, Recorded};
use crate::rules::link::{self, Action, Arrangement, Link, Pace, Token};
use crate::rules::{Game, Seed};
use crate::save::record::entry::{Entry, Kinds};

impl Recorded for Link {
    fn dealt(&self, setup: &link::Setup, seed: Seed) -> Dealt {
        let board = self.board();
        let dealt = board.iter().filter(|&(cell, _)| setup.board.get(cell) == Some(&Token::Dealt));
        let kinds =
            dealt.filter_map(
                |(_, token)| {
                    if let Token::Tile(kind) = token { Some(*kind) } else { None }
                },
            );
        Dealt { kinds: Kinds(kinds.collect()), luck: seed, plays_on: false }
    }

    fn laid_out(setup: &link::Setup, dealt: &Dealt) -> Option<Self> {
        let mut typed = setup.clone();
        let mut kinds = dealt.kinds.0.iter();
        for (cell, _) in setup.board.iter().filter(|&(_, &token)| token == Token::Dealt) {
            let kind = kinds.next().filter(|kind| kind.number() <= link::MAX_KINDS)?;
            typed.board[cell] = Token::Tile(*kind);
        }
        // A board with no `?` is played as typed.
        (kinds.next().is_none() && typed.board.odd_kinds().next().is_none())
            .then(|| Self::deal_unproved(&typed, dealt.luck))
    }

    fn most_time_earned(setup: &link::Setup) -> Duration {
        let is_tile = |token: &Token| matches!(token, Token::Tile(_) | Token::Dealt);
        let tiles = setup.board.iter().filter(|(_, token)| is_tile(token)).count();
        Pace::TIME_BACK * (tiles as u32 / 2)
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
