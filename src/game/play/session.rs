//! Dealing a round or restoring it, and the game by the rules from then on.

use bevy::prelude::*;

use super::{Clock, Notice, Origin, Playable, Round, sprites};
use crate::Verdict;
use crate::game::board::{Board, BoardCommands, Halo, Selected, unmark};
use crate::game::jobs::{Answer, Job};
use crate::game::persistence::SaveStore;
use crate::game::theme::{Toast, say};
use crate::rules::{Cancel, Deal, History, Turn};
use crate::save::Unplayable;

pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    app.add_observer(deal::<M>).add_observer(lay_out::<M>).add_observer(note_time::<M>);
}

/// On a board, once it is dealt: the game by the rules, which its entities follow.
#[derive(Component, Deref, DerefMut)]
pub(crate) struct Session<M: Playable>(History<M>);

impl<M: Playable> Session<M> {
    /// Whether the last move showed the player something that was hidden.
    pub(super) fn has_revealed(&self) -> bool {
        self.previous_game().is_some_and(|before| before.secrets() > self.game().secrets())
    }
}

/// A move or a shuffle was played on this board.
#[derive(EntityEvent)]
pub(crate) struct Moved(pub(crate) Entity);

/// A move on this board was a feat, by its mode's measure.
#[derive(EntityEvent)]
pub(crate) struct BigCombo(pub(crate) Entity);

/// This board's position changed all at once, as by a deal, a shuffle or an undo.
#[derive(EntityEvent)]
pub(crate) struct BoardReset(pub(crate) Entity);

fn deal<M: Playable>(added: On<Add, Round>, mut commands: Commands, rounds: Query<&Round>) {
    let Ok(round) = rounds.get(added.entity) else { return };
    let Some(setup) = M::setup(&round.level).cloned() else { return };
    let (seed, record) = (round.seed, round.record.clone());
    let work = move |cancel: &Cancel| match record {
        Some(record) => record.restore(),
        None => Ok(History::new(M::deal_until(&setup, seed, cancel))),
    };
    commands.spawn(Job::child_of(added.entity, work, start::<M>));
}

fn start<M: Playable>(
    (In(board), In(history)): Answer<Result<History<M>, Unplayable>>,
    mut commands: Commands,
    mut boards: Query<(&Round, &mut Clock, &mut Notice)>,
    saves: Res<SaveStore>,
) {
    let Ok((round, mut clock, mut notice)) = boards.get_mut(board) else { return };
    let mut history = match history {
        Ok(history) => history,
        Err(why) => {
            commands.trigger(Toast(why.to_string().into()));
            return commands.queue(super::leave);
        }
    };
    if round.follows_record() {
        history.go_to(Turn(0));
    } else if round.origin == Origin::Race {
        // Whoever races a ghost takes only the deal from its record.
        let verdict = history.deal_verdict().cloned().unwrap_or(Verdict::Unknown);
        history = History::new(Deal { game: history.deal().clone(), verdict });
    }
    clock.earn(history.game().time_earned());
    let has_other_game = round.is_played()
        && round.record.is_none()
        && !round.is_run()
        && round.key_in_progress().is_some_and(|key| saves.has_game(key));
    notice.0 = match history.verdict().filter(|_| round.record.is_none()) {
        Some(Verdict::Unsolvable) => Some(say!("deal-unwinnable")),
        Some(Verdict::Unknown) => Some(say!("deal-unproved")),
        Some(Verdict::Solved(_)) | None => has_other_game.then(|| say!("sets-game-aside")),
    };
    let grid = Board::of(&sprites::<M>(history.game()), M::PROFILE.margin);
    commands.entity(board).insert((grid, Halo(M::halo()), Session(history))).trigger(BoardReset);
}

fn lay_out<M: Playable>(
    reset: On<BoardReset>,
    mut commands: BoardCommands,
    sessions: Query<&Session<M>>,
) {
    if let Ok(session) = sessions.get(reset.0) {
        commands.queue(unmark::<Selected>(reset.0));
        commands.lay_out(reset.0, &sprites::<M>(session.game()));
    }
}

fn note_time<M: Playable>(moved: On<Moved>, mut boards: Query<(&mut Session<M>, &Clock, &Round)>) {
    if let Ok((mut session, clock, round)) = boards.get_mut(moved.0)
        && round.is_played()
    {
        session.note_time(clock.played);
    }
}
