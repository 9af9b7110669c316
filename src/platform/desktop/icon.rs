//! The window's icon, on the systems that let a program set it. Wayland takes the desktop entry's.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

use crate::platform::window::WindowSupport;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon);
}

fn set_icon(
    mut created: MessageReader<WindowCreated>,
    support: Res<WindowSupport>,
    _main_thread: NonSendMarker,
) {
    let as_icon =
        |image: &Image| Icon::from_rgba(image.data.clone()?, image.width(), image.height()).ok();
    for &WindowCreated { window } in created.read() {
        WINIT_WINDOWS.with_borrow(|all| {
            if let Some(window) = all.get_window(window) {
                window.set_window_icon(support.icon.as_ref().and_then(as_icon));
            }
        });
    }
}
