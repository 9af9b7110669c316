//! Tuning one level, or all of them along a curve, in the background.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::document::{Editing, PackDocument, attempt};
use crate::LevelError;
use crate::game::flow::Screen;
use crate::game::jobs::Job;
use crate::game::theme::binding::{self, says};
use crate::game::theme::widgets::{Adjust, stepper};
use crate::game::theme::{Phrase, Toast, say};
use crate::level::{Draft, content_of, printable_path};
use crate::pack::Writes;
use crate::rating::{Tuner, WinRate, tune_until};
use crate::rules::Cancel;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(TargetWins { one: 60, first: 90, last: 30 }).init_resource::<Tuning>();
    app.add_plugins((binding::plugin::<TargetWins>, binding::plugin::<Tuning>));
    app.add_systems(Update, tune_next.in_set(Editing))
        .add_systems(OnExit(Screen::PackEditor), stop);
}

/// The percentages of games that the typical player is to win.
#[derive(Resource, Clone, Copy)]
pub(super) struct TargetWins {
    /// On a level that is tuned or generated alone.
    pub(super) one: u8,
    /// On the first and the last level of the pack.
    pub(super) first: u8,
    pub(super) last: u8,
}

impl TargetWins {
    pub(super) fn on_curve(&self, index: usize, levels: usize) -> WinRate {
        WinRate::percent(self.first).towards(WinRate::percent(self.last), index, levels)
    }
}

pub(super) fn aim_stepper(label: Phrase, aim: fn(&mut TargetWins) -> &mut u8) -> impl Bundle {
    let value = says(move |&aims: &TargetWins| format!("{}%", aim(&mut { aims })));
    stepper(label, value, 44.0, move |world, adjust| {
        let mut aims = world.resource_mut::<TargetWins>();
        let percent = aim(&mut aims);
        *percent = if adjust == Adjust::Up { *percent + 5 } else { *percent - 5 }.clamp(5, 100);
    })
}

/// The levels that were asked for together, and that one undo puts back.
#[derive(Resource, Default)]
pub(super) struct Tuning {
    /// The first is being tuned.
    pub(super) left: VecDeque<(PathBuf, WinRate)>,
    writes: Writes,
    /// The names of the files that were left as they are.
    skipped: Vec<String>,
}

#[derive(Component)]
struct TuningJob;

pub(super) fn tune_selected(world: &mut World) {
    let (document, wins) = (world.resource::<PackDocument>(), world.resource::<TargetWins>().one);
    let file = document.entry(document.selected).map(|entry| entry.file.clone());
    world.resource_mut::<Tuning>().left.extend(file.map(|file| (file, WinRate::percent(wins))));
}

/// Starts on the whole pack, or stops if any tuning is under way.
pub(super) fn tune_all_or_stop(world: &mut World) {
    if !world.resource::<Tuning>().left.is_empty() {
        return stop(world);
    }
    let (levels, aims) = (&world.resource::<PackDocument>().levels, world.resource::<TargetWins>());
    let sound = levels.iter().enumerate().filter(|(_, (entry, _))| entry.level.is_ok());
    let left = sound.map(|(index, (it, _))| (it.file.clone(), aims.on_curve(index, levels.len())));
    let left = left.collect();
    world.resource_mut::<Tuning>().left = left;
}

pub(super) fn stop(world: &mut World) {
    for job in Vec::from_iter(world.query_filtered::<Entity, With<TuningJob>>().iter(world)) {
        world.despawn(job);
    }
    let Tuning { writes, skipped, .. } = std::mem::take(&mut *world.resource_mut::<Tuning>());
    world.resource_mut::<PackDocument>().remember(writes);
    if let Some(first) = skipped.first() {
        world.trigger(Toast(say!("pack-untuned", file = first.as_str(), more = skipped.len() - 1)));
    }
}

fn tune_next(
    mut commands: Commands,
    tuning: Res<Tuning>,
    document: Res<PackDocument>,
    jobs: Query<(), With<TuningJob>>,
) {
    if let Some((file, wins)) = tuning.left.front().filter(|_| jobs.is_empty()).cloned() {
        let tuner = Tuner { speed: document.pack.pace(), ..Tuner::QUICK };
        let job = Job::new(move |cancel| tune(&file, wins, tuner, cancel), write);
        commands.spawn((TuningJob, job));
    }
}

/// A file's content, and what it is to be if it can be tuned.
struct Tuned {
    before: Vec<u8>,
    after: Option<Vec<u8>>,
}

fn tune(file: &Path, wins: WinRate, tuner: Tuner, cancel: &Cancel) -> Result<Tuned, LevelError> {
    let before = content_of(file)?;
    let mut draft = Draft::parse(file, &before)?;
    let tuning = tune_until(&draft.level()?, Some(wins), tuner, cancel);
    let after = tuning.ok().map(|tuning| {
        tuning.apply(&mut draft);
        draft.to_bytes()
    });
    Ok(Tuned { before, after })
}

fn write(In(tuned): In<Result<Tuned, LevelError>>, world: &mut World) {
    world.resource_scope(|world, mut tuning: Mut<Tuning>| {
        let Some((file, _)) = tuning.left.pop_front() else { return };
        attempt(world, |document| {
            match tuned? {
                // A file that was changed meanwhile is tuned no longer.
                Tuned { before, after: Some(after) } if content_of(&file)? == before => {
                    tuning.writes.write(&file, after)?
                }
                _ => tuning.skipped.push(printable_path(file.file_name().unwrap_or_default())),
            }
            document.reload()
        });
    });
    if world.resource::<Tuning>().left.is_empty() {
        stop(world);
    }
}
