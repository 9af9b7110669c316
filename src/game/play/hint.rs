//! Hints: the next move of a winning line, or a guess that says it is one.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    BoardReset, CurrentIntent, Help, Intent, Moved, Notice, Playable, Raced, Round, RoundStatus,
    Session, StopsClock,
};
use crate::game::board::{BoardCommands, Highlighted, Hinted, OnBoard, Selected, unmark};
use crate::game::flow::GameSystems;
use crate::game::jobs::{Answer, Job};
use crate::game::theme::{PlaySound, Sound, say};
use crate::rules::{Budget, Cancel, Rng};
use crate::{Move, Player, Seed, Verdict};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(forget::<Moved>).add_observer(forget::<BoardReset>);
}

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    app.add_systems(Update, seek_hint::<M>.in_set(GameSystems::ApplyRules));
    app.add_systems(Update, point_at_first_move::<M>.in_set(GameSystems::UpdateEntities));
}

#[derive(Component)]
pub(super) struct HintJob;

/// A hint points at this move. A mode may draw it, with sprites that have [`HintSign`].
#[derive(EntityEvent)]
pub(crate) struct HintShown {
    #[event_target]
    pub(crate) board: Entity,
    pub(crate) chosen: Move,
}

/// On a child of a board that goes when its hint does.
#[derive(Component)]
pub(crate) struct HintSign;

struct Advice<M> {
    about: Arc<M>,
    verdict: Verdict,
    best: Option<Move>,
}

fn seek_hint<M: Playable>(
    mut commands: Commands,
    boards: Query<(Entity, &CurrentIntent, &Session<M>, &RoundStatus, &mut Notice)>,
    (hinted, jobs): (OnBoard<With<Hinted>>, OnBoard<With<HintJob>>),
) {
    for (board, intent, session, now, mut notice) in boards {
        if intent.0 != Some(Intent::Hint) {
            continue;
        }
        // Asking again for the same position points at the same tiles, and costs nothing.
        hinted.iter(board).for_each(|tile| _ = commands.entity(tile).insert(Hinted));
        let is_answered = hinted.any(board) || jobs.any(board);
        if is_answered || !now.can_hint() {
            continue;
        }
        let known = session.verdict().filter(|verdict| **verdict != Verdict::Unknown).cloned();
        if known.is_none() {
            notice.0 = Some(say!("hint-thinking"));
        }
        commands.queue(unmark::<Selected>(board));
        let game = session.game().clone();
        let job = Job::child_of(board, move |cancel| advise(game, known, cancel), show_hint::<M>);
        commands.spawn((job, HintJob, StopsClock));
    }
}

fn advise<M: Playable>(game: Arc<M>, known: Option<Verdict>, cancel: &Cancel) -> Advice<M> {
    let verdict = known.unwrap_or_else(|| game.solve(Budget::WAITING.until(cancel)));
    let best = (game.secrets() > 0 && verdict.first_move().is_some())
        .then(|| safe_guess(&*game, cancel))
        .flatten()
        .or(verdict.first_move())
        .or_else(|| M::move_of(&game.choose(Player::Expert, &mut Rng::new(Seed::default()))?));
    Advice { about: game, verdict, best }
}

/// A winning line heads straight for what is hidden, and would give it away. The bots see no more
/// than the player does, so a move of theirs serves as long as the game can still be won after it.
fn safe_guess<M: Playable>(game: &M, cancel: &Cancel) -> Option<Move> {
    const BOTS: [Player; 3] = [Player::Expert, Player::Casual, Player::Typical];
    let mut rng = Rng::new(Seed::default());
    let keeps_the_win = |action: &M::Action| {
        let mut next = game.clone();
        next.act(action).is_ok()
            && matches!(next.solve(Budget::QUICK.until(cancel)), Verdict::Solved(_))
    };
    let mut guesses = BOTS.into_iter().filter_map(|bot| game.choose(bot, &mut rng));
    M::move_of(&guesses.find(keeps_the_win)?)
}

fn show_hint<M: Playable>(
    (In(board), In(Advice { about, verdict, best })): Answer<Advice<M>>,
    mut commands: BoardCommands,
    mut boards: Query<(&mut Session<M>, &mut Help, &mut Notice)>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let Ok((mut session, mut help, mut notice)) = boards.get_mut(board) else { return };
    notice.0 = match verdict {
        Verdict::Solved(_) => None,
        Verdict::Unsolvable => Some(say!("hint-lost")),
        Verdict::Unknown => Some(say!("hint-guess")),
    };
    if verdict == Verdict::Unsolvable {
        help.saw_verdict = true;
    } else if session.note_hint() {
        help.hints = help.hints.saturating_add(1);
    }
    session.learn(&about, verdict);
    point_at(&mut commands, board, best);
    sounds.write(Sound::Hint.into());
}

/// A level that teaches points at its first move, for free.
fn point_at_first_move<M: Playable>(
    mut commands: BoardCommands,
    boards: Query<(Entity, &Session<M>, &Round), (Added<Session<M>>, Without<Raced>)>,
) {
    for (board, session, round) in boards {
        let on_line =
            session.verdict().and_then(Verdict::first_move).filter(|_| round.level.teach.is_some());
        if round.is_played() && session.actions().is_empty() {
            let legal = |first: &Move| session.game().legal_moves().contains(&first.ordered());
            point_at(&mut commands, board, round.level.first_move.filter(legal).or(on_line));
        }
    }
}

fn point_at(commands: &mut BoardCommands, board: Entity, chosen: Option<Move>) {
    let Some(chosen) = chosen else { return };
    for tile in commands.ends_of(board, chosen) {
        commands.entity(tile).insert(Hinted);
    }
    commands.trigger(HintShown { board, chosen });
}

/// A hint is about one position, whether it is shown or still sought.
fn forget<E: EntityEvent>(
    changed: On<E>,
    mut commands: Commands,
    parts: OnBoard<Or<(With<HintJob>, With<HintSign>)>>,
) {
    let board = changed.event_target();
    commands.queue(unmark::<Hinted>(board));
    commands.queue(unmark::<Highlighted>(board));
    parts.iter(board).for_each(|part| commands.entity(part).try_despawn());
}
