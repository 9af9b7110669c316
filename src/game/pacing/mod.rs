//! Running frames only while something needs them.

mod hidden;
mod waker;

use std::time::{Duration, Instant};

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitPlugin, WinitSettings};

pub(super) use waker::EventLoopWaker;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FramePacing>().init_resource::<EventLoopWaker>();
    app.init_resource::<WinitSettings>();
    app.add_systems(Last, (hidden::switch_cameras, schedule_next_frame).chain());
    if app.is_plugin_added::<WinitPlugin>() {
        app.add_systems(First, read_the_time.before(TimeSystems));
    }
    // Each system here is so small that handing it to another thread costs more than running it.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// When the next frame is needed, from the latest to the soonest.
///
/// These are a few fixed steps because each change of `WinitSettings` costs a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum NextFrame {
    /// Not before there is input, or a thread uses the [`EventLoopWaker`].
    #[default]
    OnInput,
    /// A clock shows seconds, or something can wait that long.
    InASecond,
    /// A clock is about to run out.
    Soon,
    /// A key or a direction that is held is about to repeat.
    ForRepeat,
    /// Something moves.
    Now,
}

impl NextFrame {
    /// The latest step that does not sleep through the end of `wait`.
    pub(super) fn within(wait: Duration) -> Self {
        match wait.as_millis() {
            ..200 => Self::Now,
            200..1000 => Self::Soon,
            1000.. => Self::InASecond,
        }
    }
}

/// A system that needs a further frame requests it here, on every frame on which it does.
#[derive(Resource, Default)]
pub(super) struct FramePacing {
    requested: NextFrame,
    has_background_work: bool,
    /// Changes take a frame or two to pass through states and layout, so rest comes that much later.
    frames_to_rest: u8,
    is_at_rest: bool,
}

impl FramePacing {
    pub(super) fn request(&mut self, when: NextFrame) {
        self.requested = self.requested.max(when);
    }

    pub(super) fn request_frame(&mut self) {
        self.request(NextFrame::Now);
    }

    /// Says that background work is under way. That alone needs no frame.
    pub(super) fn wait_for_work(&mut self) {
        self.has_background_work = true;
    }
}

/// Whether nothing moves and no background work is under way, as of the last frame.
/// Before the first frame, it is not so.
pub fn is_at_rest(world: &World) -> bool {
    world.get_resource::<FramePacing>().is_none_or(|pacing| pacing.is_at_rest)
}

/// Bevy takes the time at which the last frame was drawn (bevy_time 0.19.1, `src/lib.rs:157`).
/// A rest would then be counted one frame after it ended, and a pause be charged to the clock.
fn read_the_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn schedule_next_frame(
    mut pacing: ResMut<FramePacing>,
    cameras: Query<&Camera>,
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let requested = std::mem::take(&mut pacing.requested);
    pacing.frames_to_rest =
        if requested == NextFrame::Now { 2 } else { pacing.frames_to_rest.saturating_sub(1) };
    let next = if pacing.frames_to_rest > 0 { NextFrame::Now } else { requested };
    pacing.is_at_rest = !std::mem::take(&mut pacing.has_background_work) && next != NextFrame::Now;

    // A window may be restored with no event, so a hidden one checks once a second.
    let is_visible = cameras.iter().any(|camera| camera.is_active);
    let wait = match if is_visible { next } else { NextFrame::InASecond } {
        // A wait too long to add to the clock counts as none (bevy_winit 0.19.1, `src/state.rs:711`).
        NextFrame::OnInput => Duration::from_hours(1),
        NextFrame::InASecond => Duration::from_secs(1),
        NextFrame::Soon => Duration::from_millis(200),
        NextFrame::ForRepeat => Duration::from_millis(40),
        NextFrame::Now => {
            redraw.write(RequestRedraw);
            return;
        }
    };
    let mode = UpdateMode::reactive_low_power(wait);
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
