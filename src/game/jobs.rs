//! Work that would hold up a frame. A job is an entity, and an observer on it takes the answer.

use std::marker::PhantomData;
use std::sync::mpsc::{self, Receiver, Sender};

use bevy::ecs::system::IntoObserverSystem;
use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, IoTaskPool};
use bevy::ui_widgets::observe;
use serde::de::DeserializeOwned;

use crate::game::flow::GameSystems;
use crate::game::waker::EventLoopWaker;
use crate::jobs::{Request, name_of};
use crate::platform::Workers;
use crate::rules::Cancel;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EventLoopWaker>().init_resource::<Mailbox>();
    app.add_observer(start);
    app.add_systems(Update, deliver_answers.in_set(GameSystems::Receive));
}

/// Background work. Despawning its entity stops the work and drops the answer.
#[derive(Component)]
pub(crate) struct Job {
    start: SyncCell<Option<Box<dyn FnOnce(Ticket) + Send>>>,
    cancel: Cancel,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// A job has its answer. Its entity is despawned once this has been observed.
#[derive(EntityEvent)]
pub(crate) struct Done<T: Send + Sync + 'static> {
    pub(crate) entity: Entity,
    /// The job's parent, such as the board that it is for. A job with none is its own.
    pub(crate) owner: Entity,
    pub(crate) answer: T,
}

/// An observer of the answer `T`.
pub(crate) trait OnDone<T: Send + Sync + 'static, M>:
    IntoObserverSystem<Done<T>, (), M> + Sync
{
}

impl<T: Send + Sync + 'static, M, O: IntoObserverSystem<Done<T>, (), M> + Sync> OnDone<T, M> for O {}

/// A job that runs one of the searches in [`crate::jobs`]: on a thread, or in a browser on a worker.
pub(crate) fn job<R: Request, M: Send + Sync + 'static>(
    request: R,
    then: impl OnDone<R::Answer, M>,
) -> impl Bundle {
    debug_assert!(name_of::<R>().is_some(), "a worker would not know this request");
    let start = move |reply: Reply<R::Answer>| match Errand::of(&request) {
        Some(errand) => errand.send(reply),
        None => run_here(move |cancel| request.run(cancel), reply),
    };
    job_started_by(start, then)
}

/// A request in the form in which it goes to a worker.
struct Errand {
    workers: Workers,
    name: &'static str,
    json: String,
}

impl Errand {
    fn of<R: Request>(request: &R) -> Option<Self> {
        let workers = Workers::get()?;
        Some(Self { workers, name: name_of::<R>()?, json: serde_json::to_string(request).ok()? })
    }

    fn send<T: DeserializeOwned + Send + Sync + 'static>(self, reply: Reply<T>) {
        let Self { workers, name, json } = self;
        workers.ask(name, &json, reply.cancel().clone(), move |json| {
            match serde_json::from_str(json) {
                Ok(answer) => reply.send(answer),
                Err(error) => error!("a worker's answer to {name} cannot be read: {error}"),
            }
        });
    }
}

/// A job that makes pictures or sound, which are of use only in this process.
pub(crate) fn local_job<T: Send + Sync + 'static, M: Send + Sync + 'static>(
    work: impl FnOnce(&Cancel) -> T + Send + 'static,
    then: impl OnDone<T, M>,
) -> impl Bundle {
    job_started_by(move |reply| run_here(work, reply), then)
}

fn run_here<T: Send + Sync + 'static>(
    work: impl FnOnce(&Cancel) -> T + Send + 'static,
    reply: Reply<T>,
) {
    let task = async move {
        if !reply.cancel().is_cancelled() {
            let answer = work(reply.cancel());
            reply.send(answer);
        }
    };
    AsyncComputeTaskPool::get().spawn(task).detach();
}

/// A job that only waits, as for a dialog of the system's.
pub(crate) fn waiting_job<T: Send + Sync + 'static, M: Send + Sync + 'static>(
    answer: impl Future<Output = T> + Send + 'static,
    then: impl OnDone<T, M>,
) -> impl Bundle {
    let start = move |reply: Reply<T>| {
        IoTaskPool::get().spawn(async move { reply.send(answer.await) }).detach();
    };
    job_started_by(start, then)
}

/// A job whose work is set going by `start`, when it is spawned.
pub(crate) fn job_started_by<T: Send + Sync + 'static, M: Send + Sync + 'static>(
    start: impl FnOnce(Reply<T>) + Send + 'static,
    then: impl OnDone<T, M>,
) -> impl Bundle {
    let start = move |ticket| start(Reply { ticket, answer: PhantomData });
    let job = Job { start: SyncCell::new(Some(Box::new(start))), cancel: Cancel::default() };
    (job, observe(then))
}

/// The way back from a job's work to its entity.
pub(crate) struct Reply<T> {
    ticket: Ticket,
    answer: PhantomData<T>,
}

struct Ticket {
    entity: Entity,
    owner: Entity,
    cancel: Cancel,
    mailbox: Sender<Delivery>,
    waker: EventLoopWaker,
}

impl<T: Send + Sync + 'static> Reply<T> {
    /// It is set once nobody waits for the answer any more.
    pub(crate) fn cancel(&self) -> &Cancel {
        &self.ticket.cancel
    }

    pub(crate) fn send(self, answer: T) {
        let Ticket { entity, owner, cancel, mailbox, waker } = self.ticket;
        let delivery = move |commands: &mut Commands| {
            commands.trigger(Done { entity, owner, answer });
            commands.entity(entity).try_despawn();
        };
        if !cancel.is_cancelled() && mailbox.send(Box::new(delivery)).is_ok() {
            waker.wake_by_ref();
        }
    }
}

type Delivery = Box<dyn FnOnce(&mut Commands) + Send>;

/// The answers that have come, in the order in which they did.
#[derive(Resource)]
struct Mailbox {
    sender: Sender<Delivery>,
    receiver: SyncCell<Receiver<Delivery>>,
}

impl Default for Mailbox {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver: SyncCell::new(receiver) }
    }
}

fn start(
    added: On<Add, Job>,
    mut jobs: Query<(&mut Job, Option<&ChildOf>)>,
    mailbox: Res<Mailbox>,
    waker: Res<EventLoopWaker>,
) {
    let entity = added.entity;
    let Ok((mut job, parent)) = jobs.get_mut(entity) else { return };
    let Some(start) = job.start.get().take() else { return };
    start(Ticket {
        entity,
        owner: parent.map_or(entity, ChildOf::parent),
        cancel: job.cancel.clone(),
        mailbox: mailbox.sender.clone(),
        waker: waker.clone(),
    });
}

fn deliver_answers(mut commands: Commands, mut mailbox: ResMut<Mailbox>) {
    for deliver in mailbox.receiver.get().try_iter() {
        deliver(&mut commands);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    const LONG: Duration = Duration::from_mins(1);

    #[derive(Resource)]
    struct Answered;

    fn note_answer(_: On<Done<bool>>, mut commands: Commands) {
        commands.insert_resource(Answered);
    }

    fn app(waker: EventLoopWaker) -> App {
        let mut app = App::new();
        app.insert_resource(waker).add_plugins((TaskPoolPlugin::default(), plugin));
        app
    }

    #[test]
    fn a_finished_job_wakes_the_event_loop_and_answers_on_the_next_frame() {
        let (wake, woken) = mpsc::channel();
        let (finish, told) = mpsc::channel::<()>();
        let mut app = app(EventLoopWaker::calling(move || wake.send(()).unwrap_or_default()));
        app.world_mut().spawn(local_job(move |_| told.recv().is_ok(), note_answer));
        app.update();
        assert!(woken.try_recv().is_err() && !app.world().contains_resource::<Answered>());

        drop(finish);
        assert_eq!(woken.recv_timeout(LONG), Ok(()));
        app.update();
        assert!(app.world().contains_resource::<Answered>());
    }

    #[test]
    fn a_job_is_cancelled_when_its_entity_is_despawned() {
        let mut app = app(EventLoopWaker::calling(|| ()));
        let (start, started) = mpsc::channel();
        let job = local_job(move |cancel| start.send(cancel.clone()).is_ok(), note_answer);
        let job = app.world_mut().spawn(job).id();
        let cancel = started.recv_timeout(LONG).unwrap();
        assert!(!cancel.is_cancelled());
        app.world_mut().despawn(job);
        app.update();
        assert!(cancel.is_cancelled() && !app.world().contains_resource::<Answered>());
    }
}
