//! Undo, redo, and rewinding to the last position that could be won.

use bevy::prelude::*;

use super::clock::StopsClock;
use super::intent::{BlocksInput, CurrentIntent, Intent};
use super::round::{Notice, PlayedBy};
use super::session::{BoardReset, Session};
use super::status::Help;
use crate::game::flow::GameSystems;
use crate::game::jobs::{Done, job};
use crate::game::modes::Playable;
use crate::game::sound::{PlaySound, Sound};
use crate::game::words::say;
use crate::jobs::Rewind;
use crate::rules::{History, Verdict};

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    app.add_systems(Update, (step::<M>, seek_way_back::<M>).in_set(GameSystems::ApplyRules));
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

fn seek_way_back<M: Playable>(
    mut commands: Commands,
    boards: Query<(Entity, &CurrentIntent, &Session<M>, &mut Notice)>,
) {
    for (board, intent, session, mut notice) in boards {
        // A second press may have waited for the first to finish.
        let is_winnable = matches!(session.verdict(), Some(Verdict::Solved(_)));
        if intent.0 == Some(Intent::Rewind) && !is_winnable {
            let search = job(Rewind(History::clone(session)), rewind::<M>);
            commands.spawn((search, BlocksInput, StopsClock, ChildOf(board)));
            notice.0 = Some(say!("rewind-thinking"));
        }
    }
}

fn rewind<M: Playable>(
    mut done: On<Done<Option<History<M>>>>,
    mut commands: Commands,
    mut boards: Query<(&mut Session<M>, &mut Notice, &mut Help)>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let Ok((mut session, mut notice, mut help)) = boards.get_mut(done.owner) else { return };
    let Some(rewound) = done.answer.take() else {
        notice.0 = Some(say!("rewind-nowhere"));
        return;
    };
    notice.0 = Some(say!("rewind-done", moves = session.turn().0 - rewound.turn().0));
    **session = rewound;
    help.used_undo = true;
    commands.trigger(BoardReset(done.owner));
    sounds.write(Sound::Undo.into());
}
