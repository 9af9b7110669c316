//! The levels that follow a campaign's last. Making one takes about a second, so each is made in
//! the background while the one before is played, and is then kept as a file.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::game::flow::{GameSystems, Screen};
use crate::game::input::Shortcut;
use crate::game::jobs::Job;
use crate::game::persistence::SaveStore;
use crate::game::play::{Playlist, Round};
use crate::game::theme::say;
use crate::game::theme::widgets::*;
use crate::level::ModeId;
use crate::rules::Cancel;
use crate::save::Home;
use crate::storage::write_file_and_folders;
use crate::{Level, generate};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EndlessLevels>();
    app.add_systems(Update, make_ahead.in_set(GameSystems::UpdateEntities));
}

/// Those made so far, by the word of their mode.
#[derive(Resource)]
pub(super) struct EndlessLevels(HashMap<&'static str, Vec<Arc<Level>>>);

impl EndlessLevels {
    pub(super) fn of(&self, mode: &str) -> &[Arc<Level>] {
        self.0.get(mode).map_or(&[], Vec::as_slice)
    }
}

impl FromWorld for EndlessLevels {
    /// From a missing or damaged file on, levels are made again. They come out the same.
    fn from_world(world: &mut World) -> Self {
        let home = &world.resource::<SaveStore>().home;
        let load = |mode| (1..).map_while(move |number| Level::open(file(home, mode, number)).ok());
        Self(
            ModeId::ALL
                .into_iter()
                .map(|mode| (mode, load(mode).map(Arc::new).collect()))
                .collect(),
        )
    }
}

fn file(home: &Home, mode: &str, number: usize) -> PathBuf {
    home.endless(mode).join(format!("{number}.ron"))
}

/// On the job that makes the next level of the mode with this word.
#[derive(Component)]
struct NextLevelJob(&'static str);

/// On the dialog that is shown until the level that this points at is made.
#[derive(Component)]
struct WaitingDialog(Playlist);

/// A command that plays the level that `playlist` points at, once it is made if it is endless.
pub(super) fn play(playlist: Playlist) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        let mut playlist = playlist.clone();
        if let Some(mode) = playlist.endless_mode() {
            playlist = playlist.with_endless(world.resource::<EndlessLevels>().of(mode));
        }
        match Round::listed(playlist.clone()) {
            Some(round) => round.begin_or_resume(world),
            None => _ = world.run_system_cached_with(wait_for, playlist),
        }
    }
}

fn wait_for(In(playlist): In<Playlist>, mut commands: Commands, screen: Res<State<Screen>>) {
    let Some(mode) = playlist.endless_mode() else { return };
    commands.run_system_cached_with(make_next, mode);
    let name = playlist.name(30);
    let over_result = (WaitingDialog(playlist), GlobalZIndex(12), DespawnOnExit(**screen));
    dialog(&mut commands, over_result, name, |sheet| {
        sheet.spawn((BODY.text(say!("endless-making")), CENTRED));
        sheet.spawn(button(say!("cancel"), Shortcut::Escape, close::<WaitingDialog>));
    });
}

fn make_ahead(
    mut commands: Commands,
    rounds: Query<&Round, Added<Round>>,
    made: Res<EndlessLevels>,
) {
    for next in rounds.iter().filter_map(|round| round.playlist.as_ref()).map(Playlist::next) {
        if let Some((mode, number)) = next.endless_mode().zip(next.endless_number())
            && number > made.of(mode).len()
        {
            commands.run_system_cached_with(make_next, mode);
        }
    }
}

fn make_next(
    In(mode): In<&'static str>,
    mut commands: Commands,
    (made, saves): (Res<EndlessLevels>, Res<SaveStore>),
    jobs: Query<&NextLevelJob>,
) {
    if jobs.iter().any(|job| job.0 == mode) {
        return;
    }
    let (home, number) = (saves.home.clone(), made.of(mode).len() + 1);
    let make = move |cancel: &Cancel| {
        let level = generate::endless(mode, number as u32, cancel)?;
        // A level that cannot be kept is made again another day.
        _ = write_file_and_folders(&file(&home, mode, number), level.text().as_bytes());
        Some(level)
    };
    commands.spawn((NextLevelJob(mode), Job::new(make, take_level)));
}

fn take_level(
    In(level): In<Option<Level>>,
    mut commands: Commands,
    mut made: ResMut<EndlessLevels>,
    awaiting: Query<(Entity, &WaitingDialog)>,
) {
    let Some(level) = level else { return };
    let mode = level.mode();
    made.0.entry(mode).or_default().push(Arc::new(level));
    for (dialog, WaitingDialog(playlist)) in awaiting {
        if playlist.endless_mode() == Some(mode) {
            commands.entity(dialog).despawn();
            commands.queue(play(playlist.clone()));
        }
    }
}
