//! Running frames only while something needs them. This is the one place that decides it.

mod hidden;
mod unrest;

use std::time::Duration;

use bevy::ecs::schedule::SingleThreadedExecutor;

use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitPlugin, WinitSettings};

use crate::game::activity::Changes;
use crate::platform;
use hidden::IsSeen;
use unrest::{Movement, RecentEvents, Timetable};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rest>().init_resource::<IsSeen>().init_resource::<WinitSettings>();
    app.add_systems(Last, (hidden::switch_cameras, schedule_next_frame).chain());
    if app.is_plugin_added::<WinitPlugin>() {
        app.add_systems(First, read_the_time.before(TimeSystems));
    }
    // Each system here is so small that handing it to another thread costs more than running it.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// Changes take a frame or two to pass through states and layout, so rest comes that much later.
const FRAMES_TO_SETTLE: u8 = 2;

#[derive(Resource, Default)]
struct Rest {
    frames_to_go: u8,
    has_begun: bool,
    waits_for_work: bool,
}

/// Whether nothing moves and no background work is under way, as of the last frame.
/// Before the first frame, it is not so.
pub fn is_at_rest(world: &World) -> bool {
    world.get_resource::<Rest>().is_none_or(|rest| rest.has_begun)
}

/// Whether nothing moves but background work is under way, as of the last frame.
///
/// How long that work takes depends on the machine. A test that lets no game time pass meanwhile
/// gets the same clock on every run.
pub fn waits_for_work(world: &World) -> bool {
    world.get_resource::<Rest>().is_some_and(|rest| rest.waits_for_work)
}

/// Bevy takes the time at which the last frame was drawn (bevy_time 0.19.1, `src/lib.rs:157`).
/// A rest would then be counted one frame after it ended, and a pause be charged to the clock.
fn read_the_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(platform::now());
}

fn schedule_next_frame(
    mut events: RecentEvents,
    motion: Movement,
    schedules: Timetable,
    is_seen: Res<IsSeen>,
    mut rest: ResMut<Rest>,
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let changes = schedules.most_frequent();
    let is_moving = events.take_any()
        || motion.any()
        || is_seen.is_changed()
        || changes == Some(Changes::EveryFrame);
    rest.frames_to_go =
        if is_moving { FRAMES_TO_SETTLE } else { rest.frames_to_go.saturating_sub(1) };
    let is_still = rest.frames_to_go == 0;
    rest.waits_for_work = is_still && schedules.has_background_work();
    rest.has_begun = is_still && !rest.waits_for_work && !schedules.holds_up_a_board();

    let next = if is_still { changes } else { Some(Changes::EveryFrame) };
    // A window may be restored with no event, so a hidden one checks once a second.
    let next = if is_seen.0 { next } else { Some(Changes::EverySecond) };
    // These are a few fixed steps because each change of `WinitSettings` costs a frame.
    let wait = match next {
        // A wait too long to add to the clock counts as none (bevy_winit 0.19.1, `src/state.rs:711`).
        None => Duration::from_hours(1),
        Some(Changes::EverySecond) => Duration::from_secs(1),
        Some(Changes::SeveralTimesASecond) => Duration::from_millis(200),
        Some(Changes::ManyTimesASecond) => Duration::from_millis(40),
        Some(Changes::EveryFrame) => {
            redraw.write(RequestRedraw);
            return;
        }
    };
    let mode = UpdateMode::reactive_low_power(wait);
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
