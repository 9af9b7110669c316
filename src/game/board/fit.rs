//! Fitting the board into the room that the interface leaves for it.

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use crate::game::input::Steers;
use crate::game::theme::{Art, Gallery};
use crate::rules::{Cell, Size};

pub(super) fn plugin(app: &mut App) {
    let systems = (fit_board, paint_sprites).chain().after(UiSystems::Layout);
    app.add_systems(
        PostUpdate,
        systems.before(TransformSystems::Propagate).before(AssetEventSystems),
    );
}

/// The parent of everything on the board. Beneath it, one unit is one cell.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Fit, Transform, Visibility)]
pub(crate) struct Board {
    pub(crate) size: Size,
    /// Room to leave on each side, in cells.
    pub(crate) margin: f32,
}

/// The node of the interface that the board is shown in.
#[derive(Component)]
#[require(Steers)]
pub(crate) struct BoardArea;

/// The middle of a cell, in the board's own units.
pub(crate) fn spot(cell: Cell) -> Vec2 {
    vec2(cell.column.into(), -f32::from(cell.row))
}

/// Where the board lies in the window.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(crate) struct Fit {
    /// The middle of cell 0,0, in logical pixels from the top left.
    origin: Vec2,
    /// A cell's side in logical pixels, and in the screen's own.
    cell: f32,
    cell_pixels: f32,
}

impl Fit {
    pub(crate) fn to_window(self, spot: Vec2) -> Vec2 {
        self.origin + spot * vec2(self.cell, -self.cell)
    }

    pub(super) fn cells_for(self, pixels: f32) -> f32 {
        // A board that is not yet fitted has no size.
        if self.cell > 0.0 { pixels / self.cell } else { 0.0 }
    }

    pub(super) fn to_board(self, point: Vec2) -> Vec2 {
        (point - self.origin) / vec2(self.cell, -self.cell)
    }
}

/// A small board is not blown up beyond this, in the interface's units.
const LARGEST_CELL: f32 = 104.0;

fn fit_board(
    board: Single<(&Board, &mut Fit, &mut Transform)>,
    area: Single<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>,
    window: Single<&Window>,
) {
    let (board, mut fit, mut transform) = board.into_inner();
    let (area, middle) = (area.0, area.1.translation);
    let cells = vec2(board.size.columns.into(), board.size.rows.into());
    let fitting = (area.size() / (cells + 2.0 * board.margin)).min_element();
    // Cells are whole pixels wide and start on whole pixels, so that their art is not blurred.
    let cell_pixels = fitting.min(LARGEST_CELL / area.inverse_scale_factor).floor().max(1.0);
    let origin = (middle - cells * cell_pixels / 2.0).round() - cell_pixels / 2.0;
    let scale = window.scale_factor();
    fit.set_if_neq(Fit { origin: origin / scale, cell: cell_pixels / scale, cell_pixels });

    let from_middle = (fit.origin - window.size() / 2.0) * vec2(1.0, -1.0);
    let placed = Transform::from_translation(from_middle.extend(0.0));
    transform.set_if_neq(placed.with_scale(vec3(fit.cell, fit.cell, 1.0)));
}

/// Beams and blasts are soft, and a sharp one would take many frames to draw. They get no more
/// pixels than the largest part of a cell does, or than this.
const SOFT_PIXELS: f32 = 128.0;

fn paint_sprites(
    fit: Single<Ref<Fit>>,
    sprites: Query<(Ref<Art>, &mut Sprite)>,
    mut gallery: ResMut<Gallery>,
    mut images: ResMut<Assets<Image>>,
) {
    for (art, mut sprite) in sprites {
        if art.is_changed() || fit.is_changed() {
            let cells = sprite.custom_size.map_or(1.0, |size| size.min_element());
            let width = (cells * fit.cell_pixels).min((1.4 * fit.cell_pixels).max(SOFT_PIXELS));
            sprite.image = gallery.image(*art, width, &mut images);
        }
    }
}
