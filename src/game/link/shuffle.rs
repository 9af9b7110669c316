//! Shuffling the tiles that are left.

use bevy::prelude::*;

use crate::game::jobs::{Done, job};
use crate::game::play::{
    BlocksInput, BoardReset, Clock, CurrentIntent, Intent, Moved, Notice, Session, StopsClock,
};
use crate::game::sound::{PlaySound, Sound};
use crate::game::words::say;
use crate::jobs::ShuffleTiles;
use crate::rules::link::{Action, Link, Shuffle};
use crate::rules::{Illegal, Verdict};

pub(super) fn seek_shuffle(
    mut commands: Commands,
    boards: Query<(Entity, &CurrentIntent, &Session<Link>)>,
) {
    for (board, intent, session) in boards {
        if intent.0 == Some(Intent::Shuffle) {
            let search = job(ShuffleTiles(session.game().clone()), shuffle);
            commands.spawn((search, BlocksInput, StopsClock, ChildOf(board)));
        }
    }
}

fn shuffle(
    done: On<Done<Result<Shuffle, Illegal>>>,
    mut commands: Commands,
    mut boards: Query<(&mut Session<Link>, &Clock, &mut Notice)>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let board = done.owner;
    let Ok((mut session, clock, mut notice)) = boards.get_mut(board) else { return };
    let Ok(Shuffle { arrangement, verdict }) = done.answer.clone() else { return };
    if clock.has_run_out() || session.play(Action::Shuffle(arrangement)).is_err() {
        return;
    }
    notice.0 = match verdict {
        Verdict::Solved(_) => None,
        Verdict::Unsolvable => Some(say!("shuffle-hopeless")),
        Verdict::Unknown => Some(say!("shuffle-unproved")),
    };
    let shuffled = session.game().clone();
    session.learn(&shuffled, verdict);
    commands.entity(board).trigger(Moved).trigger(BoardReset);
    sounds.write(Sound::Shuffle.into());
}
