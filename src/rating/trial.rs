//! Bots playing numbered games of one level.

use std::cell::Cell;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::Tally;
use super::attempt::Attempt;
use super::deals::{Deals, Opening};
use super::level_summary::{Cutoff, LevelSummary};
use super::modes::Rated;
use crate::level::{Level, with_mode};
use crate::rules::{Cancel, Loss, Player, Seed, Speed, Status, WorkDeadline};

/// How much a tally learns from each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Detail {
    /// How it ended. No work is done but the moves that are counted.
    Outcome,
    /// Also what a lost game left unfinished, and whether a higher limit would have won it.
    Full,
}

/// A level and a seed. Game `n` of a trial is always the same game, and all bots get its deal.
/// Clones share the deals, so that each is made only once.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "TrialRecipe", from = "TrialRecipe")]
pub(crate) struct Trial {
    level: Arc<Level>,
    deals: Arc<dyn AnyDeals>,
    summary: LevelSummary,
    seed: Seed,
    speed: Speed,
    cancel: Cancel,
}

/// What a [`Trial`] is made from, and all of it that goes to another process. The trial that is
/// made there plays the same games, but makes its own deals and has its own [`Cancel`].
#[derive(Serialize, Deserialize)]
struct TrialRecipe {
    level: Arc<Level>,
    seed: Seed,
    #[serde(with = "crate::rules::exact_speed")]
    speed: Speed,
}

impl From<Trial> for TrialRecipe {
    fn from(trial: Trial) -> Self {
        Self { level: trial.level, seed: trial.seed, speed: trial.speed }
    }
}

/// A worker gets a trial's games a few at a time. It keeps the last trial, since to survey the
/// dealer again for each batch could take longer than the games do.
impl From<TrialRecipe> for Trial {
    fn from(TrialRecipe { level, seed, speed }: TrialRecipe) -> Self {
        thread_local! {
            static LAST: Cell<Option<Trial>> = const { Cell::new(None) };
        }
        let same = LAST.take().filter(|last| last.level == level && last.seed == seed);
        let trial = same.unwrap_or_else(|| Self::new(&level, seed)).at_speed(speed);
        LAST.set(Some(trial.clone()));
        trial
    }
}

/// Which games are to be played, and how.
struct Batch {
    player: Player,
    games: Range<u32>,
    detail: Detail,
    deadline: WorkDeadline,
}

/// The [`Deals`] of either mode.
trait AnyDeals: Send + Sync {
    fn play(&self, trial: &Trial, batch: Batch) -> Tally;

    fn keeps_first_deals(&self, cancel: &Cancel) -> bool;
}

impl Trial {
    /// Small enough that threads finish together, large enough that merging costs nothing.
    const MOST_IN_A_BATCH: u32 = 256;

    pub(crate) fn new(level: &Level, seed: Seed) -> Self {
        with_mode!(&level.setup, |G, setup| Self::on(Deals::<G>::new(setup, seed), level, seed))
    }

    pub(super) fn on<G: Rated>(deals: Deals<G>, level: &Level, seed: Seed) -> Self {
        Self {
            level: Arc::new(level.clone()),
            deals: Arc::new(deals),
            summary: LevelSummary::of(level),
            seed,
            speed: Speed::TYPICAL,
            cancel: Cancel::default(),
        }
    }

    /// The same games, with the bots at another speed.
    pub(crate) fn at_speed(self, speed: Speed) -> Self {
        Self { speed, ..self }
    }

    /// The same games, of which no more are started once `cancel` is set. The trial and its clones
    /// are then of no more use.
    pub(crate) fn until(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// Whether each game has the first deal of its seed, since the dealer passes over none.
    pub(super) fn keeps_first_deals(&self) -> bool {
        self.deals.keeps_first_deals(&self.cancel)
    }

    /// Plays the games with these numbers, on this thread.
    pub(crate) fn play(&self, player: Player, games: Range<u32>, detail: Detail) -> Tally {
        self.deals.play(self, Batch { player, games, detail, deadline: WorkDeadline::NEVER })
    }

    /// Plays the first of `games`, and more of them until `time` has passed, on this thread. It is
    /// for a caller that shows figures while they come, and goes on with the rest.
    pub(crate) fn play_for(
        &self,
        time: Duration,
        player: Player,
        games: Range<u32>,
        detail: Detail,
    ) -> Tally {
        let start = Instant::now();
        let mut tally = Tally::default();
        for game in games {
            tally.merge(self.play(player, game..game + 1, detail));
            if start.elapsed() >= time {
                break;
            }
        }
        tally
    }

    /// Plays as many of `games` as end before `deadline`, on this thread. That may be none.
    pub(super) fn play_before(
        &self,
        player: Player,
        games: Range<u32>,
        deadline: WorkDeadline,
    ) -> Tally {
        self.deals.play(self, Batch { player, games, detail: Detail::Outcome, deadline })
    }

    /// Plays the first `plays` games on all threads, and tells `finished` the size of each batch.
    pub(crate) fn play_in_parallel(
        &self,
        player: Player,
        plays: u32,
        detail: Detail,
        finished: impl Fn(u64) + Sync,
    ) -> Tally {
        let batch = (plays / 64).clamp(1, Self::MOST_IN_A_BATCH);
        (0..plays.div_ceil(batch))
            .into_par_iter()
            .map(|number| number * batch)
            .map(|first| self.play(player, first..first + batch.min(plays - first), detail))
            .inspect(|tally| finished(tally.plays()))
            .reduce(Tally::default, |mut sum, tally| {
                sum.merge(tally);
                sum
            })
    }
}

impl<G: Rated> AnyDeals for Deals<G> {
    fn keeps_first_deals(&self, cancel: &Cancel) -> bool {
        Deals::keeps_first_deals(self, cancel)
    }

    fn play(&self, trial: &Trial, batch: Batch) -> Tally {
        let Batch { player, games, detail, deadline } = batch;
        let cutoff = trial.summary.cutoff();
        let raised = trial.summary.raised().cutoff();
        let mut tally = Tally::default();
        for number in games.take_while(|_| !trial.cancel.is_cancelled()) {
            let Opening { game, is_repeat } = self.opening(number, &trial.cancel);
            let seed = trial.seed.branch(number.into());
            let mut attempt =
                Attempt::new(game, seed, player, trial.speed).pointed_at(trial.level.first_move);
            // The last move that the level allows ends the game, so it is copied before that one.
            let copy = (detail == Detail::Full && raised != cutoff).then(|| {
                let one_short = Cutoff { moves: cutoff.moves.saturating_sub(1), ..cutoff };
                attempt.play_until(one_short, deadline);
                attempt.clone()
            });
            let ending = attempt.play_until(cutoff, deadline);
            if deadline.has_passed() {
                break;
            }
            tally.count(ending);
            tally.repeated_deals += u64::from(is_repeat);
            if ending.status == Status::Won {
                continue;
            }
            tally.count_unmet_goals(attempt.game.unmet_goal_indices());
            if detail == Detail::Outcome {
                continue;
            }
            tally.count_unfinished(attempt.game.unfinished());
            let ran_out = matches!(ending.status, Status::Lost(Loss::OutOfMoves | Loss::OutOfTime));
            if let Some(mut longer) = copy.filter(|_| ran_out) {
                longer.game.play_past_the_limit();
                let ending = longer.play_until(raised, deadline);
                if ending.status == Status::Won {
                    tally.limits_needed.count(ending.stretched());
                }
            }
        }
        tally
    }
}
