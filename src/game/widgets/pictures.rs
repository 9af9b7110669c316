//! Nodes that show art, or a share of something.

use bevy::color::Color;
use bevy::prelude::*;

use super::layout::square;
use crate::game::art::{Art, Drawing};
use crate::game::palette;

/// A picture, `size` wide and high.
pub(crate) fn icon(art: Art, size: f32) -> impl Bundle {
    picture(art, Color::WHITE, square(size))
}

pub(crate) fn picture(art: Art, color: Color, node: Node) -> impl Bundle {
    (art, node, ImageNode { color, image_mode: NodeImageMode::Stretch, ..default() })
}

pub(crate) fn star(colour: Color, node: Node) -> impl Bundle {
    picture(Art::of(Drawing::Star), colour, node)
}

/// A track with a golden bar in it. `bar` goes on that bar, whose width a system then sets.
pub(crate) fn meter(node: Node, bar: impl Bundle) -> impl Bundle {
    let filling = Node { height: percent(100), border_radius: BorderRadius::MAX, ..default() };
    (
        Node { height: px(12), border_radius: BorderRadius::MAX, flex_shrink: 0.0, ..node },
        BackgroundColor(palette::BUTTON),
        children![(filling, BackgroundColor(palette::GOLD), bar)],
    )
}
