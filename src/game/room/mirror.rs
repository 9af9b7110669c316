//! A board that shows another racer's position, with none of the effects of play.

use bevy::prelude::*;

use super::client::RoomClient;
use crate::game::board::{Board, BoardCommands, Halo};
use crate::game::flow::GameSystems;
use crate::game::modes::{Playable, sprites_of};
use crate::referee::Seat;
use crate::rules::Turn;

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    app.add_systems(Update, follow::<M>.in_set(GameSystems::UpdateEntities));
}

/// How far its tray reaches past its cells.
const MARGIN: f32 = 0.25;

#[derive(Component)]
pub(super) struct Mirror {
    seat: Seat,
    shown: Option<Turn>,
}

impl Mirror {
    pub(super) fn of(seat: Seat) -> Self {
        Self { seat, shown: None }
    }
}

fn follow<M: Playable>(
    mut commands: BoardCommands,
    mirrors: Query<(Entity, &mut Mirror)>,
    room: If<Res<RoomClient>>,
) {
    let Some(round) = &room.view.round else { return };
    for (board, mut mirror) in mirrors {
        let Some(racer) = round.racer(mirror.seat) else { continue };
        let turn = Turn(racer.steps.len());
        let Some(game) = racer.position::<M>().filter(|_| mirror.shown != Some(turn)) else {
            continue;
        };
        let sprites = sprites_of(game);
        if mirror.shown.replace(turn).is_none() {
            commands.entity(board).insert((Board::of(&sprites, MARGIN), Halo(M::halo())));
        }
        commands.lay_out(board, &sprites);
    }
}
