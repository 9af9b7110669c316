//! Work that would hold up a frame, run on another thread.

use std::pin::Pin;
use std::task::{Context, Poll};

use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::flow::Frame;
use super::rest::{Bell, Need, Wake};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, collect_answers.in_set(Frame::Collect));
    app.add_observer(listen_for_answer);
}

/// Background work. Despawning its entity drops the answer.
#[derive(Component)]
pub(super) struct Job(Task<Delivery>);

type Delivery = Box<dyn FnOnce(&mut World) + Send>;

impl Job {
    /// Starts `work`. When it is done, the system `then` gets its answer.
    pub(super) fn new<T: Send + 'static, M>(
        work: impl FnOnce() -> T + Send + 'static,
        then: impl IntoSystem<In<T>, (), M> + Send + 'static,
    ) -> Self {
        Self(AsyncComputeTaskPool::get().spawn(async move {
            let answer = work();
            Box::new(move |world: &mut World| {
                if let Err(error) = world.run_system_cached_with(then, answer) {
                    warn!("an answer found nobody to take it: {error}");
                }
            }) as Delivery
        }))
    }
}

/// A job rings the bell only once it has been asked for its answer, which takes a frame.
fn listen_for_answer(_: On<Add, Job>, mut wake: ResMut<Wake>) {
    wake.need(Need::Frame);
}

fn collect_answers(
    mut commands: Commands,
    jobs: Query<(Entity, &mut Job)>,
    bell: Res<Bell>,
    mut wake: ResMut<Wake>,
) {
    for (entity, mut job) in jobs {
        wake.wait_for_work();
        if let Poll::Ready(deliver) = Pin::new(&mut job.0).poll(&mut Context::from_waker(&bell)) {
            wake.need(Need::Frame);
            commands.queue(move |world: &mut World| {
                // An earlier answer of this frame may have called this job off.
                if world.try_despawn(entity).is_ok() {
                    deliver(world);
                }
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;

    use super::*;

    #[derive(Resource)]
    struct Answered;

    #[test]
    fn a_finished_job_rings_and_hands_in_its_answer_on_the_next_frame() {
        let ((bell, rings), (finish, told)) = (Bell::overheard(), mpsc::channel::<()>());
        let mut app = App::new();
        app.insert_resource(bell)
            .init_resource::<Wake>()
            .add_plugins((TaskPoolPlugin::default(), plugin));
        let then = |_: In<()>, mut commands: Commands| commands.insert_resource(Answered);
        app.world_mut().spawn(Job::new(move || _ = told.recv(), then));
        app.update();
        assert!(rings.try_recv().is_err() && !app.world().contains_resource::<Answered>());

        drop(finish);
        assert_eq!(rings.recv_timeout(Duration::from_mins(1)), Ok(()));
        app.update();
        assert!(app.world().contains_resource::<Answered>());
    }
}
