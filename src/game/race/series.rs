//! A match of one or more games: who plays, what each game is dealt, and who has won.

use std::cmp::Ordering;
use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;

use super::Opponent;
use crate::game::input::{Devices, Side};
use crate::game::play::{Controller, Modes, Origin, Round};
use crate::game::theme::{Phrase, say};
use crate::level::Draft;
use crate::rules::Speed;
use crate::save::Record;
use crate::{Level, Seed};

/// Unlimited hints would race for the player.
const MOST_HINTS: u32 = 3;

/// The match under way, or the last one.
#[derive(Resource, Clone)]
pub(crate) struct Race {
    /// The level as it was chosen, and the first game's seed.
    pub(super) round: Round,
    pub(crate) opponent: Opponent,
    pub(super) best_of: BestOf,
    pub(super) has_pressure: bool,
    /// Those of each side, where two people race.
    pub(super) devices: [Devices; 2],
    /// The winner of each game that has ended. A tie has none.
    winners: Vec<Option<Side>>,
    games_begun: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum BestOf {
    #[default]
    One,
    Three,
    Five,
}

impl BestOf {
    pub(crate) const ALL: [Self; 3] = [Self::One, Self::Three, Self::Five];

    fn games(self) -> usize {
        match self {
            Self::One => 1,
            Self::Three => 3,
            Self::Five => 5,
        }
    }

    pub(crate) fn name(self) -> Phrase {
        say!("race-best-of", games = self.games())
    }
}

impl Race {
    /// One game with no pressure.
    pub(crate) fn new(round: Round, opponent: Opponent) -> Self {
        Self {
            round,
            opponent,
            best_of: BestOf::One,
            has_pressure: false,
            devices: [Devices::None; 2],
            winners: Vec::new(),
            games_begun: 0,
        }
    }

    pub(crate) fn against_ghost(game: Record) -> Self {
        let game = game.without_redo();
        Self::new(Round::resumed(game.clone()), Opponent::Ghost(Arc::new(game)))
    }

    pub(crate) fn with_rules(self, best_of: BestOf, has_pressure: bool) -> Self {
        Self { best_of, has_pressure, ..self }
    }

    /// Starts the next game, in place of anything that is under way.
    pub(crate) fn begin(mut self, world: &mut World) {
        let level =
            Arc::new(self.level(world.resource()).unwrap_or(Level::clone(&self.round.level)));
        let seed = if self.winners.is_empty() { self.round.seed } else { Seed::fresh() };
        let record = self.ghost().map(|game| Arc::new(game.clone().on_level(Level::clone(&level))));
        let round = Round { record, ..Round::new(level, seed, Origin::Race) };
        let rounds =
            Side::BOTH.map(|side| Round { controller: self.controller(side), ..round.clone() });
        self.games_begun = self.winners.len() + 1;
        world.insert_resource(self);
        Round::begin_side_by_side(rounds.into(), world);
    }

    /// The same match from its start, on a new deal where the level has others.
    pub(super) fn rematch(&self) -> Self {
        let is_fixed = self.ghost().is_some() || !self.round.can_redeal();
        let seed = if is_fixed { self.round.seed } else { Seed::fresh() };
        Self { round: Round { seed, ..self.round.clone() }, winners: Vec::new(), ..self.clone() }
    }

    /// The chosen level, made fit for a race.
    fn level(&self, modes: &Modes) -> Option<Level> {
        let level = &self.round.level;
        let mut draft = Draft::parse(Path::new(""), level.text().as_bytes()).ok()?;
        if level.hints.is_none_or(|hints| hints > MOST_HINTS) {
            draft.set_field("hints", Some(&MOST_HINTS.to_string()));
        }
        if self.ghost().is_some_and(|game| game.details().relaxed) {
            draft.set_field("seconds", None);
        }
        (modes.named(level.mode())?.profile.race.adapt)(&mut draft);
        Level::recorded(level.name(), String::from_utf8(draft.to_bytes()).ok()?).ok()
    }

    fn ghost(&self) -> Option<&Record> {
        if let Opponent::Ghost(game) = &self.opponent { Some(game) } else { None }
    }

    pub(super) fn has_two_people(&self) -> bool {
        matches!(self.opponent, Opponent::Person)
    }

    pub(super) fn controller(&self, side: Side) -> Controller {
        match (&self.opponent, side) {
            (Opponent::Person, _) => Controller::Person(self.devices[side as usize]),
            (_, Side::Left) => Controller::SOLO,
            (Opponent::Bot(_, speed), _) => Controller::Typical(speed.unwrap_or(Speed::TYPICAL)),
            (Opponent::Ghost(_), _) => Controller::Ghost,
        }
    }

    pub(super) fn name(&self, side: Side) -> Phrase {
        match (&self.opponent, side) {
            (Opponent::Person, _) => say!("race-player", number = side as usize + 1),
            (_, Side::Left) => say!("race-you"),
            (Opponent::Bot(bot, _), _) => bot.name(),
            (Opponent::Ghost(_), _) => say!("race-ghost"),
        }
    }

    /// Whether `side` is spoken to as "you".
    pub(super) fn is_you(&self, side: Side) -> bool {
        side == Side::Left && !self.has_two_people()
    }

    /// Notes how the present game ended, and says whether that is news.
    pub(super) fn count(&mut self, winner: Option<Side>) -> bool {
        let is_news = self.winners.len() < self.games_begun;
        self.winners.extend(is_news.then_some(winner));
        is_news
    }

    fn wins(&self) -> [usize; 2] {
        Side::BOTH.map(|side| self.winners.iter().filter(|&&winner| winner == Some(side)).count())
    }

    /// Whether the games that are left could not change who wins.
    pub(super) fn is_decided(&self) -> bool {
        let ([left, right], to_play) = (self.wins(), self.best_of.games() - self.winners.len());
        to_play == 0 || left.abs_diff(right) > to_play
    }

    pub(super) fn leader(&self) -> Option<Side> {
        let [left, right] = self.wins();
        ahead(left.cmp(&right))
    }

    /// Such as "Best of 3 · 1 : 0", in a match of several games.
    pub(super) fn tally(&self) -> Option<Phrase> {
        let ([left, right], best_of) = (self.wins(), self.best_of.name());
        (self.best_of != BestOf::One)
            .then(|| say!("race-tally", best_of = best_of, left = left, right = right))
    }
}

/// The side that is ahead, given how the left compares with the right.
pub(super) fn ahead(left_to_right: Ordering) -> Option<Side> {
    match left_to_right {
        Ordering::Greater => Some(Side::Left),
        Ordering::Equal => None,
        Ordering::Less => Some(Side::Right),
    }
}
