//! Whether the next pair would come quickly enough to carry on a combo.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::activity::Changes;
use crate::game::board::Streak;
use crate::game::play::{BoardReset, Clock};
use crate::rules::link::Pace;

/// On a board: the combo that is still alive, if any.
#[derive(Component, Default)]
pub(super) struct Combo(Option<LiveCombo>);

struct LiveCombo {
    /// As the rules count them, which is only up to a cap.
    pairs: u32,
    streak: Streak,
    /// By the game's clock, which a pause stops.
    ends_at: Duration,
}

impl Combo {
    pub(super) fn pace(&self) -> Pace {
        if self.0.is_some() { Pace::Quick } else { Pace::Steady }
    }

    pub(super) fn pairs(&self) -> u32 {
        self.0.as_ref().map_or(0, |live| live.pairs)
    }

    pub(super) fn carry_on(&mut self, pairs: u32, clock: &Clock) -> Streak {
        let before = self.0.as_ref().filter(|_| pairs > 1).map_or(0, |live| live.streak.0);
        let streak = Streak(pairs.max(before + 1));
        self.0 = Some(LiveCombo { pairs, streak, ends_at: clock.played + Pace::QUICK_WITHIN });
        streak
    }
}

pub(super) fn expire(
    mut commands: Commands,
    boards: Query<(Entity, &mut Combo, &Clock, Has<Changes>)>,
) {
    for (board, mut combo, clock, was_alive) in boards {
        combo.0.take_if(|live| clock.played > live.ends_at);
        if combo.0.is_some() && !was_alive {
            commands.entity(board).insert(Changes::EverySecond);
        } else if combo.0.is_none() && was_alive {
            commands.entity(board).remove::<Changes>();
        }
    }
}

pub(super) fn break_off(reset: On<BoardReset>, mut combos: Query<&mut Combo>) {
    if let Ok(mut combo) = combos.get_mut(reset.0) {
        combo.0 = None;
    }
}
