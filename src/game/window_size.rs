//! The window's size and mode, which are remembered from run to run.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{Monitor, MonitorSelection, WindowMode, WindowResized};
use bevy::winit::WINIT_WINDOWS;

use crate::game::flow::GameSystems;
use crate::game::saves::Persistent;
use crate::game::shape::DESKTOP_ROOM;
use crate::platform;
use crate::save::{Settings, WindowSize};

pub(super) fn plugin(app: &mut App) {
    if !platform::OWNS_WINDOW {
        return;
    }
    let &Settings { window: size, maximised, .. } =
        &**app.world().resource::<Persistent<Settings>>();
    for mut window in app.world_mut().query::<&mut Window>().iter_mut(app.world_mut()) {
        if let Some(WindowSize { width, height }) = size {
            window.resolution.set(width as f32, height as f32);
        }
        if maximised {
            window.set_maximized(true);
        }
    }
    let systems = (
        stay_on_screen.run_if(any_match_filter::<Added<Monitor>>),
        remember_size.run_if(on_message::<WindowResized>),
        follow_settings.run_if(resource_changed::<Persistent<Settings>>),
    );
    app.add_systems(Update, systems.chain().in_set(GameSystems::UpdateUi));
}

/// What a monitor's panels and the title bar leave of it.
const SCREEN_SHARE: f32 = 0.92;

/// The largest size that a monitor has room for.
///
/// It is measured at the window's scale. On Wayland a monitor's own is a whole number, 2 for 125%
/// (winit 0.30.13, `src/platform_impl/linux/wayland/output.rs:87`).
fn screen_room(window: &Window, monitors: &Query<&Monitor>) -> Vec2 {
    let rooms = monitors
        .iter()
        .map(|monitor| SCREEN_SHARE * monitor.physical_size().as_vec2() / window.scale_factor());
    rooms.reduce(Vec2::max).filter(|room| room.min_element() > 0.0).unwrap_or(Vec2::INFINITY)
}

/// The size that was remembered may be from a larger monitor.
fn stay_on_screen(mut window: Single<&mut Window>, monitors: Query<&Monitor>) {
    let room = screen_room(&window, &monitors);
    if window.mode == WindowMode::Windowed && window.size().cmpgt(room / SCREEN_SHARE).any() {
        let size = window.size().min(room);
        window.resolution.set(size.x, size.y);
    }
}

/// A maximised window keeps the size that it had before, to go back to.
fn remember_size(
    window: Single<(Entity, &Window)>,
    mut settings: ResMut<Persistent<Settings>>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let UVec2 { x: width, y: height } = window.size().round().as_uvec2();
    // Windows reports a minimised window as one of no size.
    if settings.full_screen || width == 0 || height == 0 {
        return;
    }
    let maximised = WINIT_WINDOWS
        .with_borrow(|all| all.get_window(entity).is_some_and(|real| real.is_maximized()));
    let size = if maximised { settings.window } else { Some(WindowSize { width, height }) };
    if (settings.window, settings.maximised) != (size, maximised) {
        settings.window = size;
        settings.maximised = maximised;
    }
}

fn follow_settings(
    mut window: Single<&mut Window>,
    settings: Res<Persistent<Settings>>,
    monitors: Query<&Monitor>,
    mut last_size: Local<Option<u32>>,
) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    window
        .reborrow()
        .map_unchanged(|window| &mut window.mode)
        .set_if_neq(if settings.full_screen { full } else { WindowMode::Windowed });
    // A larger interface would not show in a window with no room for it.
    let has_grown = last_size
        .replace(settings.interface_size)
        .is_some_and(|last| last < settings.interface_size);
    if has_grown && !settings.full_screen && !settings.maximised {
        let wanted = DESKTOP_ROOM * settings.interface_size as f32 / 100.0;
        let size = window.size().max(wanted.min(screen_room(&window, &monitors)));
        window.resolution.set(size.x, size.y);
    }
}
