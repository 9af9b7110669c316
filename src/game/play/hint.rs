//! Hints: the next move of a winning line, or a guess that says it is one.

use std::sync::Arc;

use bevy::prelude::*;

use super::session::{lay_out, moved_on};
use super::{Help, InPlay, Intent, Notice, Pilot, Playable, Round, Session, Standing, doing};
use crate::game::board::{GridPos, Hinted, Lit, Selected, Tile, unmark};
use crate::game::flow::{Frame, Screen};
use crate::game::jobs::Job;
use crate::game::theme::{Cue, Sound, say};
use crate::rules::Rng;
use crate::{Move, Player, Seed, Status, Verdict};

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    let ask = seek_hint::<M>.run_if(doing(Intent::Hint)).in_set(Frame::Rules);
    let forget = (unmark::<Hinted>, unmark::<Lit>, call_off).run_if(moved_on::<M>);
    let teach = point_at_first_move::<M>.run_if(resource_added::<Session<M>>).after(lay_out::<M>);
    app.add_systems(
        Update,
        (ask, (forget, teach).chain().in_set(Frame::Follow)).in_set(InPlay::of::<M>()),
    );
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
    commands.queue(unmark::<Selected>);
    let game = session.game().clone();
    let job = Job::new(move || advise(game, known), show_hint::<M>);
    commands.spawn((Seeking, job, DespawnOnExit(Screen::Playing)));
}

fn advise<M: Playable>(game: Arc<M>, known: Option<Verdict>) -> Advice<M> {
    let verdict = known.unwrap_or_else(|| game.solve(M::HINT_BUDGET));
    let best = verdict
        .first_move()
        .or_else(|| M::move_of(&game.choose(Player::Expert, &mut Rng::new(Seed::default()))?));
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
    if verdict != Verdict::Unsolvable && session.note_hint() {
        help.hints = help.hints.saturating_add(1);
    }
    session.learn(&about, verdict);
    point_at(&mut commands, best, &tiles);
    cues.write(Sound::Hint.into());
}

/// A level that teaches points at its first move, for free.
fn point_at_first_move<M: Playable>(
    mut commands: Commands,
    (session, round): (Res<Session<M>>, Res<Round>),
    tiles: Query<(Entity, &GridPos), With<Tile>>,
) {
    let on_line =
        session.verdict().and_then(Verdict::first_move).filter(|_| round.level.teach.is_some());
    if round.pilot == Pilot::Player && session.actions().is_empty() {
        let legal = |first: &Move| session.game().legal_moves().contains(&first.ordered());
        point_at(&mut commands, round.level.first_move.filter(legal).or(on_line), &tiles);
    }
}

fn point_at(
    commands: &mut Commands,
    chosen: Option<Move>,
    tiles: &Query<(Entity, &GridPos), With<Tile>>,
) {
    for (tile, &GridPos(cell)) in tiles {
        commands.entity(tile).insert_if(Hinted, || {
            chosen.is_some_and(|chosen| [chosen.from, chosen.to].contains(&cell))
        });
    }
}

fn call_off(mut commands: Commands, seeking: Query<Entity, With<Seeking>>) {
    for job in seeking {
        commands.entity(job).despawn();
    }
}
