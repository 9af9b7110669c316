//! The board entity, and finding what is on one.

use bevy::ecs::query::QueryFilter;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::cell_sprite::{CellSprite, Layer};
use crate::rules::{Grid, Size};

/// The parent of everything on a board. Beneath it, one unit is one cell.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Transform, Visibility)]
pub(crate) struct Board {
    pub(crate) size: Size,
    /// Room to leave on each side, in cells.
    pub(crate) margin: f32,
}

impl Board {
    /// A board for `sprites`, with room for the signs at its edge, and at least `margin`.
    pub(crate) fn of(sprites: &Grid<Vec<CellSprite>>, margin: f32) -> Self {
        let size = sprites.size();
        let cells =
            Rect::new(0.5, -0.5, f32::from(size.columns) + 0.5, -f32::from(size.rows) - 0.5);
        let overhangs = sprites.iter().flat_map(|(cell, parts)| {
            parts.iter().filter(|part| part.layer == Layer::Sign).map(move |sign| {
                let place = sign.place_on(cell);
                (cells.min - place.min).max(place.max - cells.max).max_element()
            })
        });
        Self { size, margin: overhangs.fold(margin, f32::max) }
    }
}

/// The entities that match `F`, among one board and its children.
#[derive(SystemParam)]
pub(crate) struct OnBoard<'w, 's, F: QueryFilter + 'static>(
    Query<'w, 's, (Entity, Option<&'static ChildOf>), F>,
);

impl<F: QueryFilter> OnBoard<'_, '_, F> {
    pub(crate) fn iter(&self, board: Entity) -> impl Iterator<Item = Entity> {
        let on_board = move |&(entity, parent): &(Entity, Option<&ChildOf>)| {
            parent.map_or(entity, ChildOf::parent) == board
        };
        self.0.iter().filter(on_board).map(|(entity, _)| entity)
    }

    pub(crate) fn any(&self, board: Entity) -> bool {
        self.iter(board).next().is_some()
    }
}
