//! The game's door to the player's files. No frame waits at it.
//!
//! Progress, records and settings are loaded before the first frame, and saved as they change.
//! Everything else is read and written by [`Saves::job`].

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::backup::Profile;
use crate::game::jobs::{OnDone, Reply, job_started_by};
use crate::game::words::{Phrase, Toast, say};
use crate::platform::{self, StorageTrouble};
use crate::rules::Cancel;
use crate::save::{Home, Progress, Records, Settings, Store, UnsavedLevel, Warning};
use crate::storage::Storage;

/// Loads from `home`, and saves there.
pub(super) fn plugin(home: Home) -> impl Plugin {
    move |app: &mut App| {
        let (store, loaded) = Store::open(&home);
        let saves = Saves { home: home.clone(), store, queue: default() };
        app.insert_resource(Persistent(loaded.progress));
        app.insert_resource(Persistent(loaded.records));
        app.insert_resource(Persistent(loaded.settings));
        app.insert_resource(UnsavedLevels(loaded.drafts));
        app.insert_resource(LastWrites(saves.clone())).insert_resource(saves);

        let warnings = loaded.warnings;
        app.add_systems(Startup, move |mut commands: Commands| {
            for warning in &warnings {
                commands.trigger(Toast(warning.clone().into()));
            }
        });
        app.add_systems(PostUpdate, (save_changes, write_behind, tell_warnings).chain());
        app.add_observer(tell_trouble);
    }
}

/// A value that is saved whenever it changes.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Persistent<T>(T);

/// All the [`Persistent`] values, as a backup has them.
#[derive(SystemParam)]
pub(crate) struct PersistentProfile<'w> {
    pub(crate) progress: ResMut<'w, Persistent<Progress>>,
    records: ResMut<'w, Persistent<Records>>,
    pub(crate) settings: ResMut<'w, Persistent<Settings>>,
}

impl PersistentProfile<'_> {
    pub(crate) fn get(&self) -> Profile {
        Profile {
            progress: self.progress.0.clone(),
            records: self.records.0.clone(),
            settings: self.settings.0.clone(),
        }
    }

    pub(crate) fn join(&mut self, other: &Profile) {
        let Profile { progress, records, settings } = self.get().joined(other);
        self.progress.0 = progress;
        self.records.0 = records;
        self.settings.0 = settings;
    }
}

/// The workbench's work that an earlier run left unsaved, until its author has dealt with it.
#[derive(Resource)]
pub(crate) struct UnsavedLevels(pub(crate) Vec<UnsavedLevel>);

/// The player's files. A system may call the methods of [`Store`] that only queue a change, or that
/// answer from memory. All that waits for the storage belongs in a [`Self::job`].
#[derive(Resource, Clone, Deref)]
pub(crate) struct Saves {
    pub(crate) home: Home,
    #[deref]
    store: Store,
    queue: Arc<WorkQueue>,
}

impl Saves {
    pub(crate) fn storage(&self) -> &dyn Storage {
        &**self.home.storage()
    }

    /// The first path in `folder` that nothing has, of those that `name` gives for 1, 2 and so on.
    /// It belongs in a job.
    pub(crate) fn unused_path(&self, folder: &Path, name: impl Fn(u32) -> String) -> PathBuf {
        let mut paths = (1..u32::MAX).map(|number| folder.join(name(number)));
        paths.find(|path| !self.storage().exists(path)).unwrap_or_default()
    }

    /// A job that reads or writes files. Such jobs run one at a time, in the order of their spawning,
    /// and even if they are despawned meanwhile. A long one should heed its `Cancel`.
    pub(crate) fn job<T, M, W, O>(&self, work: W, then: O) -> impl Bundle + use<T, M, W, O>
    where
        T: Send + Sync + 'static,
        M: Send + Sync + 'static,
        W: FnOnce(&Self, &Cancel) -> T + Send + 'static,
        O: OnDone<T, M>,
    {
        let saves = self.clone();
        let start = move |reply: Reply<T>| {
            saves.in_background(move |saves| {
                let answer = work(saves, reply.cancel());
                reply.send(answer);
            });
        };
        job_started_by(start, then)
    }

    /// Has `work` take its turn with the jobs, where nobody needs to hear how it went.
    pub(crate) fn in_background(&self, work: impl FnOnce(&Self) + Send + 'static) {
        let mut waiting = self.queue.waiting();
        waiting.work.push_back(Box::new(work));
        let needs_worker = !std::mem::replace(&mut waiting.has_worker, true);
        drop(waiting);
        if needs_worker {
            let saves = self.clone();
            platform::with_storage(move || saves.work_off_queue());
        }
    }

    /// Whether all that was asked for is done.
    pub(crate) fn is_idle(&self) -> bool {
        !self.queue.waiting().has_worker && self.store.is_idle()
    }

    fn work_off_queue(&self) {
        let _turn = self.queue.turn.lock().unwrap_or_else(PoisonError::into_inner);
        while let Some(work) = self.queue.take_next() {
            work(self);
        }
    }
}

type Work = Box<dyn FnOnce(&Saves) + Send>;

#[derive(Default)]
struct WorkQueue {
    waiting: Mutex<Waiting>,
    /// It is held by the thread that works the queue off.
    turn: Mutex<()>,
}

#[derive(Default)]
struct Waiting {
    work: VecDeque<Work>,
    /// There is only ever one, so that the pool keeps a thread for the store's own writes.
    has_worker: bool,
}

impl WorkQueue {
    /// When this gives nothing, the worker is to end.
    fn take_next(&self) -> Option<Work> {
        let mut waiting = self.waiting();
        let next = waiting.work.pop_front();
        waiting.has_worker = next.is_some();
        next
    }

    fn waiting(&self) -> MutexGuard<'_, Waiting> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// When the app is dropped, this waits until everything is written.
#[derive(Resource)]
struct LastWrites(Saves);

impl Drop for LastWrites {
    fn drop(&mut self) {
        self.0.work_off_queue();
        self.0.flush();
    }
}

fn save_changes(
    saves: Res<Saves>,
    progress: Res<Persistent<Progress>>,
    records: Res<Persistent<Records>>,
    settings: Res<Persistent<Settings>>,
) {
    if is_unsaved(&progress) {
        saves.save_progress(&progress);
    }
    if is_unsaved(&records) {
        saves.save_records(&records);
    }
    if is_unsaved(&settings) {
        saves.save_settings(&settings);
    }
}

/// What was only loaded needs no saving.
fn is_unsaved(value: &impl DetectChanges) -> bool {
    value.is_changed() && value.last_changed() != value.added()
}

/// The store writes beside the queue, so that a long job holds up the saving of no move.
fn write_behind(saves: Res<Saves>) {
    if saves.has_work() {
        let store = saves.store.clone();
        platform::with_storage(move || store.flush());
    }
}

fn tell_warnings(mut commands: Commands, saves: Res<Saves>) {
    for warning in saves.warnings() {
        commands.trigger(Toast(warning.into()));
    }
}

fn tell_trouble(trouble: On<StorageTrouble>, mut commands: Commands) {
    commands.trigger(Toast(match *trouble {
        StorageTrouble::Full => say!("storage-full"),
        StorageTrouble::Forbidden => say!("storage-forbidden"),
    }));
}

impl From<Warning> for Phrase {
    fn from(warning: Warning) -> Self {
        match warning {
            Warning::Damaged { path, cause, set_aside, recovered } => say!(
                "file-damaged",
                file = Path::new(path.file_name().unwrap_or_default()),
                cause = cause,
                kept = set_aside.as_deref().unwrap_or(&path),
                recovered = recovered.to_string(),
            ),
            Warning::Newer { path } => say!("file-newer", file = path.as_path()),
            Warning::CannotRead { path, cause } => {
                say!("file-unreadable", file = path.as_path(), cause = cause)
            }
            Warning::CannotSave { path, cause } => {
                say!("file-unsaved", file = path.as_path(), cause = cause)
            }
            Warning::TooLarge { path } => say!("file-too-large", file = path.as_path()),
        }
    }
}
