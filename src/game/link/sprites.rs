//! What Link Two looks like.

use bevy::color::Color;
use bevy::prelude::*;

use crate::game::art::{Art, Drawing, TILE_KINDS};
use crate::game::board::{CellSprite, Layer};
use crate::game::palette;
use crate::game::widgets::{floating, icon, picture, row};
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
    let at = |left: f32, top: f32, width: f32, height: f32| Node {
        left: px(left),
        top: px(top),
        width: px(width),
        height: px(height),
        ..floating(default())
    };
    let path = Node {
        border: UiRect::all(px(5)).with_bottom(px(0)),
        border_radius: BorderRadius::top(px(10)),
        ..at(36.0, -22.0, 168.0, 40.0)
    };
    let glow = |left| picture(Art::of(Drawing::TileGlow), Color::WHITE, at(left, -9.5, 95.0, 95.0));
    parent.spawn((
        Node { margin: UiRect::top(px(22)), ..row(6.0) },
        children![
            (path, BorderColor::all(palette::GOLD)),
            icon(paired, 76.0),
            icon(between, 76.0),
            icon(paired, 76.0),
            glow(-9.5),
            glow(154.5),
        ],
    ));
}
