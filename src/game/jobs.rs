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
