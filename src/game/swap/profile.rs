//! All that the shared screens know of Swap Three.

use super::badges::{Badge, describe};
use super::signs::Signs;
use super::{presets, racing, rules_page, sprites, tools};
use crate::game::board::CellSprite;
use crate::game::play::{Briefing, ModeProfile, Playable, Target};
use crate::game::theme::say;
use crate::level::Draft;
use crate::rules::swap::{Progress, Swap, Token};
use crate::rules::{Cell, Grid};

impl Playable for Swap {
    const PROFILE: ModeProfile = ModeProfile {
        word: "Swap",
        name: || say!("swap-name"),
        other_name: || say!("swap-other-name"),
        tagline: || say!("swap-tagline"),
        emblem: sprites::emblem,
        tools: tools::tools,
        rules_pages: rules_page::rules_pages,
        daily: presets::daily,
        free_play: presets::free_play,
        endless_run: None,
        race: racing::PROFILE,
        margin: 0.16,
    };

    fn sprites(token: Token, cell: Cell) -> Vec<CellSprite> {
        sprites::parts(token, cell)
    }

    fn add_signs(&self, sprites: &mut Grid<Vec<CellSprite>>) {
        Signs::of_game(self).add_to(sprites);
    }

    fn add_signs_of_draft(draft: &Draft, sprites: &mut Grid<Vec<CellSprite>>) {
        Signs::of_draft(draft).add_to(sprites);
    }

    fn share_done(&self, deal: &Self) -> Option<f32> {
        racing::share_done(self, deal)
    }

    /// Where a treasure lies matters only while a goal asks for treasures.
    fn secrets(&self) -> usize {
        let seeks_treasures = |progress: &Progress| progress.goal.seeks_treasures();
        if self.progress().iter().any(seeks_treasures) { self.treasures_out_of_sight() } else { 0 }
    }

    fn halo() -> CellSprite {
        sprites::halo()
    }

    fn briefing(&self) -> Briefing {
        let targets = self.progress().into_iter().map(|progress| {
            let Badge { art, tint, name } = describe(progress.goal);
            Target { art, tint, count: progress.left, name }
        });
        Briefing { targets: targets.collect(), moves: self.moves_left() }
    }
}
