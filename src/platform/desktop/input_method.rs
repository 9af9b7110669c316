//! Having an input method ready for the first letter that is typed into a text field.
//!
//! On X11, winit turns the input method on or off only after the window's next event (winit 0.30,
//! `process_event` in `x11/event_processor.rs`). In a game at rest that event is the first letter.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, send_an_event);
}

/// Setting the title, even to what it is, has the X server send the window an event.
fn send_an_event(
    window: Single<(Entity, &Window), Changed<Window>>,
    mut was_enabled: Local<bool>,
    _on_the_main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    if std::mem::replace(&mut *was_enabled, window.ime_enabled) != window.ime_enabled {
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(real_window) = windows.get_window(entity) {
                real_window.set_title(&window.title);
            }
        });
    }
}
