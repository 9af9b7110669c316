//! All that the shared screens know of Link Two.

use std::time::Duration;

use bevy::color::Color;
use bevy::prelude::*;

use super::{rules_page, sprites};
use crate::game::art::Art;
use crate::game::board::CellSprite;
use crate::game::modes::{Briefing, ModeProfile, Playable, RulesPage, Target};
use crate::game::words::say;
use crate::rules::link::{Link, Token};
use crate::rules::{Cell, Game, Kind};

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
    const MARGIN: f32 = 0.56;

    fn sprites(token: Token, _: Cell) -> Vec<CellSprite> {
        sprites::parts(token)
    }

    fn share_done(&self, deal: &Self) -> Option<f32> {
        Some(1.0 - self.pairs_left() as f32 / deal.pairs_left().max(1) as f32)
    }

    fn halo() -> CellSprite {
        sprites::halo()
    }

    fn briefing(&self) -> Briefing {
        let on_board =
            self.board().iter().find_map(|(_, &token)| sprites::parts(token).pop()?.kind);
        let art = Art::tile(on_board.unwrap_or(Kind::at(0)));
        let pairs = self.pairs_left();
        let name = say!("card-pairs", pairs = pairs);
        let target = Target { art, tint: Color::WHITE, count: pairs as u32, name };
        Briefing { targets: vec![target], moves: None }
    }

    fn time_earned(&self) -> Duration {
        Link::time_earned(self)
    }

    fn shuffles_left(&self) -> Option<u32> {
        Link::shuffles_left(self)
    }
}
