//! Hints: the next move of a winning line, or a guess that says it is one.

use std::sync::Arc;

use bevy::prelude::*;

use super::standing::Help;
use super::{InPlay, Intent, Notice, Playable, Session, Standing, doing};
use crate::game::board::{GridPos, Hinted, Lit, Selected, Tile, unmark};
use crate::game::flow::{Frame, Screen};
use crate::game::jobs::Job;
use crate::game::theme::{Cue, Sound, say};
use crate::rules::Rng;
use crate::{Move, Player, Seed, Status, Verdict};

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    let ask = seek_hint::<M>.run_if(doing(Intent::Hint)).in_set(Frame::Rules);
    let forget =
        (unmark::<Hinted>, unmark::<Lit>, call_off).run_if(moved_on::<M>).in_set(Frame::Follow);
    app.add_systems(Update, (ask, forget).in_set(InPlay::of::<M>()));
}

#[derive(Component)]
struct Seeking;

struct Advice<M> {
    about: Arc<M>,
    verdict: Verdict,
    best: Option<Move>,
}

fn seek_hint<M: Playable>(
    mut commands: Commands,
    (session, standing): (Res<Session<M>>, Res<Standing>),
    shown: Query<Entity, With<Hinted>>,
    seeking: Query<(), With<Seeking>>,
    mut notice: ResMut<Notice>,
) {
    // Asking again for the same position points at the same tiles, and costs nothing.
    for tile in &shown {
        commands.entity(tile).insert(Hinted);
    }
    let is_answered = !shown.is_empty() || !seeking.is_empty();
    if is_answered || standing.hints_left == Some(0) || standing.status != Status::Playing {
        return;
    }
    let known = session.verdict().filter(|verdict| **verdict != Verdict::Unknown).cloned();
    if known.is_none() {
        notice.0 = Some(say!("hint-thinking"));
    }
    let game = session.game().clone();
    let job = Job::new(move || advise(game, known), show_hint::<M>);
    commands.spawn((Seeking, job, DespawnOnExit(Screen::Playing)));
}

fn advise<M: Playable>(game: Arc<M>, known: Option<Verdict>) -> Advice<M> {
    let verdict = known.unwrap_or_else(|| game.solve(M::HINT_BUDGET));
    let sure = if let Verdict::Solved(line) = &verdict { line.first().copied() } else { None };
    let best =
        sure.or_else(|| M::move_of(&game.choose(Player::Expert, &mut Rng::new(Seed::default()))?));
    Advice { about: game, verdict, best }
}

fn show_hint<M: Playable>(
    In(Advice { about, verdict, best }): In<Advice<M>>,
    mut commands: Commands,
    mut session: ResMut<Session<M>>,
    tiles: Query<(Entity, &GridPos), With<Tile>>,
    (mut help, mut notice): (ResMut<Help>, ResMut<Notice>),
    mut cues: MessageWriter<Cue>,
) {
    notice.0 = match verdict {
        Verdict::Solved(_) => None,
        Verdict::Unsolvable => Some(say!("hint-lost")),
        Verdict::Unknown => Some(say!("hint-guess")),
    };
    help.hints += 1;
    session.learn(&about, verdict);
    commands.queue(unmark::<Selected>);
    for (tile, &GridPos(cell)) in tiles {
        commands
            .entity(tile)
            .insert_if(Hinted, || best.is_some_and(|best| [best.from, best.to].contains(&cell)));
    }
    cues.write(Sound::Hint.into());
}

/// Whether the position is another than in the last frame.
fn moved_on<M: Playable>(
    session: Option<Res<Session<M>>>,
    mut last: Local<Option<Arc<M>>>,
) -> bool {
    let now = session.map(|session| session.game().clone());
    let is_same = now.as_ref().map(Arc::as_ptr) == last.as_ref().map(Arc::as_ptr);
    *last = now;
    !is_same
}

fn call_off(mut commands: Commands, seeking: Query<Entity, With<Seeking>>) {
    for job in seeking {
        commands.entity(job).despawn();
    }
}
