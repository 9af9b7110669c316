//! The bots. None sees a gem that has not fallen or a treasure that is out of sight, and none
//! looks at the move limit.

use std::cmp::Reverse;
use std::time::Duration;

use super::Swap;
use super::judge::Promise;
use super::typical::Network;
use crate::rules::{Move, Player, Rng, Seed, WorkDeadline};

/// The casual bot plays one move in this many without looking.
const SLIP_ONE_IN: usize = 5;

/// The expert drops its worse moves in rounds.
const ROUNDS: [Round; 3] =
    [Round { kept: 12, futures: 1 }, Round { kept: 5, futures: 2 }, Round { kept: 2, futures: 4 }];

/// The expert imagines no more futures after this much work, which only a huge board or endless
/// cascades come to.
const MOST_LOOKAHEAD_WORK: Duration = Duration::from_millis(2);

struct Round {
    /// How many moves stay in.
    kept: usize,
    /// How many sets of falling gems are then imagined for each.
    futures: usize,
}

impl Swap {
    #[inline]
    pub(super) fn bot_move(&self, player: Player, rng: &mut Rng) -> Option<Move> {
        match player {
            Player::Random => self.swaps.pick(rng),
            Player::Casual if rng.below(SLIP_ONE_IN) == 0 => self.swaps.pick(rng),
            Player::Casual => self.as_seen().best_at_a_glance(rng),
            Player::Expert => self.as_seen().expert_move(rng),
            Player::Typical => self.typical_move(Network::fitted(), rng),
        }
    }

    /// Chance decides between moves that look equally good.
    pub(super) fn best_at_a_glance(&self, rng: &mut Rng) -> Option<Move> {
        self.swaps.iter().max_by_key(|&swap| (self.glance(swap), rng.bits()))
    }

    fn expert_move(&self, rng: &mut Rng) -> Option<Move> {
        let mut game = self.clone();
        game.rules.moves = None;
        let mut moves: Vec<_> = game.swaps.iter().map(|swap| (swap, game.glance(swap))).collect();
        rng.shuffle(&mut moves);
        let deadline = WorkDeadline::after(MOST_LOOKAHEAD_WORK);
        for Round { kept, futures } in ROUNDS {
            moves.sort_by_key(|&(_, promise)| Reverse(promise));
            moves.truncate(kept);
            for _ in 0..futures {
                // The game's own generator knows the gems to come, so it is replaced.
                game.rng = Rng::new(Seed(rng.bits()));
                let foresee = |swap| (!deadline.has_passed()).then(|| game.foresee(swap));
                let foreseen: Option<Vec<_>> =
                    moves.iter().map(|&(swap, _)| foresee(swap)).collect();
                let Some(foreseen) = foreseen else { break };
                for ((_, promise), more) in moves.iter_mut().zip(foreseen) {
                    *promise += more;
                }
            }
        }
        moves.into_iter().min_by_key(|&(_, promise)| Reverse(promise)).map(|(swap, _)| swap)
    }

    /// The promise of `swap` played out, and of the move that would then look best.
    fn foresee(&self, swap: Move) -> Promise {
        let next = self.after(swap);
        let now = next.promise();
        now + next.swaps.iter().map(|swap| next.glance(swap)).max().unwrap_or(now)
    }
}
