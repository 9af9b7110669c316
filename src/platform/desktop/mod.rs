//! The game in a window on Linux, macOS and Windows.

mod checkout;
mod clipboard;
#[cfg(target_os = "linux")]
mod desktop_bus;
mod display;
mod file_dialog;
mod gamepad_waker;
mod graphics;
mod icon;
mod input_method;
#[cfg(target_os = "macos")]
mod macos_menu;
mod missing;
mod no_page;
mod screen_reader;
mod socket;
mod watch;

use bevy::app::{TaskPoolThreadAssignmentPolicy, TerminalCtrlCHandlerPlugin, ctrlc};
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::tasks::IoTaskPool;
use bevy::winit::WinitPlugin;

pub(crate) use checkout::checkout;
pub(crate) use clipboard::{copy, paste};
pub(crate) use file_dialog::{NoDialog, ask_for_file};
pub(crate) use no_page::{
    Mixer, Workers, forget_link, page_address, remember_seat, remembered_seat, set_history_depth,
};
pub(crate) use screen_reader::send_to_reader;
pub(crate) use socket::Socket;
pub(crate) use watch::FileWatcher;

use super::window::{WindowSupport, default_plugins};

/// Whether the game may size, fill the screen with and close its window.
pub(crate) const OWNS_WINDOW: bool = true;

/// Whether a touch screen's own keyboard comes up for a text field.
pub(crate) const HAS_TOUCH_KEYBOARD: bool = false;

/// Bevy's own plugins. If the machine lacks what they need, the program says what and ends.
pub(crate) fn engine() -> impl PluginGroup {
    #[cfg(windows)]
    missing::show_panics();
    let resize_constraints =
        WindowResizeConstraints { min_width: 360.0, min_height: 360.0, ..default() };
    // Searches and bots are the only heavy work, so they may have every core.
    let async_compute = TaskPoolThreadAssignmentPolicy {
        min_threads: bevy::tasks::available_parallelism().max(2),
        max_threads: usize::MAX,
        ..TaskPoolOptions::default().async_compute
    };
    // One thread works off the jobs on the player's files, while another saves their moves.
    let io = TaskPoolThreadAssignmentPolicy { min_threads: 2, ..TaskPoolOptions::default().io };
    default_plugins(Window { resize_constraints, ..default() })
        .set(TaskPoolPlugin {
            task_pool_options: TaskPoolOptions { async_compute, io, ..default() },
        })
        .add_before::<WinitPlugin>(display::plugin)
        .disable::<WinitPlugin>()
        .add_before::<RenderPlugin>(graphics::plugin)
        .disable::<RenderPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
        // It would show each frame one frame late, and a resting game has no next frame.
        .disable::<PipelinedRenderingPlugin>()
}

impl Plugin for WindowSupport {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.clone());
        app.add_plugins((icon::plugin, input_method::plugin, gamepad_waker::plugin, end_at_ctrl_c));
        app.add_plugins(screen_reader::plugin);
        #[cfg(target_os = "linux")]
        app.add_plugins(desktop_bus::plugin);
        #[cfg(target_os = "macos")]
        app.add_plugins(macos_menu::plugin);
    }
}

/// Bevy's own handler only sets a flag for the next frame, which a resting game does not have
/// (bevy_app 0.19.1, `src/terminal_ctrl_c_handler.rs:50`).
fn end_at_ctrl_c(app: &mut App) {
    let waker = app.world().resource::<WindowSupport>().waker.clone();
    let handled = ctrlc::try_set_handler(move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        waker.wake_by_ref();
    });
    if handled.is_ok() {
        app.add_systems(First, TerminalCtrlCHandlerPlugin::exit_on_flag);
    }
}

/// Runs `work`, which waits for the player's storage, outside any frame.
pub(crate) fn with_storage(work: impl FnOnce() + Send + 'static) {
    IoTaskPool::get().spawn(async move { work() }).detach();
}

/// The time by which the game's clocks run.
pub(crate) fn now() -> Instant {
    Instant::now()
}

/// On a machine with no sound device, ALSA would print many lines of its own.
pub(crate) fn without_sound_errors(open_device: impl FnOnce()) {
    #[cfg(target_os = "linux")]
    let _unread = alsa::Output::local_error_handler();
    open_device();
}
