//! Running and drawing frames only while something needs them.

use std::sync::Arc;
use std::task::Waker;
use std::time::{Duration, Instant};

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::{RequestRedraw, WindowOccluded};
use bevy::winit::{
    EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WINIT_WINDOWS, WinitPlugin, WinitSettings,
    WinitUserEvent,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wake>().init_resource::<Bell>().init_resource::<WinitSettings>();
    app.add_systems(Last, (stop_drawing_while_hidden, schedule_next_frame).chain());
    if app.is_plugin_added::<WinitPlugin>() {
        app.add_systems(First, read_the_time.before(TimeSystems));
    }
    // Each system here is so small that handing it to another thread costs more than running it.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// How soon the next frame is needed, from the most patient to the least.
///
/// These are a few fixed steps because each change of `WinitSettings` costs a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    /// Not before there is input, or the [`Bell`] rings.
    #[default]
    Input,
    /// A clock shows seconds, or something can wait that long.
    Second,
    /// A clock is about to run out.
    Glance,
    /// A direction that is held on a gamepad is about to repeat.
    Repeat,
    /// Something moves.
    Frame,
}

/// Systems say here, on every frame, what they need.
#[derive(Resource, Default)]
pub(super) struct Wake {
    need: Need,
    is_waiting: bool,
    /// Changes take a frame or two to pass through states and layout, so rest comes that much later.
    frames_to_rest: u8,
    is_at_rest: bool,
}

impl Wake {
    pub(super) fn need(&mut self, need: Need) {
        self.need = self.need.max(need);
    }

    /// Says that background work is under way. That alone needs no frame.
    pub(super) fn wait_for_work(&mut self) {
        self.is_waiting = true;
    }
}

/// Whether nothing moves and no background work is under way, as of the last frame.
/// Before the first frame, it is not so.
pub fn is_at_rest(world: &World) -> bool {
    world.get_resource::<Wake>().is_none_or(|wake| wake.is_at_rest)
}

/// Wakes a resting game from another thread. With no window there is no rest, and it does nothing.
#[derive(Resource, Clone, Deref)]
pub(super) struct Bell(Waker);

struct Ringer(EventLoopProxy<WinitUserEvent>);

impl std::task::Wake for Ringer {
    fn wake(self: Arc<Self>) {
        // It fails only once the window has closed.
        _ = self.0.send_event(WinitUserEvent::WakeUp);
    }
}

impl FromWorld for Bell {
    fn from_world(world: &mut World) -> Self {
        Self(match world.get_resource::<EventLoopProxyWrapper>() {
            Some(window) => Arc::new(Ringer((**window).clone())).into(),
            None => Waker::noop().clone(),
        })
    }
}

/// Left alone, Bevy takes the time at which the last frame was drawn. A rest would then be counted
/// one frame after it ended, and a pause would be charged to the clock.
fn read_the_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// Some systems tell that a window is minimised by saying that it is covered, and others if asked.
fn stop_drawing_while_hidden(
    mut changes: MessageReader<WindowOccluded>,
    window: Single<(Entity, &Window)>,
    camera: Single<&mut Camera>,
    mut wake: ResMut<Wake>,
    mut is_covered: Local<bool>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    *is_covered = changes.read().last().map_or(*is_covered, |change| change.occluded);
    let is_minimised =
        || WINIT_WINDOWS.with_borrow(|all| all.get_window(entity)?.is_minimized()).unwrap_or(false);
    let is_seen = !*is_covered && (window.focused || !is_minimised());
    if camera.into_inner().map_unchanged(|camera| &mut camera.is_active).set_if_neq(is_seen) {
        wake.need(Need::Frame);
    }
}

fn schedule_next_frame(
    mut wake: ResMut<Wake>,
    cameras: Query<&Camera>,
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let need = std::mem::take(&mut wake.need);
    wake.frames_to_rest =
        if need == Need::Frame { 2 } else { wake.frames_to_rest.saturating_sub(1) };
    let need = if wake.frames_to_rest > 0 { Need::Frame } else { need };
    wake.is_at_rest = !std::mem::take(&mut wake.is_waiting) && need != Need::Frame;

    // A window may come back with no word of it, so a hidden one looks once a second.
    let is_seen = cameras.iter().any(|camera| camera.is_active);
    let wait = match if is_seen { need } else { Need::Second } {
        // Bevy takes a wait that is too long to add to the clock as no wait at all.
        Need::Input => Duration::from_hours(1),
        Need::Second => Duration::from_secs(1),
        Need::Glance => Duration::from_millis(200),
        Need::Repeat => Duration::from_millis(40),
        Need::Frame => {
            redraw.write(RequestRedraw);
            return;
        }
    };
    let mode = UpdateMode::reactive_low_power(wait);
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

#[cfg(test)]
impl Bell {
    /// A bell, and a receiver that hears each ring.
    pub(super) fn overheard() -> (Self, std::sync::mpsc::Receiver<()>) {
        struct Ear(std::sync::mpsc::Sender<()>);
        impl std::task::Wake for Ear {
            fn wake(self: Arc<Self>) {
                _ = self.0.send(());
            }
        }
        let (ear, rings) = std::sync::mpsc::channel();
        (Self(Arc::new(Ear(ear)).into()), rings)
    }
}
