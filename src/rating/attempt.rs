//! One bot playing one game.

use std::time::Duration;

use super::Limit;
use super::ending::Ending;
use super::level_summary::Cutoff;
use super::modes::Rated;
use crate::rules::{Loss, Move, Player, Rng, Seed, Speed, Status, Timed, WorkDeadline, WorkMeter};

/// Once its moves have cost the rules this much work, a game counts as long, however few they were.
/// A usual game of 25 moves costs about a thousandth of it.
const LONG_WORK: Duration = Duration::from_millis(10);
/// So it does once choosing those moves has cost this much, as on a large board full of specials.
const LONG_CHOOSING: Duration = Duration::from_millis(200);
/// After this much work by the rules a bot gives up.
const MOST_WORK: Duration = Duration::from_millis(50);

/// A game in a bot's hands. It can be stopped at one cutoff and then played on to a later one,
/// and goes just as if it had never been stopped.
#[derive(Clone)]
pub(super) struct Attempt<G> {
    pub(super) game: G,
    player: Player,
    speed: Speed,
    rng: Rng,
    /// The move that the level points a person at.
    first_move: Option<Move>,
    moves: u32,
    shuffles: u32,
    played: Duration,
    /// The shortest clock that would not have run out yet.
    clock_needed: Duration,
    /// What the moves cost the rules, without the bot's thinking, so that it is alike for all bots.
    work: Duration,
    /// What choosing those moves cost the bot.
    choosing: Duration,
}

impl<G: Rated> Attempt<G> {
    pub(super) fn new(game: G, seed: Seed, player: Player, speed: Speed) -> Self {
        Self {
            game,
            player,
            speed: speed.varied(&mut Rng::new(seed.branch(2))),
            rng: Rng::new(seed.branch(1)),
            first_move: None,
            moves: 0,
            shuffles: 0,
            played: Duration::ZERO,
            clock_needed: Duration::ZERO,
            work: Duration::ZERO,
            choosing: Duration::ZERO,
        }
    }

    /// Has the bot start with `first_move`, as a person does who is pointed at it.
    pub(super) fn pointed_at(self, first_move: Option<Move>) -> Self {
        let is_legal = |first: &Move| self.game.legal_moves().contains(&first.ordered());
        Self { first_move: first_move.filter(is_legal), ..self }
    }

    /// Once `deadline` has passed, the game is left where it is, and its ending means nothing.
    pub(super) fn play_until(&mut self, cutoff: Cutoff, deadline: WorkDeadline) -> Ending {
        while self.moves < cutoff.moves && !deadline.has_passed() {
            if let Some(ending) = self.foreseen_ending(cutoff) {
                return ending;
            } else if self.moves >= cutoff.patience || self.work >= MOST_WORK {
                break;
            }
            let mut rng = self.rng.clone();
            let meter = WorkMeter::start();
            let Some(Timed { action, after }) = self.next(&mut rng) else { break };
            self.choosing += meter.elapsed();
            let on_the_clock = (self.played + after).saturating_sub(self.game.time_given_back());
            if cutoff.clock.is_some_and(|clock| on_the_clock > clock) {
                return self.ending(self.game.status_at_time_up());
            }
            let meter = WorkMeter::start();
            if self.game.act(&action).is_err() {
                break;
            }
            self.work += meter.elapsed();
            self.rng = rng;
            self.played += after;
            self.clock_needed = self.clock_needed.max(on_the_clock);
            match G::move_of(&action) {
                Some(_) => self.moves += 1,
                None => self.shuffles += 1,
            }
        }
        self.ending(match self.game.status() {
            Status::Playing => self.game.status_at_time_up(),
            over => over,
        })
    }

    fn next(&self, rng: &mut Rng) -> Option<Timed<G::Action>> {
        let Timed { action, after } = self.game.next_action(self.player, self.speed, rng)?;
        let pointed = self.first_move.filter(|_| self.moves == 0);
        Some(Timed { action: pointed.map_or(action, Into::into), after })
    }

    /// How a long game ends if it goes on at the same rate, where only a limit can keep it from a win.
    fn foreseen_ending(&self, cutoff: Cutoff) -> Option<Ending> {
        let is_long = self.moves >= Limit::LONG_GAME
            || self.work >= LONG_WORK
            || self.choosing >= LONG_CHOOSING;
        if !is_long || self.game.status().is_over() {
            return None;
        }
        let needed = 1.0 / self.game.sure_win_progress()?;
        let by_moves = f64::from(cutoff.moves) / f64::from(self.moves);
        let by_clock = cutoff.clock.map_or(f64::MAX, |clock| clock.div_duration_f64(self.played));
        let allowed = by_moves.min(by_clock);
        let status = match self.game.status_at_time_up() {
            _ if needed <= allowed => Status::Won,
            Status::Lost(_) if by_moves < by_clock => Status::Lost(Loss::OutOfMoves),
            status => status,
        };
        Some(Ending { stretch: needed.min(allowed), ..self.ending(status) })
    }

    fn ending(&self, status: Status) -> Ending {
        let whole_seconds = |time: Duration| time.as_secs_f64().ceil() as u32;
        Ending {
            status,
            score: self.game.score(),
            moves: self.moves,
            shuffles: self.shuffles,
            seconds: whole_seconds(self.played),
            clock_needed: whole_seconds(self.clock_needed),
            stretch: 1.0,
        }
    }
}
