//! Undo, redo, and rewinding to the last position that could be won.

use bevy::prelude::*;

use super::{
    BlocksInput, BoardReset, CurrentIntent, Help, Intent, Notice, Playable, Round, Session,
    StopsClock,
};
use crate::game::flow::GameSystems;
use crate::game::jobs::{Answer, Job};
use crate::game::theme::{PlaySound, Sound, say};
use crate::rules::{Budget, Cancel, History, Verdict};

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    app.add_systems(Update, (step::<M>, seek_way_back::<M>).in_set(GameSystems::ApplyRules));
}

fn step<M: Playable>(
    mut commands: Commands,
    boards: Query<(Entity, &CurrentIntent, &Round, &mut Session<M>, &mut Help, &mut Notice)>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for (board, intent, round, mut session, mut help, mut notice) in boards {
        if intent.0 == Some(Intent::Undo) && round.is_played() && session.has_revealed() {
            notice.0 = Some(say!("undo-would-reveal"));
            continue;
        }
        let steps = [(Intent::Undo, session.previous()), (Intent::Redo, session.next())];
        if let Some((_, Some(turn))) = steps.into_iter().find(|step| intent.0 == Some(step.0)) {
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
        if intent.0 == Some(Intent::Rewind)
            && !matches!(session.verdict(), Some(Verdict::Solved(_)))
        {
            let history = History::clone(session);
            let work = move |cancel: &Cancel| history.rewound(Budget::WAITING.until(cancel));
            commands.spawn((Job::child_of(board, work, rewind::<M>), BlocksInput, StopsClock));
            notice.0 = Some(say!("rewind-thinking"));
        }
    }
}

fn rewind<M: Playable>(
    (In(board), In(rewound)): Answer<Option<History<M>>>,
    mut commands: Commands,
    mut boards: Query<(&mut Session<M>, &mut Notice, &mut Help)>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let Ok((mut session, mut notice, mut help)) = boards.get_mut(board) else { return };
    let Some(rewound) = rewound else {
        notice.0 = Some(say!("rewind-nowhere"));
        return;
    };
    notice.0 = Some(say!("rewind-done", moves = session.turn().0 - rewound.turn().0));
    **session = rewound;
    help.used_undo = true;
    commands.trigger(BoardReset(board));
    sounds.write(Sound::Undo.into());
}
