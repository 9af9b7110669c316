//! The searches that a game in play needs.

use std::marker::PhantomData;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Request;
pub(crate) use crate::rules::link::CanWin;
use crate::rules::link::{Link, Shuffle, rewound};
use crate::rules::{
    Budget, Cancel, Game, History, Illegal, Move, Player, Rng, Seed, Speed, Verdict,
};
use crate::save::{Record, Recorded, Unplayable};

/// Deals a board that can be won.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct DealLevel<G: Game> {
    pub(crate) setup: G::Setup,
    pub(crate) seed: Seed,
}

impl<G: Game> Request for DealLevel<G> {
    type Answer = History<G>;

    fn run(self, cancel: &Cancel) -> History<G> {
        History::new(G::deal_until(&self.setup, self.seed, cancel))
    }
}

/// Plays a stored game's moves again, by the rules.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct RestoreGame<G> {
    record: Arc<Record>,
    game: PhantomData<G>,
}

impl<G> RestoreGame<G> {
    pub(crate) fn new(record: Arc<Record>) -> Self {
        Self { record, game: PhantomData }
    }
}

impl<G: Recorded> Request for RestoreGame<G> {
    type Answer = Result<History<G>, Unplayable>;

    fn run(self, _: &Cancel) -> Self::Answer {
        self.record.restore()
    }
}

/// Finds the move for a hint.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Advise<G: Game> {
    pub(crate) game: Arc<G>,
    /// What an earlier search has found.
    pub(crate) known: Option<Verdict>,
    /// Whether something is hidden from the player, which the hint should not give away.
    pub(crate) has_secrets: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Advice {
    pub(crate) verdict: Verdict,
    /// The next move of a winning line, or else a guess.
    pub(crate) best: Option<Move>,
}

impl<G: Game> Request for Advise<G> {
    type Answer = Advice;

    fn run(self, cancel: &Cancel) -> Advice {
        let game = &*self.game;
        let verdict = self.known.unwrap_or_else(|| game.solve(Budget::WAITING.until(cancel)));
        let best = match verdict.first_move() {
            Some(on_line) if self.has_secrets => safe_guess(game, cancel).or(Some(on_line)),
            Some(on_line) if !game.is_in_sight(on_line) => {
                safe_in_sight(game, cancel).or(Some(on_line))
            }
            Some(on_line) => Some(on_line),
            None => {
                let guess = game.choose(Player::Expert, &mut Rng::new(Seed::default()));
                guess.as_ref().and_then(G::move_of)
            }
        };
        Advice { verdict, best }
    }
}

/// A winning line heads straight for what is hidden, and would give it away. The bots see no more
/// than the player does, so a move of theirs serves as long as the game can still be won after it.
fn safe_guess<G: Game>(game: &G, cancel: &Cancel) -> Option<Move> {
    const BOTS: [Player; 3] = [Player::Expert, Player::Casual, Player::Typical];
    let mut rng = Rng::new(Seed::default());
    let guesses = BOTS.into_iter().filter_map(|bot| game.choose(bot, &mut rng));
    guesses
        .filter_map(|guess| G::move_of(&guess))
        .find(|&guess| keeps_the_win(game, guess, Budget::QUICK.until(cancel)))
}

/// A move that shows no hidden picture, and after which the game can still be won.
fn safe_in_sight<G: Game>(game: &G, cancel: &Cancel) -> Option<Move> {
    const TRIES: u32 = 8;
    let in_sight = game.legal_moves().into_iter().filter(|&chosen| game.is_in_sight(chosen));
    let budget = Budget::WAITING.part(TRIES).until(cancel);
    in_sight.take(TRIES as usize).find(|&chosen| keeps_the_win(game, chosen, budget))
}

fn keeps_the_win<G: Game>(game: &G, chosen: Move, budget: Budget) -> bool {
    let mut next = game.clone();
    next.act(&chosen.into()).is_ok() && matches!(next.solve(budget), Verdict::Solved(_))
}

impl Request for CanWin {
    type Answer = Verdict;

    fn run(self, cancel: &Cancel) -> Verdict {
        self.answer(cancel)
    }
}

/// Arranges the tiles that are left in Link Two, so that they can be cleared.
#[derive(Serialize, Deserialize)]
pub(crate) struct ShuffleTiles(pub(crate) Arc<Link>);

impl Request for ShuffleTiles {
    type Answer = Result<Shuffle, Illegal>;

    fn run(self, cancel: &Cancel) -> Self::Answer {
        self.0.shuffle_until(cancel)
    }
}

/// Goes back to the last position that can be proved winnable, if there is one.
#[derive(Serialize, Deserialize)]
pub(crate) struct Rewind(pub(crate) History<Link>);

impl Request for Rewind {
    type Answer = Option<History<Link>>;

    fn run(self, cancel: &Cancel) -> Self::Answer {
        rewound(self.0, Budget::WAITING.until(cancel))
    }
}

/// Has a bot choose its next move.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct ChooseMove<G: Game> {
    pub(crate) game: Arc<G>,
    pub(crate) player: Player,
    #[serde(with = "crate::rules::exact_speed")]
    pub(crate) speed: Speed,
    pub(crate) seed: Seed,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct ChosenMove {
    /// Without one, the bot would shuffle.
    pub(crate) chosen: Option<Move>,
    /// How long the bot takes over it.
    pub(crate) after: Duration,
}

impl<G: Game> Request for ChooseMove<G> {
    type Answer = Option<ChosenMove>;

    fn run(self, _: &Cancel) -> Self::Answer {
        let timed = self.game.next_action(self.player, self.speed, &mut Rng::new(self.seed))?;
        Some(ChosenMove { chosen: G::move_of(&timed.action), after: timed.after })
    }
}
