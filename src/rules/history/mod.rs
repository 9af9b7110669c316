//! A game as a deal and a list of actions: undo, redo and what is known of each position.

mod carried;
mod known;

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Deal, Game, Illegal, Listener, Move, Nobody, Verdict};
use known::Known;

/// Every position of a game so far, and those that were undone and can be redone.
///
/// Positions are shared between copies, so a search can take one away to another thread.
#[derive(Clone, Debug)]
pub(crate) struct History<G: Game> {
    /// Never empty: the first is the deal, and `actions[n]` leads from `steps[n]` to the next.
    steps: Vec<Step<G>>,
    actions: Vec<G::Action>,
    now: Turn,
    /// What is known of the present step, with its own copy of the line.
    verdict: Option<Verdict>,
}

/// How many actions have been played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Turn(pub(crate) usize);

#[derive(Clone, Debug)]
struct Step<G> {
    game: Arc<G>,
    known: Option<Known>,
    was_hinted: bool,
    /// The time played when the position was first reached.
    time: Option<Duration>,
}

impl<G: Game> Step<G> {
    fn new(game: G, known: Option<Known>) -> Self {
        Self { game: Arc::new(game), known, was_hinted: false, time: None }
    }

    fn is_decided(&self) -> bool {
        self.known.as_ref().is_some_and(|known| *known.found() != Verdict::Unknown)
    }

    /// A search that comes back late and with less takes nothing away.
    fn learn(&mut self, verdict: Verdict) {
        if !self.is_decided() {
            self.known = Some(Known::new(verdict));
        }
    }

    /// What follows without a search for the position after `action`.
    fn known_after(&self, action: &G::Action) -> Option<Known> {
        self.known.as_ref()?.after(G::move_of(action)?)
    }

    fn line(&self) -> Option<&[Move]> {
        self.known.as_ref()?.line()
    }
}

impl<G: Game> History<G> {
    pub(crate) fn new(Deal { game, verdict }: Deal<G>) -> Self {
        let steps = vec![Step::new(game, Some(Known::new(verdict.clone())))];
        Self { steps, actions: Vec::new(), now: Turn(0), verdict: Some(verdict) }
    }

    pub(crate) fn game(&self) -> &Arc<G> {
        &self.steps[self.now.0].game
    }

    pub(crate) fn turn(&self) -> Turn {
        self.now
    }

    /// The opening position.
    pub(crate) fn deal(&self) -> &G {
        &self.steps[0].game
    }

    /// Every action, those that can be redone included.
    pub(crate) fn actions(&self) -> &[G::Action] {
        &self.actions
    }

    /// The action that a redo would play.
    pub(crate) fn next_action(&self) -> Option<&G::Action> {
        self.actions.get(self.now.0)
    }

    /// The last turn up to `until` from which a winning line is known, and that line.
    pub(crate) fn last_line(&self, until: Turn) -> Option<(Turn, &[Move])> {
        let steps = self.steps.iter().enumerate().take(until.0 + 1);
        steps.rev().find_map(|(turn, step)| Some((Turn(turn), step.line()?)))
    }

    /// The last position up to now from which a winning line is known, and that line, if nothing but
    /// moves have been made since.
    pub(crate) fn last_win_by_moves(&self) -> Option<(&Arc<G>, &[Move])> {
        let (Turn(turn), line) = self.last_line(self.now)?;
        let only_moves =
            self.actions[turn..self.now.0].iter().all(|action| G::move_of(action).is_some());
        only_moves.then_some((&self.steps[turn].game, line))
    }

    /// Whether a search has been made of the position at `turn`, or an answer handed on to it.
    pub(crate) fn has_verdict_at(&self, turn: Turn) -> bool {
        self.steps.get(turn.0).is_some_and(|step| step.known.is_some())
    }

    /// What the dealer found out.
    pub(crate) fn deal_verdict(&self) -> Option<&Verdict> {
        self.steps[0].known.as_ref().map(Known::found)
    }

    /// Whether the present position can be won, if a search has been made or a line handed on.
    pub(crate) fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// Keeps a search's answer with the position that it is about. If that position has since been
    /// played over, the answer is dropped. `about` is told by its address, so it must come from
    /// [`Self::game`] of this history or of a clone, and not from a copy that serde has carried.
    pub(crate) fn learn(&mut self, about: &Arc<G>, verdict: Verdict) {
        let searched = self.steps.iter().position(|step| Arc::ptr_eq(&step.game, about));
        let Some(searched) = searched else { return };
        self.steps[searched].learn(verdict);
        // The player may have moved on while the search ran.
        for turn in searched..self.actions.len() {
            match self.steps[turn].known_after(&self.actions[turn]) {
                Some(known) if !self.steps[turn + 1].is_decided() => {
                    self.steps[turn + 1].known = Some(known);
                }
                _ => break,
            }
        }
        self.go_to(self.now);
    }

    /// Notes that the present position had a hint, and says whether that is its first.
    pub(crate) fn note_hint(&mut self) -> bool {
        !std::mem::replace(&mut self.steps[self.now.0].was_hinted, true)
    }

    /// Whether the present position has had a hint.
    pub(crate) fn is_hinted(&self) -> bool {
        self.steps[self.now.0].was_hinted
    }

    /// The turns that had a hint.
    pub(crate) fn hinted_turns(&self) -> impl Iterator<Item = Turn> {
        (0..self.steps.len()).filter(|&turn| self.steps[turn].was_hinted).map(Turn)
    }

    /// Notes how long the game had been played when the last action was made. An action that is
    /// undone and made again keeps its first time, so that the times stay in order.
    pub(crate) fn note_time(&mut self, played: Duration) {
        self.steps[self.now.0].time.get_or_insert(played);
    }

    /// For each of [`Self::actions`], the time played when it was made, if that was noted.
    pub(crate) fn times(&self) -> impl Iterator<Item = Option<Duration>> {
        self.steps[1..].iter().map(|step| step.time)
    }

    /// Plays `action`, and forgets what could have been redone, unless it is the very action that
    /// a redo would play. So a replay is shown by playing [`Self::next_action`] again and again.
    pub(crate) fn play(&mut self, action: G::Action) -> Result<(), Illegal> {
        self.play_and_notify(action, &mut Nobody)
    }

    /// [`Self::play`], with `listener` told what the action does.
    pub(crate) fn play_and_notify(
        &mut self,
        action: G::Action,
        listener: &mut impl Listener<G::Event>,
    ) -> Result<(), Illegal> {
        let mut game = G::clone(self.game());
        game.act_and_notify(&action, listener)?;
        let known = self.steps[self.now.0].known_after(&action);
        if self.next_action() != Some(&action) {
            self.steps.truncate(self.now.0 + 1);
            self.actions.truncate(self.now.0);
            self.steps.push(Step::new(game, None));
            self.actions.push(action);
        }
        let step = &mut self.steps[self.now.0 + 1];
        step.known = known.or(step.known.take());
        self.go_to(Turn(self.now.0 + 1));
        Ok(())
    }

    /// The turn that an undo goes to.
    pub(crate) fn previous(&self) -> Option<Turn> {
        self.now.0.checked_sub(1).map(Turn)
    }

    /// The position that an undo goes to.
    pub(crate) fn previous_game(&self) -> Option<&G> {
        Some(&self.steps[self.previous()?.0].game)
    }

    /// The turn that a redo goes to.
    pub(crate) fn next(&self) -> Option<Turn> {
        (self.now.0 < self.actions.len()).then_some(Turn(self.now.0 + 1))
    }

    pub(crate) fn go_to(&mut self, turn: Turn) {
        self.now = turn.min(Turn(self.actions.len()));
        self.verdict = self.steps[self.now.0].known.as_ref().map(Known::to_verdict);
    }
}
