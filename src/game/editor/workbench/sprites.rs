//! What a token of a draft looks like, on the board and in the palette.

use bevy::prelude::*;

use crate::game::art::{Art, Drawing};
use crate::game::board::{CellSprite, Layer};
use crate::game::modes::ModeSprites;
use crate::game::palette;
use crate::rules::Cell;

/// A cell as it was typed. A `?` shows what was `dealt` there, with a badge.
pub(super) fn token_sprites(
    mode: &ModeSprites,
    typed: &str,
    dealt: Option<&String>,
    cell: Cell,
) -> Vec<CellSprite> {
    let is_dealt = typed.starts_with('?');
    let word = dealt.filter(|_| is_dealt).map_or(typed, String::as_str);
    let unknown =
        || vec![CellSprite::shape(Drawing::Question, Layer::Block, palette::BAD.dark, Vec2::ONE)];
    let mut parts = (mode.of_word)(word, cell).unwrap_or_else(unknown);
    let shows_piece = dealt.is_some() || parts.iter().any(|part| part.layer == Layer::Block);
    match (parts.is_empty(), is_dealt, shows_piece) {
        (true, ..) => parts.push(CellSprite::new(Art::of(Drawing::Slot), Layer::Ice)),
        (_, true, true) => parts.push(CellSprite::new(Art::of(Drawing::Dealt), Layer::Effect)),
        (_, true, false) => parts.push(CellSprite::shape(
            Drawing::Question,
            Layer::Block,
            palette::FAINT.dark,
            Vec2::ONE,
        )),
        // Bare floor would leave its brush with no picture.
        _ if parts.iter().all(|part| part.layer <= Layer::Floor) => {
            parts.push(CellSprite::shape(
                Drawing::Square,
                Layer::Ice,
                palette::EDGE.dark,
                Vec2::splat(0.8),
            ));
        }
        _ => {}
    }
    parts
}
