//! How much effort a puzzle takes.
//!
//! The typical player does not plan, so it loses most puzzles, while a person takes moves back and
//! tries again. What tells puzzles apart is how many such tries it takes to hit on a win.

use serde::{Deserialize, Serialize};

use super::level_summary::LevelSummary;
use crate::level::{Level, with_mode};
use crate::rules::{Budget, Cancel, Game, Move, Player, Rng, Seed, Status, Verdict, exact_float};

/// How many deals are measured, where the puzzle is not typed.
const DEALS: u64 = 4;
/// The most tries from each position of a winning line, and the most moves that all may come to.
const TRIES: usize = 300;
const MOVES: usize = 40_000;

/// How many tries a puzzle takes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PuzzleEffort {
    /// The typical player wins once in so many tries.
    Tries(#[serde(with = "exact_float")] f64),
    /// No winning line was found.
    Unsolved,
}

impl PuzzleEffort {
    /// Gives nothing unless `level` is a puzzle. It searches, so keep it off the window's thread.
    pub(crate) fn of(level: &Level, seed: Seed, cancel: &Cancel) -> Option<Self> {
        let measure = || with_mode!(&level.setup, |G, setup| of_deals::<G>(setup, seed, cancel));
        LevelSummary::of(level).is_puzzle.then(measure)
    }

    pub(super) fn tries(self) -> Option<f64> {
        if let Self::Tries(tries) = self { Some(tries) } else { None }
    }

    /// 1 for a win at the first try, and one more for every three times as many tries, up to 9.
    pub(super) fn difficulty(self) -> Option<u8> {
        Some((1.0 + libm::log(self.tries()?) / libm::log(3.0)).round().min(9.0) as u8)
    }
}

/// The geometric mean over the deals that have a winning line.
fn of_deals<G: Game>(setup: &G::Setup, seed: Seed, cancel: &Cancel) -> PuzzleEffort {
    let is_typed = G::is_typed(setup);
    let deals = if is_typed { 1 } else { DEALS };
    let budget = if is_typed { Budget::THOROUGH } else { Budget::QUICK };
    let bits_of_deal = |number| {
        let deal = G::deal_until(setup, seed.branch(number), cancel);
        let verdict = deal.game.improve(&deal.verdict, budget.until(cancel));
        let Verdict::Solved(line) = verdict else { return None };
        Some(-libm::log2(chance_to_win(deal.game, &line, &mut Rng::new(seed))?))
    };
    let bits: Vec<_> = (0..deals).filter_map(bits_of_deal).collect();
    match bits.len() {
        0 => PuzzleEffort::Unsolved,
        deals => PuzzleEffort::Tries(libm::exp2(bits.iter().sum::<f64>() / deals as f64).max(1.0)),
    }
}

/// The chance that one try wins, even where it is too small to be seen in any number of whole
/// games: the sum, over the positions of `line`, of keeping to it so far and then winning otherwise.
fn chance_to_win<G: Game>(mut game: G, line: &[Move], rng: &mut Rng) -> Option<f64> {
    let tries = (2 * MOVES / line.len().pow(2).max(1)).clamp(8, TRIES);
    let mut on_the_line = 1.0;
    let mut won_otherwise = 0.0;
    for &step in line {
        let mut kept = 0.0_f64;
        let mut won = 0.0;
        for _ in 0..tries {
            let action = game.choose(Player::Typical, rng)?;
            if G::move_of(&action).map(Move::ordered) == Some(step.ordered()) {
                kept += 1.0;
            } else if wins_after(game.clone(), action, rng) {
                won += 1.0;
            }
        }
        won_otherwise += on_the_line * won / tries as f64;
        // A move that was never picked is rare, not impossible.
        on_the_line *= kept.max(0.5) / tries as f64;
        game.act(&step.into()).ok()?;
    }
    Some(on_the_line + won_otherwise)
}

fn wins_after<G: Game>(mut game: G, mut action: G::Action, rng: &mut Rng) -> bool {
    while game.act(&action).is_ok()
        && let Some(next) = game.choose(Player::Typical, rng)
    {
        action = next;
    }
    game.status() == Status::Won
}
