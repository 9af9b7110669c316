//! The game in a real window: Bevy's own plugins, set up in one place.

use std::process::ExitCode;
use std::time::Instant;

use bevy::app::{TaskPoolOptions, TaskPoolThreadAssignmentPolicy};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::WindowResizeConstraints;

use super::{DuilianPlugin, LinkPlugin, Start, SwapPlugin, theme};

/// Runs the game until its window is closed.
pub(crate) fn open(start: Start) -> ExitCode {
    explain_what_is_missing();
    let exit = App::new()
        .add_plugins(engine())
        .add_plugins((DuilianPlugin { start, ..default() }, LinkPlugin, SwapPlugin, theme::speaker))
        .add_systems(Startup, |mut languages: ResMut<theme::Languages>| {
            languages.system = sys_locale::get_locale()
        })
        .add_systems(First, read_the_time.before(TimeSystems))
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
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // It would show each frame one frame late, and a resting game has no next frame.
        .disable::<PipelinedRenderingPlugin>()
}

/// Left alone, Bevy takes the time at which the last frame was drawn. A rest would then be counted
/// one frame after it ended, and a pause would be charged to the clock.
fn read_the_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// Bevy has no way but a panic to say that the machine lacks something. These are parts of its
/// messages, each with what a player can do about it.
const MISSING: [(&str, &str); 3] = [
    (
        "Failed to build event loop",
        "there is no display to open a window on, or the libraries for it are missing\n\
         Run it in a desktop session. On Debian or Ubuntu, install libxcursor1, libxi6 and libxrandr2.\n\
         `duilian --help` lists the commands that need no window.",
    ),
    (
        "Unable to find a GPU",
        "no usable graphics driver was found\n\
         On Debian or Ubuntu, install libvulkan1 and mesa-vulkan-drivers, which also work with no GPU.",
    ),
    (
        "libxkbcommon",
        "the keyboard library is missing\nOn Debian or Ubuntu, install libxkbcommon-x11-0.",
    ),
];

fn explain_what_is_missing() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let Some((_, advice)) = MISSING.iter().find(|(sign, _)| message.contains(sign)) else {
            return usual(panic);
        };
        eprintln!("error: {advice}");
        std::process::exit(1);
    }));
}
