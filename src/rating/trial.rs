//! Bots playing numbered games of one level.

use std::ops::Range;

use rayon::prelude::*;

use super::modes::{Rated, Terms};
use super::{Limit, Tally};
use crate::level::{Level, Setup, with_mode};
use crate::rules::{Game, Loss, Player, Rng, Seed, Status};

/// How much a tally learns from each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// How it ended. No work is done but the moves that are counted.
    Outcome,
    /// Also what a lost game left unfinished, and whether more moves would have won it.
    Full,
}

/// A level and a seed. Game `n` of a trial is always the same game, and all bots get its deal.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    setup: Setup,
    limit: Limit,
    seed: Seed,
}

impl Trial {
    /// Small enough that threads finish together, large enough that merging costs nothing.
    const MOST_IN_A_BATCH: u32 = 256;

    pub(crate) fn new(level: &Level, seed: Seed) -> Self {
        Self { setup: level.setup.clone(), limit: Terms::of(level).limit, seed }
    }

    /// Plays the games with these numbers, on this thread.
    pub(crate) fn play(&self, player: Player, games: Range<u32>, detail: Detail) -> Tally {
        with_mode!(&self.setup, |G, setup| self.tally::<G>(setup, player, games, detail))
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

    fn tally<G: Rated>(
        &self,
        setup: &G::Setup,
        player: Player,
        games: Range<u32>,
        detail: Detail,
    ) -> Tally {
        let (limit, horizon) = (self.limit.moves(), self.limit.horizon());
        let longer = G::with_moves(setup, horizon);
        let mut tally = Tally::default();
        for number in games {
            let seed = self.seed.branch(number.into());
            let end = Ending::<G>::reach(setup, seed, player, limit);
            tally.count(end.status, end.moves, end.game.score());
            if detail == Detail::Outcome || end.status == Status::Won {
                continue;
            }
            tally.count_unfinished(end.game.unfinished());
            let ran_out = matches!(end.status, Status::Lost(Loss::OutOfMoves | Loss::OutOfTime));
            if let Some(longer) = longer.as_ref().filter(|_| ran_out && horizon > limit) {
                let end = Ending::<G>::reach(longer, seed, player, horizon);
                if end.status == Status::Won {
                    tally.count_late_win(end.moves);
                }
            }
        }
        tally
    }
}

/// A game that a bot has played as far as it goes.
struct Ending<G> {
    game: G,
    status: Status,
    moves: u32,
}

impl<G: Game> Ending<G> {
    fn reach(setup: &G::Setup, seed: Seed, player: Player, limit: u32) -> Self {
        let mut game = G::deal_for_bots(setup, seed.branch(0));
        let mut rng = Rng::new(seed.branch(1));
        let mut moves = 0;
        while moves < limit
            && let Some(action) = game.choose(player, &mut rng)
            && game.act(&action).is_ok()
        {
            moves += 1;
        }
        let status = match game.status() {
            Status::Playing => game.status_at_time_up(),
            over => over,
        };
        Self { game, status, moves }
    }
}
