//! Marks on tiles, and the halos that show them.

use bevy::prelude::*;

use super::motion::{Pulse, Tween};
use super::{Fit, Part, Tile};
use crate::game::flow::Frame;
use crate::game::theme::{Art, Drawing};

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
struct Wears {
    glow: Glow,
    sprite: Entity,
}

/// On a board of tiny tiles, a hint is still this many pixels wide.
const LEAST_HINT: f32 = 44.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Glow {
    Bright,
    Hint,
    Pointed,
}

impl Glow {
    fn part(self, Halo(halo): &Halo, fit: Fit) -> Part {
        match self {
            Self::Bright => halo.clone(),
            Self::Hint => Part {
                art: Art::of(Drawing::Hint),
                size: Vec2::splat(fit.cells_for(LEAST_HINT).max(1.18)),
                ..halo.clone()
            },
            Self::Pointed => Part { tint: Color::WHITE.with_alpha(0.3), ..halo.clone() },
        }
    }
}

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
    board: Single<(&Halo, &Fit)>,
) {
    for (tile, marks, wears) in tiles {
        let glow = match marks {
            (.., false) => None,
            (true, ..) => Some(Glow::Bright),
            (_, true, ..) => Some(Glow::Hint),
            (_, _, true, ..) => Some(Glow::Bright),
            (.., true, _) => Some(Glow::Pointed),
            _ => None,
        };
        if glow == wears.map(|wears| wears.glow) {
            continue;
        }
        if let Some(wears) = wears {
            commands.entity(wears.sprite).despawn();
            commands.entity(tile).remove::<Wears>();
        }
        if let Some(glow) = glow {
            let (art, sprite, _) = glow.part(board.0, *board.1).sprite(Vec2::ZERO);
            let sprite = commands
                .spawn((art, sprite, Transform::from_xyz(0.0, 0.0, 2.5), ChildOf(tile)))
                .id();
            commands.entity(tile).insert(Wears { glow, sprite });
        }
    }
}
