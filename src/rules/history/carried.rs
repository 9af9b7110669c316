//! A history as serde carries it: the deal, the actions, and what was noted at each turn.
//!
//! The positions after the deal are played again by the reader, and a line that many of them share
//! is written once. So the text grows with the number of moves, and not with its square.

use std::sync::Arc;
use std::time::Duration;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::known::Known;
use super::{History, Step, Turn};
use crate::rules::{Game, Verdict};

#[derive(Serialize, Deserialize)]
struct CarriedHistory<G, Action> {
    deal: Arc<G>,
    actions: Vec<Action>,
    /// One for the deal, and one for the position after each action.
    notes: Vec<StepNotes>,
    verdicts: Vec<Arc<Verdict>>,
    now: Turn,
}

/// A [`Step`] without its position.
#[derive(Serialize, Deserialize)]
struct StepNotes {
    known: Option<CarriedKnown>,
    was_hinted: bool,
    time: Option<Duration>,
}

/// A [`Known`] that names its verdict by its place in the list of verdicts.
#[derive(Serialize, Deserialize)]
struct CarriedKnown {
    verdict: usize,
    made: usize,
}

impl<G: Game> Serialize for History<G> {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        let mut verdicts = Vec::new();
        let mut notes = Vec::new();
        for step in &self.steps {
            let known = step.known.as_ref().map(|known| CarriedKnown {
                verdict: place_in(&mut verdicts, &known.found),
                made: known.made,
            });
            notes.push(StepNotes { known, was_hinted: step.was_hinted, time: step.time });
        }
        let deal = self.steps[0].game.clone();
        let actions = self.actions.clone();
        CarriedHistory { deal, actions, notes, verdicts, now: self.now }.serialize(writer)
    }
}

/// Where `verdict` is in `verdicts`. It is added if it is not there yet.
fn place_in(verdicts: &mut Vec<Arc<Verdict>>, verdict: &Arc<Verdict>) -> usize {
    let place = verdicts.iter().rposition(|listed| Arc::ptr_eq(listed, verdict));
    place.unwrap_or_else(|| {
        verdicts.push(verdict.clone());
        verdicts.len() - 1
    })
}

impl<'de, G: Game> Deserialize<'de> for History<G> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let CarriedHistory { deal, actions, notes, verdicts, now } =
            CarriedHistory::<G, G::Action>::deserialize(reader)?;
        if notes.len() != actions.len() + 1 {
            return Err(D::Error::invalid_length(notes.len(), &"notes for each position"));
        }
        let mut games = vec![deal];
        for (turn, action) in actions.iter().enumerate() {
            let mut game = G::clone(&games[turn]);
            game.act(action).map_err(D::Error::custom)?;
            games.push(Arc::new(game));
        }
        let mut steps = Vec::new();
        for (game, StepNotes { known, was_hinted, time }) in games.into_iter().zip(notes) {
            let known = match known {
                Some(CarriedKnown { verdict, made }) => {
                    let missing =
                        || D::Error::custom("a position names a verdict that is not listed");
                    Some(Known { found: verdicts.get(verdict).ok_or_else(missing)?.clone(), made })
                }
                None => None,
            };
            steps.push(Step { game, known, was_hinted, time });
        }
        let mut history = Self { steps, actions, now, verdict: None };
        history.go_to(now);
        Ok(history)
    }
}
