//! Undo and redo.

use bevy::prelude::*;

use super::intent::{CurrentIntent, Intent};
use super::round::{Notice, PlayedBy};
use super::session::{BoardReset, Session};
use super::status::Help;
use crate::game::flow::GameSystems;
use crate::game::modes::Playable;
use crate::game::sound::{PlaySound, Sound};
use crate::game::words::say;

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    app.add_systems(Update, step::<M>.in_set(GameSystems::ApplyRules));
}

fn step<M: Playable>(
    mut commands: Commands,
    boards: Query<(Entity, &CurrentIntent, &mut Session<M>, &mut Help, &mut Notice, Has<PlayedBy>)>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for (board, intent, mut session, mut help, mut notice, is_played) in boards {
        let wanted = match intent.0 {
            Some(Intent::Undo) if is_played && session.has_revealed() => {
                notice.0 = Some(say!("undo-would-reveal"));
                None
            }
            Some(Intent::Undo) => session.previous(),
            Some(Intent::Redo) => session.next(),
            Some(Intent::GoTo(turn)) => {
                (turn != session.turn() && turn.0 <= session.actions().len()).then_some(turn)
            }
            _ => None,
        };
        if let Some(turn) = wanted {
            session.go_to(turn);
            help.used_undo = true;
            commands.trigger(BoardReset(board));
            sounds.write(Sound::Undo.into());
        }
    }
}
