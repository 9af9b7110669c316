//! Work that would hold up a frame, run on another thread.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::flow::Frame;
use super::rest::{Need, Wake};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, collect_answers.in_set(Frame::Collect));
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

fn collect_answers(
    mut commands: Commands,
    jobs: Query<(Entity, &mut Job)>,
    mut wake: ResMut<Wake>,
) {
    for (entity, mut job) in jobs {
        wake.need(Need::Answer);
        if let Some(deliver) = check_ready(&mut job.0) {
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
