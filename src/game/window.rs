//! The game in a real window.

use std::process::ExitCode;

use bevy::prelude::*;

use crate::game::art::{Art, Drawing};
use crate::game::language::Languages;
use crate::game::link::LinkPlugin;
use crate::game::room::Reach;
use crate::game::start::Start;
use crate::game::swap::SwapPlugin;
use crate::game::waker::EventLoopWaker;
use crate::game::{DuilianPlugin, sound};
use crate::platform;

/// The side of the window's icon, in pixels.
const ICON_SIDE: u32 = 128;

/// Runs the game until its window is closed.
pub(crate) fn open(start: Start) -> ExitCode {
    let mut app = App::new();
    app.add_plugins(platform::engine());
    app.add_plugins((DuilianPlugin { start, ..default() }, LinkPlugin, SwapPlugin));
    app.add_plugins(sound::output_plugin).insert_resource(Reach::Network);
    let waker = app.world().resource::<EventLoopWaker>();
    let icon = Art::of(Drawing::Icon).image(ICON_SIDE);
    app.add_plugins(platform::WindowSupport { waker: (**waker).clone(), icon });
    app.world_mut().resource_mut::<Languages>().system = sys_locale::get_locale();
    app.add_systems(Last, drop_meshes.run_if(run_once));
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The game has no meshes. Bevy makes one in case it does, and would spend 8 MiB on storing it
/// (bevy_sprite_render 0.19.1, `src/sprite_mesh/mod.rs:47`).
fn drop_meshes(mut meshes: ResMut<Assets<Mesh>>) {
    for mesh in Vec::from_iter(meshes.ids()) {
        meshes.remove(mesh);
    }
}
