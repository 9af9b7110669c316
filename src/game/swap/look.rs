//! What Swap Three looks like.

use bevy::prelude::*;

use crate::game::board::{Layer, Part};
use crate::game::theme::widgets::{icon, row};
use crate::game::theme::{Art, Drawing, palette};
use crate::rules::swap::{Content, Piece, Power, Token};
use crate::rules::{Cell, Kind};

pub(super) fn parts(token: Token, cell: Cell) -> Vec<Part> {
    if token.content == Content::Gap {
        return Vec::new();
    }
    let square =
        |layer, colour, side| Part::shape(Drawing::Square, layer, colour, Vec2::splat(side));
    let checker = palette::FLOORS[usize::from(cell.row + cell.column) % 2];
    let floor = [
        square(Layer::Rim, palette::RIM, 1.33),
        square(Layer::Well, palette::NIGHT, 1.27),
        square(Layer::Floor, checker, 1.0),
    ];
    let ice = match token.ice {
        0 => None,
        1 => Some(Part::new(Art::of(Drawing::Ice1), Layer::Ice).written("i")),
        _ => Some(Part::new(Art::of(Drawing::Ice2), Layer::Ice).written("ii")),
    };
    let lock = token.locked.then(|| Part::new(Art::of(Drawing::Lock), Layer::Lock).written("l"));
    floor.into_iter().chain(ice).chain(content(token.content)).chain(lock).collect()
}

pub(super) fn halo() -> Part {
    Part::new(Art::of(Drawing::Ring), Layer::Effect)
}

fn content(content: Content) -> Option<Part> {
    let block = match content {
        Content::Gap | Content::Empty | Content::Dealt => return None,
        Content::Piece(it) => return Some(piece(it)),
        Content::Wall => Drawing::Wall,
        Content::Moss => Drawing::Moss,
        Content::Crate { hits: 1 } => Drawing::Crate1,
        Content::Crate { hits: 2 } => Drawing::Crate2,
        Content::Crate { .. } => Drawing::Crate3,
    };
    Some(Part::new(Art::of(block), Layer::Block).written(bare(content)))
}

pub(super) fn piece(piece: Piece) -> Part {
    let art = match piece {
        Piece::Gem(kind, Power::Plain) => gem(kind),
        Piece::Gem(kind, Power::Row) => gem(kind).under(Drawing::PowerRow),
        Piece::Gem(kind, Power::Column) => gem(kind).under(Drawing::PowerColumn),
        Piece::Gem(kind, Power::Bomb) => gem(kind).under(Drawing::PowerBomb),
        Piece::Prism => Art::of(Drawing::Prism),
        Piece::Pearl => Art::of(Drawing::Pearl),
    };
    Part::new(art, Layer::Tile).written(bare(Content::Piece(piece)))
}

fn gem(kind: Kind) -> Art {
    Art::of(Drawing::Gem(kind))
}

fn bare(content: Content) -> Token {
    Token { content, ice: 0, locked: false }
}

/// Three sapphires, one swap from a run.
pub(super) fn emblem(parent: &mut ChildSpawnerCommands) {
    let [ruby, sapphire] = [0, 4].map(|index| gem(Kind::at(index)));
    parent.spawn(row(0.0)).with_children(|row| {
        for art in [sapphire, sapphire, ruby, sapphire] {
            row.spawn(icon(art, 76.0));
        }
    });
}
