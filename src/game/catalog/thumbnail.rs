//! A level's board in small.

use std::sync::Arc;

use bevy::color::Color;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use crate::game::art::{RasterCache, TileFaces};
use crate::game::board::Layer;
use crate::game::jobs::{Done, local_job};
use crate::game::modes::{ModeSprites, PerMode};
use crate::level::Level;

pub(super) fn plugin(app: &mut App) {
    let systems = (start_again.run_if(resource_changed::<TileFaces>), start_jobs);
    app.add_systems(PostUpdate, systems.chain().after(UiSystems::Layout));
}

/// The room that one has on a card.
pub(crate) const ROOM: Vec2 = vec2(152.0, 104.0);

/// Fills its node with the picture, which is dealt and drawn in the background.
#[derive(Component, Clone)]
pub(crate) struct Thumbnail {
    pub(crate) level: Arc<Level>,
    pub(crate) tint: Color,
    /// The size that it is to fit.
    pub(crate) room: Vec2,
}

/// On a frame whose picture is drawn, or is being drawn.
#[derive(Component)]
struct Started;

struct Drawn {
    image: Image,
    size: Vec2,
}

fn start_again(mut commands: Commands, frames: Query<Entity, With<Started>>) {
    for frame in frames {
        commands.entity(frame).try_remove::<Started>();
    }
}

/// Only pictures in the window or near it are drawn, so that those in sight wait for no others.
fn start_jobs(
    mut commands: Commands,
    frames: Query<(Entity, &Thumbnail, &UiGlobalTransform), Without<Started>>,
    modes: PerMode<ModeSprites>,
    faces: Res<TileFaces>,
    window: Single<&Window>,
) {
    let height = window.physical_height() as f32;
    let near = -0.5 * height..=1.5 * height;
    for (frame, thumbnail, _) in
        frames.iter().filter(|(.., place)| near.contains(&place.translation.y))
    {
        let level = thumbnail.level.clone();
        let Some(&sprites) = modes.get(level.mode()) else { continue };
        let faces = faces.clone();
        let room = thumbnail.room;
        let drawing = local_job(move |_| draw(&level, room, sprites, &faces), show);
        commands.entity(frame).insert(Started).despawn_children().with_child(drawing);
    }
}

fn draw(level: &Level, room: Vec2, mode: ModeSprites, faces: &TileFaces) -> Option<Drawn> {
    let sprites = (mode.of_level)(level)?;
    let extent = uvec2(sprites.size().columns.into(), sprites.size().rows.into());
    let side = (room / extent.as_vec2()).min_element().min(32.0);
    let pieces = sprites.iter().flat_map(|(cell, parts)| {
        parts.iter().filter(|part| part.layer >= Layer::Ice).map(move |part| {
            // On a board y runs up, and the top left corner is at 0.5, -0.5.
            let Rect { min, max } = part.place_on(cell);
            let [min, max] = [min, max].map(|corner| corner * vec2(1.0, -1.0) - 0.5);
            (part.layer, Rect::from_corners(min, max), part.art)
        })
    });
    let mut pieces = Vec::from_iter(pieces);
    pieces.sort_by_key(|&(layer, ..)| layer);
    let pieces = pieces.into_iter().map(|(_, place, art)| (place, art));
    // Twice as fine as it is shown, for large windows.
    let image = RasterCache::collage(extent, (2.0 * side).ceil() as u32, faces, pieces)?;
    Some(Drawn { image, size: side * extent.as_vec2() })
}

fn show(
    mut done: On<Done<Option<Drawn>>>,
    mut commands: Commands,
    frames: Query<&Thumbnail>,
    mut images: ResMut<Assets<Image>>,
) {
    let Some(Drawn { image, size }) = done.answer.take() else { return };
    let Ok(thumbnail) = frames.get(done.owner) else { return };
    let node = Node { width: px(size.x), height: px(size.y), ..default() };
    commands.spawn((
        ImageNode::new(images.add(image)).with_color(thumbnail.tint),
        node,
        ChildOf(done.owner),
    ));
}
