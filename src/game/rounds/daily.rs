//! The daily board: one level and one seed for each date, by the player's own calendar.

use std::sync::Arc;

use bevy::prelude::*;

use super::chosen::ChosenLevel;
use crate::game::modes::PerMode;
use crate::game::play::{ResultKept, Round, Saved};
use crate::game::saves::Persistent;
use crate::level::{LevelSpec, ModeId};
use crate::rules::Seed;
use crate::save::{Day, Origin, Progress};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play).add_observer(record_win);
}

/// On a mode's entity: its level for a day.
#[derive(Component, Clone, Copy)]
pub(crate) struct DailyLevel(pub(crate) fn(Day) -> Option<LevelSpec>);

impl DailyLevel {
    /// The seed is the date's digits, such as 20270214.
    pub(crate) fn of(self, day: Day) -> Option<ChosenLevel> {
        let date = day.date();
        let level = LevelSpec { name: Some(date.to_string()), ..(self.0)(day)? }.check().ok()?;
        let seed = Seed(date.strftime("%Y%m%d").to_string().parse().ok()?);
        Some(ChosenLevel::new(Arc::new(level), seed, Origin::Daily(day)))
    }
}

/// Goes on with a day's board, or starts it.
#[derive(Event, Clone, Copy)]
pub(crate) struct PlayDaily {
    pub(crate) mode: ModeId,
    pub(crate) day: WhichDay,
}

#[derive(Clone, Copy)]
pub(crate) enum WhichDay {
    Today,
    LatestNotWon,
    On(Day),
}

fn play(
    wanted: On<PlayDaily>,
    mut commands: Commands,
    levels: PerMode<DailyLevel>,
    progress: Res<Persistent<Progress>>,
) {
    let mode = wanted.mode;
    let day = match wanted.day {
        WhichDay::Today => Some(Day::today()),
        WhichDay::LatestNotWon => {
            (0..=Day::today().0).rev().map(Day).find(|&day| !progress.has_won_daily(mode, day))
        }
        WhichDay::On(day) => Some(day),
    };
    if let Some(chosen) = day.and_then(|day| levels.get(mode)?.of(day)) {
        chosen.start_or_resume(&mut commands);
    }
}

fn record_win(
    kept: On<ResultKept>,
    boards: Query<(&Round, &Saved)>,
    mut progress: ResMut<Persistent<Progress>>,
) {
    if let Ok((round, &Saved { origin: Origin::Daily(day), .. })) = boards.get(kept.0) {
        progress.record_daily(round.mode(), day);
    }
}
