//! The pictures of a tile set, and drawing one of them.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;
use image::RgbaImage;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Tree};

use super::bitmap::{Bitmap, stamp};
use super::emoji::{EmojiSet, FEAST, JOURNEY, PLAYTIME, STANDARD};
use crate::game::words::{Phrase, say};
use crate::picture::Glance;
use crate::rules::Kind;
use crate::save::TileSet;

/// How many pictures a set has.
pub(crate) const TILE_KINDS: u8 = 48;

/// The picture of each kind, in the tile set that is shown.
#[derive(Resource, Clone)]
pub(crate) struct TileFaces(pub(super) Arc<[Face]>);

#[derive(Clone)]
pub(super) enum Face {
    /// A whole SVG file.
    Emoji(&'static str),
    /// A group of an SVG sheet, [`SHEET_CELL`] units square.
    OnSheet(&'static usvg::Node),
    Bitmap(Arc<Bitmap>),
}

const SHEET_CELL: f32 = 100.0;
/// The middle of the face of `tile.svg`, and the side of the picture on it, as shares of its width.
const MIDDLE: Vec2 = vec2(0.5, 60.0 / 128.0);
const SIDE: f32 = 92.0 / 128.0;

type Sheet = LazyLock<Option<Tree>>;
static MAHJONG: Sheet =
    Sheet::new(|| parse(include_str!("../../../../assets/art/tiles/mahjong.svg")));
static SHAPES: Sheet =
    Sheet::new(|| parse(include_str!("../../../../assets/art/tiles/shapes.svg")));

fn parse(svg: &str) -> Option<Tree> {
    Tree::from_str(svg, &default(), &default()).ok()
}

impl Default for TileFaces {
    fn default() -> Self {
        Self::emoji(&STANDARD)
    }
}

impl TileFaces {
    /// The pictures of a set that is built in. The player's own are the standard ones until they are read.
    pub(crate) fn of(set: TileSet) -> Self {
        match set {
            TileSet::Standard | TileSet::Own => Self::emoji(&STANDARD),
            TileSet::Mahjong => Self::on_sheet(&MAHJONG),
            TileSet::Shapes => Self::on_sheet(&SHAPES),
            TileSet::Feast => Self::emoji(&FEAST),
            TileSet::Journey => Self::emoji(&JOURNEY),
            TileSet::Playtime => Self::emoji(&PLAYTIME),
        }
    }

    /// What a screen reader calls a kind: a standard picture by its name, and any other by a number.
    pub(crate) fn name(&self, kind: Kind) -> Phrase {
        let number = u32::from(kind.number());
        let standard: Option<&str> = STANDARD.get(kind.index()).map(|&asset| &***asset);
        match self.0.get(kind.index()) {
            Some(&Face::Emoji(svg)) if Some(svg) == standard => say!("tile-name", kind = number),
            _ => say!("tile-number", kind = number),
        }
    }

    fn emoji(set: &EmojiSet) -> Self {
        Self(set.iter().map(|asset| Face::Emoji(asset)).collect())
    }

    fn on_sheet(sheet: &'static Sheet) -> Self {
        Self(sheet.iter().flat_map(|tree| tree.root().children()).map(Face::OnSheet).collect())
    }

    /// Draws the picture of `kind` on the image of a blank tile.
    pub(in crate::game::art) fn draw(&self, kind: Kind, tile: &mut Pixmap) -> Option<()> {
        let width = tile.width() as f32;
        self.0.get(kind.index())?.draw(tile, (MIDDLE - SIDE / 2.0) * width, SIDE * width)
    }
}

impl Face {
    pub(super) fn glance(&self) -> Option<Glance> {
        const PIXELS: u32 = 64;
        let mut small = Pixmap::new(PIXELS, PIXELS)?;
        self.draw(&mut small, Vec2::ZERO, PIXELS as f32)?;
        Some(Glance::of(&RgbaImage::from_raw(PIXELS, PIXELS, small.take_demultiplied())?))
    }

    /// Draws it in the square of `side` pixels whose top left is at `corner`.
    fn draw(&self, canvas: &mut Pixmap, corner: Vec2, side: f32) -> Option<()> {
        let fit = |width: f32| {
            Transform::from_scale(side / width, side / width).post_translate(corner.x, corner.y)
        };
        match self {
            Self::Emoji(svg) => {
                let tree = parse(svg)?;
                resvg::render(&tree, fit(tree.size().width()), &mut canvas.as_mut());
            }
            Self::OnSheet(group) => {
                // resvg puts the corner of what is drawn at the origin, and not that of its cell.
                let drawn = group.abs_layer_bounding_box()?;
                let cell = group.abs_transform();
                let place = fit(SHEET_CELL).pre_translate(drawn.x() - cell.tx, drawn.y() - cell.ty);
                resvg::render_node(group, place, &mut canvas.as_mut())?;
            }
            Self::Bitmap(bitmap) => {
                let pixels = bitmap.for_side(side)?;
                stamp(canvas, pixels, fit(pixels.width() as f32));
            }
        }
        Some(())
    }
}
