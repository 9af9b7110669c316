//! Making the entities agree with a board that changed all at once: a deal, a shuffle, an undo.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::motion::{Appear, Travel, Tween, vanish};
use super::{Board, GridPos, Layer, Part, spot};
use crate::game::theme::Art;
use crate::rules::{Cell, Grid};

/// The board and what stands on it.
#[derive(SystemParam)]
pub(crate) struct Table<'w, 's> {
    pub(crate) commands: Commands<'w, 's>,
    board: Single<'w, 's, Entity, With<Board>>,
    parts:
        Query<'w, 's, (Entity, &'static GridPos, &'static Layer, &'static Art, &'static Transform)>,
}

impl Table<'_, '_> {
    pub(crate) fn board(&self) -> Entity {
        *self.board
    }

    /// Each tile by its cell.
    pub(crate) fn tiles(&self) -> HashMap<Cell, Entity> {
        let tiles = self.parts.iter().filter(|(_, _, layer, ..)| **layer == Layer::Tile);
        tiles.map(|(entity, &GridPos(cell), ..)| (cell, entity)).collect()
    }

    /// Where a part's sprite is now.
    pub(crate) fn seen_at(&self, part: Entity) -> Option<Vec2> {
        self.parts.get(part).ok().map(|(.., transform)| transform.translation.xy())
    }

    /// Shows `looks`. What is right stays, a tile that is wanted elsewhere glides there, and the
    /// rest comes and goes.
    pub(crate) fn lay_out(&mut self, looks: &Grid<Vec<Part>>) {
        let (is_deal, size) = (self.parts.is_empty(), looks.size());
        // A deal sweeps in from the top left corner.
        let sweep = |cell: Cell| {
            0.35 * f32::from(cell.row + cell.column) / f32::from(size.rows + size.columns)
        };
        self.lay_out_only(looks, |_| true, |cell| if is_deal { sweep(cell) } else { 0.0 });
    }

    /// The same, for some layers alone, with a `delay` in seconds before each cell is seen to change.
    pub(crate) fn lay_out_only(
        &mut self,
        looks: &Grid<Vec<Part>>,
        chosen: impl Fn(Layer) -> bool,
        delay: impl Fn(Cell) -> f32,
    ) {
        let mut standing = HashMap::new();
        for (entity, &GridPos(cell), &layer, &art, _) in &self.parts {
            if chosen(layer) {
                standing.insert((cell, layer, art), entity);
            }
        }
        let wanted =
            looks.iter().flat_map(|(cell, parts)| parts.iter().map(move |part| (cell, part)));
        let missing: Vec<_> = wanted
            .filter(|&(cell, part)| {
                chosen(part.layer) && standing.remove(&(cell, part.layer, part.art)).is_none()
            })
            .collect();

        let mut spare: HashMap<(Layer, Art), Vec<(Cell, Entity)>> = HashMap::new();
        for ((cell, layer, art), entity) in standing {
            spare.entry((layer, art)).or_default().push((cell, entity));
        }
        for (cell, part) in missing {
            let equal =
                spare.get_mut(&(part.layer, part.art)).filter(|_| part.layer == Layer::Tile);
            match equal.and_then(|tiles| take_nearest(tiles, cell)) {
                Some(tile) => self.glide(tile, cell),
                None => self.bring(part, cell, delay(cell)),
            }
        }
        for (cell, entity) in spare.into_values().flatten() {
            vanish(&mut self.commands, entity, delay(cell));
        }
    }

    /// Puts a new part on a cell, where it grows after `delay` seconds.
    fn bring(&mut self, part: &Part, cell: Cell, delay: f32) {
        let mut entity = part.spawn(&mut self.commands, *self.board, cell);
        if !matches!(part.layer, Layer::Rim | Layer::Well | Layer::Floor) {
            entity.insert(Tween::new(Appear).after(delay));
        }
    }

    fn glide(&mut self, tile: Entity, cell: Cell) {
        let route = self.seen_at(tile).into_iter().chain([spot(cell)]).collect();
        self.commands.entity(tile).insert((GridPos(cell), Travel::glide(route)));
    }
}

fn take_nearest(tiles: &mut Vec<(Cell, Entity)>, to: Cell) -> Option<Entity> {
    let nearest =
        (0..tiles.len()).min_by_key(|&index| (tiles[index].0.distance(to), tiles[index].0))?;
    Some(tiles.swap_remove(nearest).1)
}
