//! Waking a resting game for a gamepad, which sends the window no events of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Waker;
use std::time::Duration;

use bevy::prelude::*;
use gilrs::GilrsBuilder;

use crate::platform::window::WindowSupport;

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<WindowSupport>().waker.clone();
    let is_focused = Arc::default();
    app.insert_resource(IsFocused(Arc::clone(&is_focused))).add_systems(Last, pass_on_focus);
    std::thread::spawn(move || listen(&waker, &is_focused));
}

/// While the window is in the background, the gamepad is playing something else.
#[derive(Resource)]
struct IsFocused(Arc<AtomicBool>);

fn pass_on_focus(window: Single<&Window>, is_focused: Res<IsFocused>) {
    is_focused.0.store(window.focused, Ordering::Relaxed);
}

/// Bevy reads the events through a connection of its own, and only during a frame.
fn listen(waker: &Waker, is_focused: &AtomicBool) {
    let Ok(mut pads) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    loop {
        let mut has_news = pads.next_event_blocking(None).is_some();
        // Bevy's connection gets time to receive them too, and a burst of events wakes it once.
        std::thread::sleep(Duration::from_millis(10));
        while pads.next_event().is_some() {
            has_news = true;
        }
        if has_news && is_focused.load(Ordering::Relaxed) {
            waker.wake_by_ref();
        }
    }
}
