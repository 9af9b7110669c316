//! Rewinding to the last position that can be proved winnable.

use bevy::prelude::*;

use crate::game::jobs::{Done, job};
use crate::game::play::{
    BlocksInput, BoardReset, CurrentIntent, Help, Intent, Notice, Session, StopsClock,
};
use crate::game::sound::{PlaySound, Sound};
use crate::game::words::say;
use crate::jobs::Rewind;
use crate::rules::link::Link;
use crate::rules::{History, Verdict};

pub(super) fn seek_way_back(
    mut commands: Commands,
    boards: Query<(Entity, &CurrentIntent, &Session<Link>, &mut Notice)>,
) {
    for (board, intent, session, mut notice) in boards {
        // A second press may have waited for the first to finish.
        let is_winnable = matches!(session.verdict(), Some(Verdict::Solved(_)));
        if intent.0 == Some(Intent::Rewind) && !is_winnable {
            let search = job(Rewind(History::clone(session)), rewind);
            commands.spawn((search, BlocksInput, StopsClock, ChildOf(board)));
            notice.0 = Some(say!("rewind-thinking"));
        }
    }
}

fn rewind(
    mut done: On<Done<Option<History<Link>>>>,
    mut commands: Commands,
    mut boards: Query<(&mut Session<Link>, &mut Notice, &mut Help)>,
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
