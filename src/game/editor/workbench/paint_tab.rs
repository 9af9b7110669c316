//! The brushes, and the ways of painting with them.

use bevy::prelude::*;
use bevy::ui_widgets::{Checkbox, RadioButton, RadioGroup};

use super::selection::{BrushName, ToolChoice};
use super::shapes::StrokeShape;
use super::sprites::token_sprites;
use crate::game::board::Layer;
use crate::game::editor::tools::Brush;
use crate::game::modes::ModeSprites;
use crate::game::palette;
use crate::game::widgets::{
    ButtonColour, SMALL, check_ring, evenly, full, picture, row, square, toggle, wrapping,
};
use crate::game::words::say;
use crate::rules::Cell;

pub(super) fn fill(page: &mut ChildSpawnerCommands, brushes: &[Brush], mode: &ModeSprites) {
    let line = || Node { flex_shrink: 0.0, ..evenly(4.0) };
    let shape = |label, shape| (toggle(label), RadioButton, ToolChoice::Shape(shape));
    page.spawn((
        line(),
        RadioGroup,
        children![
            shape(say!("shape-pen"), StrokeShape::Pen),
            shape(say!("shape-rectangle"), StrokeShape::Rectangle),
            shape(say!("shape-fill"), StrokeShape::Fill),
        ],
    ));
    page.spawn((
        line(),
        children![
            (toggle(say!("mirror-left-right")), Checkbox, ToolChoice::MirrorLeftRight),
            (toggle(say!("mirror-top-bottom")), Checkbox, ToolChoice::MirrorTopBottom),
        ],
    ));
    page.spawn((Node { flex_shrink: 0.0, ..wrapping(row(2.0)) }, RadioGroup)).with_children(
        |swatches| {
            for brush in brushes {
                swatch(swatches, brush, mode);
            }
        },
    );
    page.spawn((SMALL.blank(), BrushName));
}

fn swatch(swatches: &mut ChildSpawnerCommands, brush: &Brush, mode: &ModeSprites) {
    let parts = token_sprites(mode, &brush.word, None, Cell::new(1, 1));
    let node = Node { border_radius: BorderRadius::all(px(8)), ..square(41.0) };
    let name = Name::new(format!("brush {}", brush.word));
    let choice = (RadioButton, ToolChoice::Brush(brush.clone()));
    swatches.spawn((name, node, ButtonColour(palette::PANEL), choice)).with_children(|swatch| {
        for part in parts.into_iter().filter(|part| part.layer >= Layer::Ice) {
            swatch.spawn(picture(part.art, part.tint, full(default())));
        }
        swatch.spawn(check_ring(3.0));
    });
}
