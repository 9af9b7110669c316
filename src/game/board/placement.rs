//! Fitting each board into the room that the interface leaves for it.

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::entity::Board;
use super::painting::paint_sprites;
use super::view::View;

pub(super) fn plugin(app: &mut App) {
    let systems = (fit_boards, paint_sprites).chain().after(UiSystems::Layout);
    app.add_systems(
        PostUpdate,
        systems.before(TransformSystems::Propagate).before(AssetEventSystems),
    );
}

/// A node of the interface, and the board that is shown in it.
#[derive(Component)]
pub(crate) struct BoardArea(pub(crate) Entity);

/// Where the board lies in the window.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(crate) struct Placement {
    /// The middle of cell 0,0, in logical pixels from the top left.
    origin: Vec2,
    /// A cell's side in logical pixels.
    cell: f32,
}

impl Placement {
    pub(crate) fn to_window(self, cell_centre: Vec2) -> Vec2 {
        self.origin + cell_centre * vec2(self.cell, -self.cell)
    }

    pub(super) fn cells_for(self, pixels: f32) -> f32 {
        // A board that is not yet fitted has no size.
        if self.cell > 0.0 { pixels / self.cell } else { 0.0 }
    }

    pub(super) fn to_board(self, point: Vec2) -> Vec2 {
        (point - self.origin) / vec2(self.cell, -self.cell)
    }
}

fn fit_boards(
    areas: Query<(&BoardArea, &ComputedNode, &UiGlobalTransform)>,
    mut boards: Query<(&Board, &mut View, &mut Placement, &mut Transform)>,
    window: Single<&Window>,
) {
    for (&BoardArea(board), area, at) in areas {
        let Ok((board, mut view, mut placement, mut transform)) = boards.get_mut(board) else {
            continue;
        };
        let room = Rect::from_center_size(at.translation, area.size());
        let fitted = view.fitted(board, room, area.inverse_scale_factor.recip());
        view.set_if_neq(fitted);
        let scale = window.scale_factor();
        placement.set_if_neq(Placement {
            origin: view.origin() / scale,
            cell: view.cell_pixels() / scale,
        });

        let from_middle = (placement.origin - window.size() / 2.0) * vec2(1.0, -1.0);
        let placed = Transform::from_translation(from_middle.extend(0.0));
        transform.set_if_neq(placed.with_scale(vec3(placement.cell, placement.cell, 1.0)));
    }
}
