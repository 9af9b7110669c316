//! The picture and the name of each goal.

use bevy::color::Color;
use bevy::prelude::*;

use super::obstacles::{style, words};
use crate::game::art::{Art, Drawing};
use crate::game::palette;
use crate::game::words::{Phrase, say};
use crate::rules::Kind;
use crate::rules::swap::Goal;

pub(super) struct Badge {
    pub(super) art: Art,
    pub(super) tint: Color,
    pub(super) name: Phrase,
}

pub(super) fn badge_of(goal: Goal) -> Badge {
    let drawn = |drawing, name| Badge { art: Art::of(drawing), tint: Color::WHITE, name };
    match goal {
        Goal::Score(_) => {
            Badge { tint: palette::GOLD.dark, ..drawn(Drawing::Spark, say!("goal-score")) }
        }
        Goal::Collect { kind, .. } => {
            drawn(Drawing::Gem(kind), say!("goal-gems", kind = u32::from(kind.number())))
        }
        Goal::All(obstacle) | Goal::Count(obstacle, _) => {
            drawn(style(obstacle).drawings[0], words(obstacle).goal)
        }
        Goal::Pearls(_) => drawn(Drawing::Pearl, say!("goal-pearls")),
        Goal::Clear => drawn(Drawing::Gem(Kind::at(6)), say!("goal-clear")),
    }
}
