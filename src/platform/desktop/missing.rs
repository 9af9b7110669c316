//! Telling a player what their machine lacks, and what to install.

use std::env;
use std::io::{self, Write};

#[derive(Clone, Copy)]
pub(super) enum Missing {
    Display,
    Keyboard,
    Driver,
    /// There are drivers, but none can draw on this display.
    Surface,
}

impl Missing {
    fn cause(self) -> &'static str {
        match self {
            Self::Display => {
                "there is no display to open a window on, or the libraries for it are missing"
            }
            Self::Keyboard => "the keyboard library is missing",
            Self::Driver => "no usable graphics driver was found",
            Self::Surface => "no graphics driver can draw on this display",
        }
    }

    fn advice(self) -> &'static str {
        match self {
            Self::Display => {
                "Run it in a desktop session. On Debian or Ubuntu, install libx11-xcb1, \
                 libxcursor1 and libxi6, or libwayland-client0 for Wayland.\n\
                 `duilian --help` lists the commands that need no window."
            }
            Self::Keyboard => "On Debian or Ubuntu, install libxkbcommon-x11-0.",
            Self::Driver | Self::Surface if cfg!(target_os = "linux") => {
                "On Debian or Ubuntu, install libvulkan1 and mesa-vulkan-drivers for Vulkan, or \
                 libegl1 and libgl1-mesa-dri for OpenGL. Both also work with no GPU."
            }
            Self::Driver | Self::Surface => "Update the graphics driver, or the system.",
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
        let mut message = format!("error: {}\n{}\n", self.cause(), self.advice());
        if let Some((name, value)) =
            self.setting().and_then(|name| Some((name, env::var(name).ok()?)))
        {
            message += &format!("{name} is set to {value:?}. If that is wrong, unset it.\n");
        }
        // `eprintln!` would panic if nothing can be written.
        _ = io::stderr().write_all(message.as_bytes());
        #[cfg(windows)]
        show_if_no_console(message);
        std::process::exit(1)
    }
}

/// After a double click there is no console to read a message in.
#[cfg(windows)]
fn show_if_no_console(message: String) {
    if std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null() {
        rfd::MessageDialog::new().set_title("Duilian").set_description(message).show();
    }
}

#[cfg(windows)]
pub(super) fn show_panics() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        usual(panic);
        // On the main thread a box would hand messages to the event loop that is panicking.
        let report = panic.to_string();
        _ = std::thread::spawn(|| show_if_no_console(report)).join();
    }));
}
