//! The words and pictures on the tiles of a lesson.

use bevy::prelude::*;
use bevy::text::{LineHeight, TextBounds, TextLayoutInfo};

use super::cell_sprite::TileFace;
use super::placement::Placement;
use crate::game::art::LessonPictures;
use crate::game::flow::GameSystems;
use crate::game::palette;
use crate::level::{Extent, LEGIBLE, LINE, TEXT_SHARE};
use crate::platform::FontArrived;
use crate::rules::{Face, Side};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw, shrink_to_fit).chain().in_set(GameSystems::UpdateUi));
    app.add_observer(draw_anew);
}

/// The sizes of text in pixels. There are few, since each has its glyphs drawn anew.
const SIZES: [f32; 10] = [44.0, 34.0, 27.0, 22.0, 18.0, 15.0, 13.0, LEGIBLE, SQUEEZED, 7.0];
/// A long word is made as small as this to keep it whole. One that is still too long is broken.
const SQUEEZED: f32 = 9.0;
/// A text that fits one line at this size is not wrapped for the sake of a larger one.
const EASY: f32 = 18.0;
/// No text is taller than this share of its tile.
const TALLEST: f32 = 0.46;
/// The middle of a tile's face, which lies above its thick lower edge.
const MIDDLE: Vec3 = vec3(0.0, 0.035, 0.3);
/// No text or picture reaches lower than this, in cells from the middle of its tile.
pub(crate) const FACE_BOTTOM: f32 = MIDDLE.y - TEXT_SHARE / 2.0;

/// On the text or the picture that shows the face of this tile.
#[derive(Component)]
#[relationship(relationship_target = FaceShownBy)]
struct ShowsFace {
    #[relationship]
    tile: Entity,
    /// The size of the tile that it was made for, in logical pixels.
    cell: Vec2,
}

#[derive(Component)]
#[relationship_target(relationship = ShowsFace)]
struct FaceShownBy(Entity);

fn draw(
    mut commands: Commands,
    tiles: Query<(Entity, Ref<TileFace>, Option<&FaceShownBy>)>,
    shown: Query<&ShowsFace>,
    parents: Query<&ChildOf>,
    boards: Query<&Placement>,
    pictures: Res<LessonPictures>,
) {
    for (tile, face, shown_by) in tiles {
        let board = boards.iter_many(parents.iter_ancestors(tile)).next();
        // A board that is not yet fitted has no size.
        let Some(cell) = board.map(|board| board.cell()).filter(|cell| cell.y > 0.0) else {
            continue;
        };
        if let Some(&FaceShownBy(old)) = shown_by {
            let fits = shown.get(old).is_ok_and(|old| old.cell == cell);
            if fits && !face.is_changed() && !pictures.is_changed() {
                continue;
            }
            commands.entity(old).despawn();
        }
        // Beneath this, one unit is one pixel, however wide the tile is.
        let place = Transform::from_translation(MIDDLE).with_scale(cell.recip().extend(1.0));
        let mut entity = commands.spawn((ShowsFace { tile, cell }, place, ChildOf(tile)));
        let picture = match &face.face {
            Face::Picture(name) => pictures.get(name),
            Face::Text(_) => None,
        };
        let Some(picture) = picture else {
            entity.insert(text(&face, cell));
            continue;
        };
        let size = picture.size * (0.9 * TEXT_SHARE * cell / picture.size).min_element();
        entity.insert(Sprite { custom_size: Some(size), ..Sprite::from(picture.image.clone()) });
        if face.side == Side::Second {
            // Dark art would be lost on the dark tile.
            let plate = Sprite::from_color(palette::LIGHT_WORDS, size);
            entity.with_child((plate, Transform::from_xyz(0.0, 0.0, -0.01)));
        }
    }
}

/// A text that lacked its font may have been shrunk to fit the boxes that stood for its letters.
fn draw_anew(_: On<FontArrived>, faces: Query<&mut TileFace>) {
    for mut face in faces {
        face.set_changed();
    }
}

fn text(face: &TileFace, cell: Vec2) -> impl Bundle {
    let words = face.face.words();
    let tile = Extent { width: cell.x, height: cell.y };
    let sizes = SIZES.into_iter().filter(|&size| size <= TALLEST * cell.y);
    let in_one_line =
        sizes.clone().find(|&size| size >= EASY && tile.lines_of(words, size) == Some(1));
    let wrapped = || sizes.clone().find(|&size| size >= SQUEEZED && tile.holds(words, size));
    let size = in_one_line.or_else(wrapped).unwrap_or(LEGIBLE);
    let colour = match face.side {
        Side::First => palette::DARK_WORDS,
        Side::Second => palette::LIGHT_WORDS,
    };
    (
        Text2d::new(words),
        TextFont { weight: FontWeight::SEMIBOLD, ..TextFont::from_font_size(size) },
        TextColor(colour),
        LineHeight::RelativeToFont(LINE),
        layout_at(size),
        TextBounds::new_horizontal(TEXT_SHARE * cell.x),
    )
}

/// A word is broken only where it could not be read otherwise.
fn layout_at(size: f32) -> TextLayout {
    let breaks = if size > LEGIBLE { LineBreak::WordBoundary } else { LineBreak::WordOrCharacter };
    TextLayout::new(Justify::Center, breaks)
}

/// The first size is an estimate. A text that turns out too large for its tile tries the next, and
/// is scaled down after the last.
fn shrink_to_fit(
    texts: Query<
        (&ShowsFace, &TextLayoutInfo, &mut TextFont, &mut TextLayout, &mut Transform),
        Changed<TextLayoutInfo>,
    >,
) {
    for (&ShowsFace { cell, .. }, laid_out, mut font, mut layout, mut transform) in texts {
        // Sizes are rounded up to whole pixels.
        let share_that_fits = ((TEXT_SHARE * cell + 1.0) / laid_out.size).min_element();
        if share_that_fits >= 1.0 {
            continue;
        }
        let mut smaller = SIZES.into_iter().skip_while(|&size| font.font_size != size.into());
        match smaller.nth(1) {
            Some(size) => {
                font.font_size = size.into();
                *layout = layout_at(size);
                // This asks a resting game for the frame that lays the text out again.
                transform.set_changed();
            }
            None => transform.scale = (share_that_fits / cell).extend(1.0),
        }
    }
}
