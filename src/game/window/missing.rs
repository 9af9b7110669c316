//! Telling a player what their machine lacks, and what to install.

use std::env;
use std::io::{self, Write};

#[derive(Clone, Copy)]
pub(super) enum Missing {
    Display,
    Keyboard,
    Driver,
    /// The driver works, but cannot draw on this display.
    Surface,
}

impl Missing {
    fn advice(self) -> &'static str {
        match self {
            Self::Display => {
                "there is no display to open a window on, or the libraries for it are missing\n\
                 Run it in a desktop session. On Debian or Ubuntu, install libx11-xcb1, \
                 libxcursor1 and libxi6, or libwayland-client0 for Wayland.\n\
                 `duilian --help` lists the commands that need no window."
            }
            Self::Keyboard => {
                "the keyboard library is missing\nOn Debian or Ubuntu, install libxkbcommon-x11-0."
            }
            Self::Driver => {
                "no usable graphics driver was found, for Vulkan or for OpenGL\n\
                 On Debian or Ubuntu, install libvulkan1 and mesa-vulkan-drivers, or libegl1 and \
                 libgl1-mesa-dri. Both also work with no GPU."
            }
            Self::Surface => {
                "the graphics driver cannot draw on this display\n\
                 Try another, by setting WGPU_BACKEND to gl or vulkan. On Debian or Ubuntu, they \
                 need libegl1 and libgl1-mesa-dri, or libvulkan1 and mesa-vulkan-drivers."
            }
        }
    }

    /// The variable that rules out what would otherwise be tried.
    fn setting(self) -> Option<&'static str> {
        match self {
            Self::Display => Some("WAYLAND_DISPLAY"),
            Self::Driver | Self::Surface => Some("WGPU_BACKEND"),
            Self::Keyboard => None,
        }
    }

    pub(super) fn give_up(self) -> ! {
        let mut message = format!("error: {}\n", self.advice());
        if let Some((name, value)) =
            self.setting().and_then(|name| Some((name, env::var(name).ok()?)))
        {
            message += &format!("{name} is set to {value:?}. If that is wrong, unset it.\n");
        }
        // `eprintln!` would panic if nothing can be written.
        _ = io::stderr().write_all(message.as_bytes());
        std::process::exit(1)
    }
}

/// Bevy and winit have no way but a panic to say these things. These are parts of their messages.
const SIGNS: [(&str, Missing); 4] = [
    ("Failed to build event loop", Missing::Display),
    ("libxkbcommon", Missing::Keyboard),
    ("Failed to create wgpu surface", Missing::Surface),
    ("No supported formats for surface", Missing::Surface),
];

pub(super) fn explain_panics() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match SIGNS.iter().find(|(sign, _)| message.contains(sign)) {
            Some((_, missing)) => missing.give_up(),
            None => usual(panic),
        }
    }));
}
