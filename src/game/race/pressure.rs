//! Pressure: a big combo veils some of the other's tiles. They stay what they are, and can be picked.

use std::time::Duration;

use bevy::prelude::*;

use super::series::{Race, Racer};
use crate::game::activity::Changes;
use crate::game::art::Drawing;
use crate::game::board::{CellSprite, Layer, Tile};
use crate::game::flow::GameSystems;
use crate::game::palette;
use crate::game::play::{BigCombo, Clock, IncomingMoves, RoundStatus};
use crate::game::sound::{PlaySound, Sound};
use crate::referee::{BETWEEN_VEILS, VEILED_FOR};
use crate::rules::{Rng, Seed};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(press_the_other).add_observer(veil);
    app.add_systems(Update, lift.in_set(GameSystems::CheckEnd));
}

/// One tile in so many is veiled.
const ONE_IN: usize = 3;

/// Veils some of this board's tiles for a moment.
#[derive(EntityEvent)]
pub(crate) struct VeilTiles(pub(crate) Entity);

/// On a board: when its tiles were last veiled, by its clock.
#[derive(Component)]
struct LastVeiled(Duration);

/// On a tile's child that hides it.
#[derive(Component)]
struct Veil {
    board: Entity,
}

fn press_the_other(
    combo: On<BigCombo>,
    mut commands: Commands,
    boards: Query<(Entity, &Clock, Option<&LastVeiled>, Option<&mut IncomingMoves>), With<Racer>>,
    race: Option<Res<Race>>,
) {
    if !race.is_some_and(|race| race.has_pressure) {
        return;
    }
    for (board, clock, last, incoming) in boards {
        if board == combo.0 || last.is_some_and(|last| clock.played < last.0 + BETWEEN_VEILS) {
            continue;
        }
        commands.trigger(VeilTiles(board));
        // A bot cannot choose with some tiles unknown, so it waits until it sees them all.
        if let Some(mut incoming) = incoming {
            incoming.delay(VEILED_FOR);
        }
    }
}

fn veil(
    wanted: On<VeilTiles>,
    mut commands: Commands,
    boards: Query<(&Children, &Clock)>,
    tiles: Query<Entity, With<Tile>>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let board = wanted.0;
    let Ok((children, clock)) = boards.get(board) else { return };
    let mut tiles = Vec::from_iter(tiles.iter_many(children));
    Rng::new(Seed(clock.played.as_millis() as u64)).shuffle(&mut tiles);
    for &tile in &tiles[..tiles.len().div_ceil(ONE_IN)] {
        for (drawing, tint, z) in [
            (Drawing::Square, palette::RIM.dark, 2.0),
            (Drawing::Question, palette::MUTED.dark, 2.1),
        ] {
            let shape = CellSprite::shape(drawing, Layer::Effect, tint, Vec2::ONE);
            let (art, sprite, _) = shape.sprite(Vec2::ZERO);
            let at = Transform::from_xyz(0.0, 0.0, z);
            commands.spawn((Veil { board }, art, sprite, at, ChildOf(tile)));
        }
    }
    commands.entity(board).insert(LastVeiled(clock.played));
    sounds.write(Sound::Ice.into());
}

fn lift(
    mut commands: Commands,
    veils: Query<(Entity, &Veil)>,
    boards: Query<(&LastVeiled, &Clock, &RoundStatus)>,
) {
    for (entity, veil) in veils {
        let Ok((since, clock, now)) = boards.get(veil.board) else { continue };
        let left = (since.0 + VEILED_FOR).saturating_sub(clock.played);
        if left.is_zero() || now.status.is_over() {
            commands.entity(entity).try_despawn();
        } else {
            commands.entity(entity).try_insert(Changes::within(left));
        }
    }
}
