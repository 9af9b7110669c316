//! Printing on Windows, where a program that opens no console on a double click starts with none.

use win32console::console::{HandleType, WinConsole};

/// `ATTACH_PARENT_PROCESS` in the Windows API.
const PARENT_PROCESS: u32 = u32::MAX;

/// Joins the terminal that started the program, if one did. Output to a file or a pipe stays there.
pub(crate) fn attach_console() {
    let redirected = [HandleType::Output, HandleType::Error].map(|stream| {
        let handle = WinConsole::get_std_handle(stream).ok().filter(|handle| !handle.is_null());
        handle.map(|handle| (stream, handle))
    });
    if WinConsole::attach_console(PARENT_PROCESS).is_ok() {
        for (stream, handle) in redirected.into_iter().flatten() {
            WinConsole::set_std_handle(stream, handle).ok();
        }
    }
}
