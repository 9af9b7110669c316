//! Undo, redo, and rewinding to the last position that could be won.

use bevy::prelude::*;

use super::{Doing, Help, Holds, InPlay, Intent, Jumped, Notice, Playable, Session, doing};
use crate::game::flow::{Frame, Screen};
use crate::game::jobs::Job;
use crate::game::theme::{Cue, Sound, say};
use crate::rules::{Budget, History, Verdict};

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    let systems = (step::<M>, seek_way_back::<M>.run_if(doing(Intent::Rewind)));
    app.add_systems(Update, systems.in_set(Frame::Rules).in_set(InPlay::of::<M>()));
}

fn step<M: Playable>(
    doing: Res<Doing>,
    mut help: ResMut<Help>,
    mut session: ResMut<Session<M>>,
    mut jumps: MessageWriter<Jumped>,
    mut cues: MessageWriter<Cue>,
) {
    let turn = match **doing {
        Some(Intent::Undo) => session.previous(),
        Some(Intent::Redo) => session.next(),
        _ => None,
    };
    if let Some(turn) = turn {
        session.go_to(turn);
        help.used_undo = true;
        jumps.write(Jumped);
        cues.write(Sound::Undo.into());
    }
}

fn seek_way_back<M: Playable>(
    mut commands: Commands,
    session: Res<Session<M>>,
    mut notice: ResMut<Notice>,
) {
    // A second press may have waited for the first to finish.
    if matches!(session.verdict(), Some(Verdict::Solved(_))) {
        return;
    }
    let history = History::clone(&session);
    let job = Job::new(move || history.rewound(Budget::Thorough), rewind::<M>);
    commands.spawn((job, Holds, DespawnOnExit(Screen::Playing)));
    notice.0 = Some(say!("rewind-thinking"));
}

fn rewind<M: Playable>(
    In(rewound): In<Option<History<M>>>,
    mut session: ResMut<Session<M>>,
    (mut notice, mut help): (ResMut<Notice>, ResMut<Help>),
    mut jumps: MessageWriter<Jumped>,
    mut cues: MessageWriter<Cue>,
) {
    let Some(rewound) = rewound else {
        notice.0 = Some(say!("rewind-nowhere"));
        return;
    };
    notice.0 = Some(say!("rewind-done", moves = session.turn().0 - rewound.turn().0));
    **session = rewound;
    help.used_undo = true;
    jumps.write(Jumped);
    cues.write(Sound::Undo.into());
}
