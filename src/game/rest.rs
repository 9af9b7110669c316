//! Drawing frames only while something needs them.

use std::time::Duration;

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wake>().init_resource::<WinitSettings>();
    app.add_systems(Last, schedule_next_frame);
    // Each system here is so small that handing it to another thread costs more than running it.
    for schedule in
        [First.intern(), PreUpdate.intern(), Update.intern(), PostUpdate.intern(), Last.intern()]
    {
        app.edit_schedule(schedule, |schedule| {
            _ = schedule.set_executor(SingleThreadedExecutor::new())
        });
    }
}

/// How soon the next frame is needed, from the most patient to the least.
///
/// These are a few fixed steps because each change of `WinitSettings` costs a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    /// Not before there is input.
    #[default]
    Input,
    /// A clock shows seconds.
    Second,
    /// A clock is about to run out.
    Glance,
    /// A gamepad is plugged in.
    Poll,
    /// Background work will finish.
    Answer,
    /// Something moves.
    Frame,
}

/// Systems say here, on every frame, what they need.
#[derive(Resource, Default)]
pub(super) struct Wake {
    need: Need,
    /// Changes take a frame or two to pass through states and layout, so rest comes that much later.
    frames_to_rest: u8,
    granted: Need,
}

impl Wake {
    pub(super) fn need(&mut self, need: Need) {
        self.need = self.need.max(need);
    }
}

/// Whether nothing moves and no background work is under way, as of the last frame.
pub fn is_at_rest(world: &World) -> bool {
    world.get_resource::<Wake>().is_none_or(|wake| wake.granted < Need::Answer)
}

fn schedule_next_frame(
    mut wake: ResMut<Wake>,
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let need = std::mem::take(&mut wake.need);
    wake.frames_to_rest =
        if need == Need::Frame { 2 } else { wake.frames_to_rest.saturating_sub(1) };
    wake.granted = if wake.frames_to_rest > 0 { Need::Frame } else { need };
    let wait = match wake.granted {
        // A gamepad that is plugged in meanwhile is only noticed on waking.
        Need::Input => Duration::from_secs(5),
        Need::Second => Duration::from_secs(1),
        Need::Glance => Duration::from_millis(200),
        Need::Poll | Need::Answer => Duration::from_millis(40),
        Need::Frame => {
            redraw.write(RequestRedraw);
            return;
        }
    };
    let mode = UpdateMode::reactive_low_power(wait);
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
