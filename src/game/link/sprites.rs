//! What Link Two looks like.

use bevy::color::Color;
use bevy::prelude::*;

use crate::game::art::{Art, Drawing, TILE_KINDS};
use crate::game::board::{CellSprite, Layer};
use crate::game::palette;
use crate::game::theme::Stroke;
use crate::game::widgets::{floating, picture};
use crate::rules::Kind;
use crate::rules::link::{MAX_KINDS, Token};

const _: () = assert!(MAX_KINDS == TILE_KINDS, "each kind needs a picture");

pub(super) fn parts(token: Token) -> Vec<CellSprite> {
    let part = match token {
        Token::Empty => return Vec::new(),
        Token::Wall => CellSprite::new(Art::of(Drawing::Wall), Layer::Block),
        Token::Tile(kind) => {
            CellSprite { kind: Some(kind), ..CellSprite::new(Art::tile(kind), Layer::Tile) }
        }
        Token::Dealt => CellSprite::new(Art::of(Drawing::Tile), Layer::Tile),
    };
    vec![part.written(token)]
}

pub(super) fn halo() -> CellSprite {
    CellSprite::shape(Drawing::TileGlow, Layer::Effect, Color::WHITE, Vec2::splat(1.25))
}

/// Two equal tiles, linked over a third.
pub(super) fn emblem(parent: &mut ChildSpawnerCommands) {
    let [paired, between] = [1, 2].map(|index| Art::tile(Kind::at(index)));
    let path = Node {
        left: percent(16),
        right: percent(16),
        top: px(0),
        height: percent(40),
        border: UiRect::all(px(4)).with_bottom(px(0)),
        border_radius: BorderRadius::top(px(8)),
        ..floating(default())
    };
    parent.spawn((path, Stroke(palette::STAR)));
    for (art, left) in [(paired, 1), (between, 34), (paired, 67)] {
        let place = Node {
            left: percent(left),
            bottom: px(0),
            width: percent(32),
            height: percent(80),
            ..floating(default())
        };
        parent.spawn(picture(art, Color::WHITE, place));
    }
}
