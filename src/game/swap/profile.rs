//! All that the shared screens know of Swap Three.

use super::badges::{Badge, badge_of};
use super::signs::Signs;
use super::{rules_page, sprites};
use crate::game::board::CellSprite;
use crate::game::modes::{Briefing, ModeProfile, Playable, Target};
use crate::game::words::say;
use crate::level::Draft;
use crate::rules::swap::{Progress, Swap, Token};
use crate::rules::{Cell, Grid};

pub(super) fn profile() -> ModeProfile {
    ModeProfile {
        name: say!("swap-name"),
        other_name: say!("swap-other-name"),
        tagline: say!("swap-tagline"),
        emblem: sprites::emblem,
        rules_pages: rules_page::rules_pages,
    }
}

impl Playable for Swap {
    const MARGIN: f32 = 0.16;

    fn sprites(token: Token, cell: Cell) -> Vec<CellSprite> {
        sprites::parts(token, cell)
    }

    fn add_signs(&self, sprites: &mut Grid<Vec<CellSprite>>) {
        Signs::of_game(self).add_to(sprites);
    }

    fn add_signs_of_draft(draft: &Draft, sprites: &mut Grid<Vec<CellSprite>>) {
        Signs::of_draft(draft).add_to(sprites);
    }

    /// The mean over the goals.
    fn share_done(&self, deal: &Self) -> Option<f32> {
        let now = self.progress();
        let goals = now.iter().zip(deal.progress());
        let left: f32 =
            goals.map(|(now, at_first)| now.left as f32 / at_first.left.max(1) as f32).sum();
        (!now.is_empty()).then(|| (1.0 - left / now.len() as f32).max(0.0))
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
            let Badge { art, tint, name } = badge_of(progress.goal);
            Target { art, tint, count: progress.left, name }
        });
        Briefing { targets: targets.collect(), moves: self.moves_left() }
    }
}
