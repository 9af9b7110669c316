//! What Link Two looks like.

use bevy::prelude::*;

use crate::game::art::{Art, Drawing, TILE_KINDS};
use crate::game::board::{CellSprite, FACE_BOTTOM, Layer, TileFace};
use crate::game::palette;
use crate::game::theme::Stroke;
use crate::game::widgets::{floating, picture};
use crate::level::Draft;
use crate::rules::link::{Extras, Label, Link, MAX_KINDS, Token};
use crate::rules::{Cell, Grid, Kind, Side};

const _: () = assert!(MAX_KINDS == TILE_KINDS, "each kind needs a picture");

pub(super) fn parts(token: Token) -> Vec<CellSprite> {
    let part = match token {
        Token::Empty => return Vec::new(),
        Token::Wall => CellSprite::new(Art::of(Drawing::Wall), Layer::Block),
        Token::Crate { hits } => {
            let drawing = match hits {
                ..=1 => Drawing::Crate1,
                2 => Drawing::Crate2,
                3.. => Drawing::Crate3,
            };
            CellSprite::new(Art::of(drawing), Layer::Block)
        }
        Token::Tile { .. } => tile(token, None),
    };
    vec![part.written(token)]
}

/// The kind of a tile, unless it lies face down. Nothing else on the screen may depend on its kind.
fn kind_in_sight(token: Token) -> Option<Kind> {
    token.kind().filter(|_| !token.extras().is_face_down)
}

/// A tile, which in a lesson has a `face`. Its kind would then give its answer away.
fn tile(token: Token, face: Option<TileFace>) -> CellSprite {
    let is_wide = face.is_some();
    let face = face.filter(|_| !token.extras().is_face_down);
    let kind = kind_in_sight(token).filter(|_| !is_wide);
    let art = match (&face, kind) {
        (Some(TileFace { side: Side::Second, .. }), _) => Art::of(Drawing::TileAnswer),
        (_, Some(kind)) => Art::tile(kind),
        _ => Art::of(Drawing::Tile),
    };
    let sprite = CellSprite::new(art.with(token.extras()), Layer::Tile);
    CellSprite { kind, face, is_wide, ..sprite }.written(token)
}

pub(super) fn tile_at(game: &Link, cell: Cell) -> CellSprite {
    tile(game.token_at(cell), face_at(game, cell))
}

/// The tile as it looks with its picture up.
pub(super) fn face_up(game: &Link, cell: Cell) -> CellSprite {
    tile(turned_up(game.token_at(cell)), face_at(game, cell))
}

fn turned_up(token: Token) -> Token {
    Token::Tile { kind: token.kind(), extras: Extras { is_face_down: false, ..token.extras() } }
}

fn face_at(game: &Link, cell: Cell) -> Option<TileFace> {
    Some(TileFace { face: game.face_at(cell)?.clone(), side: game.label_at(cell)?.side })
}

/// Gives the tiles of a lesson under edit their faces. `dealt` has a packed label for every tile.
/// Until it comes, the typed tiles of a kind show its two faces in turn.
pub(super) fn add_faces(draft: &Draft, dealt: &[Kind], sprites: &mut Grid<Vec<CellSprite>>) {
    let pairs = draft.pairs();
    let words = draft.words();
    let tokens = words.iter().filter_map(|(cell, word)| Some((cell, word.parse::<Token>().ok()?)));
    let tiles = Vec::from_iter(tokens.filter(|(_, token)| token.is_tile()));
    let mut next_sides = [Side::First; MAX_KINDS as usize];
    for (index, &(cell, token)) in tiles.iter().enumerate() {
        let label = match (dealt.len() == tiles.len(), token.kind()) {
            (true, _) => Some(Label::unpacked(dealt[index])),
            (false, Some(kind)) => {
                let side = next_sides[kind.index()];
                next_sides[kind.index()] = side.other();
                Some(Label { kind, side })
            }
            (false, None) => None,
        };
        let face = label.and_then(|Label { kind, side }| {
            Some(TileFace { face: pairs.get(kind.index())?.face(side).clone(), side })
        });
        let blank = Token::Tile { kind: None, extras: token.extras() };
        let shown = if face.is_some() { token } else { blank };
        let badge = token.is_dealt().then(badge_below_face);
        let tile = CellSprite { is_wide: true, ..tile(shown, face) };
        sprites[cell] = [tile].into_iter().chain(badge).collect();
    }
}

/// The badge of a dealt tile, made small and put on the tile's lower edge, where it hides no words.
fn badge_below_face() -> CellSprite {
    const SIDE: f32 = 0.46;
    /// The share of the drawing's height that is empty above the badge.
    const EMPTY: f32 = 0.6;
    let top_right = vec2(0.46, FACE_BOTTOM + EMPTY * SIDE);
    CellSprite::new(Art::of(Drawing::Dealt), Layer::Effect)
        .filling(Rect::from_corners(top_right - SIDE, top_right))
}

/// An author sees the picture of each typed tile that lies face down, small on its back.
pub(super) fn add_hidden_pictures(draft: &Draft, sprites: &mut Grid<Vec<CellSprite>>) {
    for (cell, word) in draft.words().iter() {
        if let Ok(Token::Tile { kind: Some(kind), extras }) = word.parse()
            && extras.is_face_down
            && sprites.get(cell).is_some()
        {
            let small = Rect::from_center_size(Vec2::ZERO, Vec2::splat(0.6));
            sprites[cell].push(CellSprite::new(Art::tile(kind), Layer::Label).filling(small));
        }
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_badge_of_a_lessons_tile_lies_below_its_face() {
        const PIXELS: u32 = 128;
        let badge = badge_below_face();
        let image = badge.art.image(PIXELS).unwrap();
        let has_ink =
            |&y: &u32| (0..PIXELS).any(|x| image.get_color_at(x, y).unwrap().alpha() > 0.0);
        let empty = (0..PIXELS).find(has_ink).unwrap() as f32 / PIXELS as f32;
        assert!(badge.offset.y + (0.5 - empty) * badge.size.y <= FACE_BOTTOM);
    }
}
