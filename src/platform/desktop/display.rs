//! Connecting to the display, or saying why that cannot be done.

use std::panic::{self, AssertUnwindSafe};

use bevy::prelude::*;
use bevy::winit::WinitPlugin;

use super::missing::Missing;

/// Takes the place of Bevy's `WinitPlugin`, which panics if it cannot connect (bevy_winit 0.19.1,
/// `src/lib.rs:128`). To connect is all that it does which can fail.
pub(super) fn plugin(app: &mut App) {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let connected = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(WinitPlugin::default());
    }));
    panic::set_hook(usual_hook);

    if lacks_keyboard_library() {
        Missing::Keyboard.give_up();
    }
    if connected.is_err() {
        Missing::Display.give_up();
    }
}

/// winit loads the library as it connects on X11, but on Wayland only once it finds a keyboard.
#[cfg(target_os = "linux")]
fn lacks_keyboard_library() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    let is_x11 = !is_wayland && is_set("DISPLAY");
    (is_wayland || is_x11) && xkbcommon_dl::xkbcommon_option().is_none()
        || is_x11 && xkbcommon_dl::x11::xkbcommon_x11_option().is_none()
}

#[cfg(not(target_os = "linux"))]
fn lacks_keyboard_library() -> bool {
    false
}
