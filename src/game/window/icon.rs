//! The window's icon, on the systems that let a program set it. Wayland takes the desktop entry's.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

use crate::game::theme::{Art, Drawing};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon);
}

const SIDE: u32 = 128;

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for &WindowCreated { window } in created.read() {
        let pixels = Art::of(Drawing::Icon).image(SIDE).and_then(|image| image.data);
        let icon = pixels.and_then(|pixels| Icon::from_rgba(pixels, SIDE, SIDE).ok());
        WINIT_WINDOWS.with_borrow(|all| {
            if let Some(window) = all.get_window(window) {
                window.set_window_icon(icon);
            }
        });
    }
}
