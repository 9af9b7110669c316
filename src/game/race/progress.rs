//! How far a racer has come, in a few figures.

use crate::referee::{RaceTime, Standing};

/// The time at the goal, or else the share of the way there. A game for score has neither.
pub(crate) fn progress_of(standing: Standing) -> Option<String> {
    let as_percent = |share: f32| format!("{}%", ((100.0 * share).round() as u32).min(99));
    standing.goal_time.map(stopwatch).or(standing.share_done.map(as_percent))
}

fn stopwatch(time: RaceTime) -> String {
    let time = time.duration();
    let seconds = time.as_secs();
    format!("{}:{:02}.{:02}", seconds / 60, seconds % 60, time.subsec_millis() / 10)
}
