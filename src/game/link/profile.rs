//! All that the shared screens know of Link Two.

use bevy::prelude::*;

use super::{rules_page, speech, sprites};
use crate::game::art::{Art, Drawing, TileFaces};
use crate::game::board::CellSprite;
use crate::game::modes::{Briefing, ModeProfile, Playable, RuleEntry, RulesPage};
use crate::game::words::{Phrase, say};
use crate::rules::link::{Link, Setup, Token};
use crate::rules::{Cell, Game, Grid};

pub(super) fn profile() -> ModeProfile {
    ModeProfile {
        name: say!("link-name"),
        other_name: say!("link-other-name"),
        tagline: say!("link-tagline"),
        emblem: sprites::emblem,
        rules_pages: || {
            vec![RulesPage { title: say!("link-name"), entries: rules_page::rules_page() }]
        },
    }
}

impl Playable for Link {
    const MAY_TURN: bool = true;

    fn sprites(token: Token, _: Cell) -> Vec<CellSprite> {
        sprites::parts(token)
    }

    fn halo() -> CellSprite {
        sprites::halo()
    }

    fn briefing(&self, setup: &Setup) -> Briefing {
        let aim = Some(say!("card-pairs", pairs = self.pairs_left()));
        let puzzle = RuleEntry::new([Art::of(Drawing::Puzzle)], say!("rule-link-puzzle"));
        let notes = Vec::from_iter(Self::is_puzzle(setup).then_some(puzzle));
        Briefing { aim, targets: Vec::new(), moves: None, notes }
    }

    fn is_puzzle(setup: &Setup) -> bool {
        Self::is_typed(setup) && setup.shuffles == Some(0)
    }

    fn cell_names(&self, faces: &TileFaces) -> Grid<Phrase> {
        let tokens = self.board();
        Grid::from_fn(tokens.size(), |cell| speech::name(tokens[cell], faces))
    }

    fn describe(&self, setup: &Setup, cell: Cell, name: impl Fn(Cell) -> Phrase) -> Phrase {
        speech::reach(self, setup, cell, name)
    }

    fn goals_left(&self) -> Phrase {
        say!("pairs-left", pairs = self.pairs_left())
    }

    fn shuffles_left(&self) -> Option<u32> {
        Link::shuffles_left(self)
    }
}
