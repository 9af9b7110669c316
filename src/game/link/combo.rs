//! Whether the next pair would come quickly enough to carry on a combo.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::play::Clock;
use crate::game::rest::{Need, Wake};
use crate::rules::link::Pace;

const QUICK: Duration = Duration::from_secs(3);

/// The combo that is still alive, if any.
#[derive(Resource, Default)]
pub(super) struct Combo(Option<Run>);

struct Run {
    pairs: u32,
    /// By the game's clock, which a pause stops.
    ends_at: Duration,
}

impl Combo {
    pub(super) fn pace(&self) -> Pace {
        if self.0.is_some() { Pace::Quick } else { Pace::Steady }
    }

    pub(super) fn pairs(&self) -> u32 {
        self.0.as_ref().map_or(0, |run| run.pairs)
    }

    pub(super) fn carry_on(&mut self, pairs: u32, clock: &Clock) {
        self.0 = Some(Run { pairs, ends_at: clock.played + QUICK });
    }
}

pub(super) fn expire(mut combo: ResMut<Combo>, clock: Res<Clock>, mut wake: ResMut<Wake>) {
    match &combo.0 {
        Some(run) if clock.played > run.ends_at => combo.0 = None,
        Some(_) => wake.need(Need::Second),
        None => {}
    }
}

pub(super) fn break_off(mut combo: ResMut<Combo>) {
    combo.0 = None;
}
