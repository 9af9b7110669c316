//! The time played, and the limit on it.

use std::time::Duration;

use bevy::prelude::*;

use super::Standing;
use crate::game::flow::{Frame, Menu};
use crate::game::rest::{Need, Wake};
use crate::game::theme::{Cue, Sound, binding};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>().add_plugins(binding::plugin::<Clock>);
    app.add_systems(Update, tick.in_set(Frame::Collect).run_if(resource_exists::<Standing>));
}

/// From here on the clock warns.
const SHORT: Duration = Duration::from_secs(10);

#[derive(Resource, Default)]
pub(crate) struct Clock {
    pub(crate) played: Duration,
    limit: Option<Duration>,
    earned: Duration,
    /// Whether it ran at the end of the last frame, which is what counts for the time since.
    running: bool,
    /// The player has ended a game that is played for score.
    pub(crate) is_called: bool,
}

impl Clock {
    pub(super) fn new(limit: Option<Duration>, played: Duration) -> Self {
        Self { limit, played, ..default() }
    }

    /// The time played, less what was earned by moves that are now undone. With `earned`, which
    /// the moves themselves give again, it brings back the same time left.
    pub(super) fn played_with(&self, earned: Duration) -> Duration {
        self.played.saturating_sub(self.earned.saturating_sub(earned))
    }

    pub(super) fn earn(&mut self, earned: Duration) {
        // An undo takes no time away, and a redo gives none a second time.
        self.earned = self.earned.max(earned);
    }

    pub(crate) fn left(&self) -> Option<Duration> {
        Some((self.limit? + self.earned).saturating_sub(self.played))
    }

    pub(crate) fn has_run_out(&self) -> bool {
        self.is_called || self.left() == Some(Duration::ZERO)
    }

    pub(crate) fn is_short(&self) -> bool {
        self.left().is_some_and(|left| left <= SHORT)
    }

    /// The share of the limit that is left.
    pub(crate) fn share(&self) -> f32 {
        self.left().zip(self.limit).map_or(1.0, |(left, limit)| left.div_duration_f32(limit))
    }

    /// The time left as a countdown shows it: 0:00 only once it has run out.
    pub(crate) fn face(&self) -> String {
        let seconds = self.left().unwrap_or_default().as_secs_f64().ceil() as u64;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }
}

fn tick(
    mut clock: ResMut<Clock>,
    time: Res<Time<Real>>,
    (standing, menu): (Res<Standing>, Res<State<Menu>>),
    mut cues: MessageWriter<Cue>,
    mut wake: ResMut<Wake>,
) {
    let before = clock.face();
    clock.earn(standing.time_earned);
    if clock.running && !standing.status.is_over() {
        clock.played += time.delta();
    }
    clock.running = *menu.get() == Menu::None && !standing.status.is_over();
    if clock.running && clock.limit.is_some() {
        wake.need(if clock.is_short() { Need::Glance } else { Need::Second });
        if clock.is_short() && clock.face() != before {
            cues.write(Sound::Tick.into());
        }
    }
}
