//! Pressure: a big combo veils some of the other's tiles. They stay what they are, and can be picked.

use std::time::Duration;

use bevy::prelude::*;

use super::series::{Race, Racer};
use crate::game::activity::Changes;
use crate::game::art::Drawing;
use crate::game::board::{CellSprite, Layer, Tile};
use crate::game::palette;
use crate::game::play::{BigCombo, Clock, IncomingMoves, RoundStatus};
use crate::game::sound::{PlaySound, Sound};
use crate::rules::{Rng, Seed};

const VEILED_FOR: Duration = Duration::from_secs(2);
/// From one veil to the next, so that a long run of combos leaves the other time to play.
const LEAST_INTERVAL: Duration = Duration::from_secs(8);
/// One tile in so many is veiled.
const ONE_IN: usize = 3;

/// On a board: when its tiles were last veiled, by its clock.
#[derive(Component)]
pub(super) struct LastVeiled(Duration);

/// On a tile's child that hides it.
#[derive(Component)]
pub(super) struct Veil {
    board: Entity,
}

pub(super) fn veil_the_other(
    combo: On<BigCombo>,
    mut commands: Commands,
    boards: Query<
        (Entity, &Children, &Clock, Option<&LastVeiled>, Option<&mut IncomingMoves>),
        With<Racer>,
    >,
    race: Option<Res<Race>>,
    tiles: Query<Entity, With<Tile>>,
    mut sounds: MessageWriter<PlaySound>,
) {
    if !race.is_some_and(|race| race.has_pressure) {
        return;
    }
    for (board, children, clock, last, incoming) in boards {
        if board == combo.0 || last.is_some_and(|last| clock.played < last.0 + LEAST_INTERVAL) {
            continue;
        }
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
        // A bot cannot choose with some tiles unknown, so it waits until it sees them all.
        if let Some(mut incoming) = incoming {
            incoming.delay(VEILED_FOR);
        }
        sounds.write(Sound::Ice.into());
    }
}

pub(super) fn lift(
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
