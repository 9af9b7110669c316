//! What a referee needs to know of each game, beyond its rules.

use std::time::Duration;

use crate::rules::link::{self, Link, Pace};
use crate::rules::swap::{self, Swap};
use crate::rules::{Game, Move};

/// A game that can be raced.
pub(crate) trait Raced: Game {
    /// How long a combo must be to count as big, in whatever the game counts combos in.
    const BIG_COMBO: u32;

    /// How much of the way from `deal` to the goal is gone, from 0 to 1, if there is a goal.
    fn share_done(&self, deal: &Self) -> Option<f32>;

    /// The length of the combo of the move that told `events` and led to this position.
    fn combo_of(&self, events: &[Self::Event]) -> u32;

    /// What `chosen` counts as, when it is made this long after the move before.
    fn action_after(&self, chosen: Move, _after: Duration) -> Self::Action {
        chosen.into()
    }

    /// The action that rearranges a board with no move, in a game that can be stuck.
    fn shuffle_action(&self) -> Option<Self::Action> {
        None
    }

    /// What good play has added to the time limit.
    fn time_earned(&self) -> Duration {
        Duration::ZERO
    }
}

impl Raced for Link {
    /// Quick pairs in a row.
    const BIG_COMBO: u32 = 5;

    fn share_done(&self, deal: &Self) -> Option<f32> {
        Some(1.0 - self.pairs_left() as f32 / deal.pairs_left().max(1) as f32)
    }

    fn combo_of(&self, _: &[link::Slid]) -> u32 {
        self.combo()
    }

    fn action_after(&self, pair: Move, after: Duration) -> link::Action {
        link::Action::Pair(pair, if self.combo() > 0 { Pace::after(after) } else { Pace::Steady })
    }

    fn shuffle_action(&self) -> Option<link::Action> {
        Some(link::Action::Shuffle(self.shuffle().ok()?.arrangement))
    }

    fn time_earned(&self) -> Duration {
        Link::time_earned(self)
    }
}

impl Raced for Swap {
    /// Clearing steps of one move.
    const BIG_COMBO: u32 = 3;

    /// The mean over the goals.
    fn share_done(&self, deal: &Self) -> Option<f32> {
        let now = self.progress();
        let goals = now.iter().zip(deal.progress());
        let left: f32 =
            goals.map(|(now, at_first)| now.left as f32 / at_first.left.max(1) as f32).sum();
        (!now.is_empty()).then(|| (1.0 - left / now.len() as f32).max(0.0))
    }

    fn combo_of(&self, events: &[swap::Event]) -> u32 {
        events.iter().filter(|event| matches!(event, swap::Event::Scored(..))).count() as u32
    }
}
