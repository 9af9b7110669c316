//! Shuffling the tiles that are left.

use bevy::prelude::*;

use crate::game::flow::Screen;
use crate::game::input::Shortcut;
use crate::game::jobs::Job;
use crate::game::play::{Holds, Intent, Jumped, Notice, Session, Standing, ask, hud};
use crate::game::theme::binding::{enabled_if, says};
use crate::game::theme::widgets::button;
use crate::game::theme::{Cue, Sound, say};
use crate::rules::link::{Action, Link, Shuffle};
use crate::{Illegal, Verdict};

pub(super) fn shuffle_button() -> impl Bundle {
    let left = |session: &Session<Link>| session.game().shuffles_left();
    let label = says(move |session| hud::counted(say!("shuffle"), left(session)));
    (
        button(label, Shortcut::Key('S'), ask(Intent::Shuffle)),
        enabled_if(move |session| left(session) != Some(0)),
    )
}

pub(super) fn seek_shuffle(mut commands: Commands, session: Res<Session<Link>>) {
    let game = session.game().clone();
    commands.spawn((
        Job::new(move || game.shuffle(), shuffle),
        Holds,
        DespawnOnExit(Screen::Playing),
    ));
}

fn shuffle(
    In(found): In<Result<Shuffle, Illegal>>,
    mut session: ResMut<Session<Link>>,
    standing: Res<Standing>,
    mut notice: ResMut<Notice>,
    mut jumps: MessageWriter<Jumped>,
    mut cues: MessageWriter<Cue>,
) {
    let Ok(Shuffle { arrangement, verdict }) = found else { return };
    if !standing.in_hand || session.play(Action::Shuffle(arrangement)).is_err() {
        return;
    }
    notice.0 = match verdict {
        Verdict::Solved(_) => None,
        Verdict::Unsolvable => Some(say!("shuffle-hopeless")),
        Verdict::Unknown => Some(say!("shuffle-unproved")),
    };
    let shuffled = session.game().clone();
    session.learn(&shuffled, verdict);
    jumps.write(Jumped);
    cues.write(Sound::Shuffle.into());
}
