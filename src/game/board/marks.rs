//! Marks on tiles, and the halos that show them.

use bevy::prelude::*;

use super::motion::{Pulse, Tween};
use super::{Part, Tile};
use crate::game::flow::Frame;
use crate::game::theme::Art;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pulse::<Hinted>).add_observer(pulse::<Lit>);
    app.add_systems(Update, show_halos.in_set(Frame::Show));
}

/// The tile that the player picked first.
#[derive(Component, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Selected;

/// One of the two tiles of a hint.
#[derive(Component, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Hinted;

/// Lit up with the others of its kind.
#[derive(Component)]
pub(crate) struct Lit;

/// Under the pointer.
#[derive(Component)]
pub(super) struct Pointed;

/// On the board: the outline that fits its tiles.
#[derive(Component)]
pub(crate) struct Halo(pub(crate) Part);

/// On a marked tile: the entity that shows its halo.
#[derive(Component)]
struct Wears(Entity);

/// A command that takes the mark `M` off every tile.
pub(crate) fn unmark<M: Component>(world: &mut World) {
    let marked: Vec<_> = world.query_filtered::<Entity, With<M>>().iter(world).collect();
    for tile in marked {
        world.entity_mut(tile).remove::<M>();
    }
}

fn pulse<M: Component>(marked: On<Insert, M>, mut commands: Commands) {
    commands.entity(marked.entity).try_insert(Tween::new(Pulse));
}

type Marks = (Has<Selected>, Has<Hinted>, Has<Lit>, Has<Pointed>, Has<Tile>);
type Marked = Or<(With<Selected>, With<Hinted>, With<Lit>, With<Pointed>, With<Wears>)>;

fn show_halos(
    mut commands: Commands,
    tiles: Query<(Entity, Marks, Option<&Wears>), Marked>,
    mut sprites: Query<&mut Sprite, With<Art>>,
    halo: Single<&Halo>,
) {
    for (tile, marks, wears) in tiles {
        let tint = match marks {
            (.., false) => None,
            (true, ..) => Some(Color::WHITE),
            (_, true, ..) | (_, _, true, ..) => Some(Color::srgb(0.35, 1.25, 2.0)),
            (.., true, _) => Some(Color::WHITE.with_alpha(0.3)),
            _ => None,
        };
        match (tint, wears) {
            (Some(tint), Some(&Wears(worn))) => {
                sprites.get_mut(worn).into_iter().for_each(|mut sprite| sprite.color = tint)
            }
            (Some(tint), None) => {
                let (art, sprite, _) = Part { tint, ..halo.0.clone() }.sprite(Vec2::ZERO);
                let worn = commands
                    .spawn((art, sprite, Transform::from_xyz(0.0, 0.0, 2.5), ChildOf(tile)))
                    .id();
                commands.entity(tile).insert(Wears(worn));
            }
            (None, Some(&Wears(worn))) => {
                commands.entity(worn).despawn();
                commands.entity(tile).remove::<Wears>();
            }
            (None, None) => {}
        }
    }
}
