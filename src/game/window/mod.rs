//! The game in a real window: Bevy's own plugins, set up in one place.

mod graphics;
mod icon;
mod input_method;
#[cfg(target_os = "macos")]
mod macos_menu;
mod missing;

use std::process::ExitCode;

use bevy::app::{
    TaskPoolOptions, TaskPoolThreadAssignmentPolicy, TerminalCtrlCHandlerPlugin, ctrlc,
};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::WindowResizeConstraints;

use super::pacing::EventLoopWaker;
use super::{DuilianPlugin, LinkPlugin, Start, SwapPlugin, theme};

/// Runs the game until its window is closed.
pub(crate) fn open(start: Start) -> ExitCode {
    missing::explain_panics();
    let exit = App::new()
        .add_plugins(engine())
        .add_plugins((DuilianPlugin { start, ..default() }, LinkPlugin, SwapPlugin))
        .add_plugins((
            theme::sound,
            icon::plugin,
            input_method::plugin,
            end_at_ctrl_c,
            #[cfg(target_os = "macos")]
            macos_menu::plugin,
        ))
        .add_systems(Startup, read_the_language)
        .add_systems(Last, drop_meshes.run_if(run_once))
        .run();
    if exit.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn engine() -> impl PluginGroup {
    let window = Window {
        title: "Duilian".into(),
        name: Some("duilian".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: 640.0,
            min_height: 480.0,
            ..default()
        },
        ..default()
    };
    // Searches and bots are the only heavy work, so they may have every core.
    let async_compute = TaskPoolThreadAssignmentPolicy {
        min_threads: bevy::tasks::available_parallelism().max(2),
        max_threads: usize::MAX,
        ..TaskPoolOptions::default().async_compute
    };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(TaskPoolPlugin { task_pool_options: TaskPoolOptions { async_compute, ..default() } })
        // These report errors that the game plays on through, such as a machine with no gamepad support.
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "bevy_gilrs=off,gilrs_core=off,rfd=off,sctk_adwaita=off".into(),
            ..default()
        })
        .add_before::<RenderPlugin>(graphics::plugin)
        .disable::<RenderPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
        // It would show each frame one frame late, and a resting game has no next frame.
        .disable::<PipelinedRenderingPlugin>()
}

/// Bevy's own handler only sets a flag for the next frame, which a resting game does not have
/// (bevy_app 0.19.1, `src/terminal_ctrl_c_handler.rs:50`).
fn end_at_ctrl_c(app: &mut App) {
    let waker = app.world().resource::<EventLoopWaker>().clone();
    let handled = ctrlc::try_set_handler(move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        waker.wake_by_ref();
    });
    if handled.is_ok() {
        app.add_systems(First, TerminalCtrlCHandlerPlugin::exit_on_flag);
    }
}

fn read_the_language(mut languages: ResMut<theme::Languages>) {
    languages.system = sys_locale::get_locale();
}

/// The game has no meshes. Bevy makes one in case it does, and would spend 8 MiB on storing it
/// (bevy_sprite_render 0.19.1, `src/sprite_mesh/mod.rs:47`).
fn drop_meshes(mut meshes: ResMut<Assets<Mesh>>) {
    for mesh in Vec::from_iter(meshes.ids()) {
        meshes.remove(mesh);
    }
}
