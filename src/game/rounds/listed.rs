//! Playing a level of a pack or a campaign.
//!
//! An endless level takes about a second to make, so each is made while the one before is played.

use std::sync::Arc;

use bevy::prelude::*;

use super::chosen::ChosenLevel;
use super::making::making_dialog;
use crate::game::catalog::{EndlessLevels, Playlist};
use crate::game::flow::{GameSystems, Screen};
use crate::game::jobs::{Done, job};
use crate::game::play::ResultKept;
use crate::game::saves::{Persistent, Saves};
use crate::jobs::MakeEndless;
use crate::lesson::with_due_pairs;
use crate::level::{Level, ModeId};
use crate::save::Progress;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play).add_observer(make_next).add_observer(note_rules);
    app.add_systems(Update, make_ahead.in_set(GameSystems::UpdateEntities));
}

/// Plays the level that the playlist points at, once it is made if it is endless.
#[derive(Event, Clone)]
pub(crate) struct PlayListed(pub(crate) Playlist);

#[derive(Event)]
struct MakeNext(ModeId);

/// On the job that makes this mode's next level.
#[derive(Component)]
struct NextLevelJob(ModeId);

/// On the dialog that is shown until the level that this points at is made.
#[derive(Component)]
struct WaitingDialog(Playlist);

fn play(
    wanted: On<PlayListed>,
    mut commands: Commands,
    made: Res<EndlessLevels>,
    screen: Res<State<Screen>>,
    progress: Res<Persistent<Progress>>,
) {
    let mut playlist = wanted.0.clone();
    if let Some(mode) = playlist.endless_mode() {
        playlist = playlist.with_endless(made.of(mode));
    }
    if let Some(mut chosen) = ChosenLevel::listed(playlist.clone()) {
        let lesson = playlist.pack.pairs_for(chosen.round.level.file());
        // A level with no id is known by its rules, and so would lose its stars and its game.
        if chosen.saved.level_id.is_some()
            && let Some(level) = with_due_pairs(&chosen.round.level, lesson, &progress.learning)
        {
            chosen.round.level = Arc::new(level);
        }
        return chosen.start_or_resume(&mut commands);
    }
    let Some(mode) = playlist.endless_mode() else { return };
    commands.trigger(MakeNext(mode));
    let name = playlist.name();
    making_dialog(&mut commands, (WaitingDialog(playlist), DespawnOnExit(**screen)), name);
}

/// A win is then found again even if its level gets another id.
fn note_rules(
    kept: On<ResultKept>,
    boards: Query<&ChosenLevel>,
    mut progress: ResMut<Persistent<Progress>>,
) {
    if let Ok(ChosenLevel { playlist: Some(playlist), .. }) = boards.get(kept.0)
        && let Some(listed) = playlist.current()
    {
        listed.note_rules(&mut progress);
    }
}

fn make_ahead(
    mut commands: Commands,
    boards: Query<&ChosenLevel, Added<ChosenLevel>>,
    made: Res<EndlessLevels>,
) {
    for next in boards.iter().filter_map(|chosen| chosen.playlist.as_ref()).map(Playlist::next) {
        if let Some((mode, number)) = next.endless_mode().zip(next.endless_number())
            && number > made.of(mode).len()
        {
            commands.trigger(MakeNext(mode));
        }
    }
}

fn make_next(
    wanted: On<MakeNext>,
    mut commands: Commands,
    made: Res<EndlessLevels>,
    jobs: Query<&NextLevelJob>,
) {
    let mode = wanted.0;
    if jobs.iter().all(|under_way| under_way.0 != mode) {
        let number = made.of(mode).len() as u32 + 1;
        commands.spawn((NextLevelJob(mode), job(MakeEndless { mode, number }, take_level)));
    }
}

fn take_level(
    mut done: On<Done<Option<Level>>>,
    mut commands: Commands,
    mut made: ResMut<EndlessLevels>,
    saves: Res<Saves>,
    awaiting: Query<(Entity, &WaitingDialog)>,
) {
    let Some(level) = done.answer.take() else { return };
    let mode = level.mode();
    made.push(level, &saves);
    // The level that is awaited may be a later one still.
    commands.entity(done.entity).remove::<NextLevelJob>();
    for (dialog, WaitingDialog(playlist)) in awaiting {
        if playlist.endless_mode() == Some(mode) {
            commands.entity(dialog).despawn();
            commands.trigger(PlayListed(playlist.clone()));
        }
    }
}
