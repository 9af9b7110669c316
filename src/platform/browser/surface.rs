//! The canvas that the game draws on, and the time for which it is seen.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::inbox::deliver;

#[wasm_bindgen(js_namespace = ["duilian", "surface"])]
extern "C" {
    #[wasm_bindgen(js_name = millisecondsHidden)]
    fn milliseconds_hidden() -> f64;

    /// `wake` is called when a gamepad is used, of which the browser sends no event.
    fn listen(wake: JsValue);

    fn reveal();
}

pub(super) fn plugin(app: &mut App) {
    listen(Closure::<dyn Fn()>::new(|| deliver(|_| {})).into_js_value());
    let has_text = any_with_component::<Text>;
    app.add_systems(Last, (|| reveal()).run_if(has_text.and_then(run_once)));
}

pub(super) fn window() -> Window {
    Window {
        canvas: Some("#game".into()),
        // The page decides which keys are the game's, so that the browser keeps its own.
        prevent_default_event_handling: false,
        ..default()
    }
}

/// The time by which the game's clocks run. It stands still while the page is hidden, since the
/// browser may then give the game no frame in which to pause.
pub(crate) fn now() -> Instant {
    let hidden = Duration::try_from_secs_f64(milliseconds_hidden() / 1000.0).unwrap_or_default();
    let now = Instant::now();
    now.checked_sub(hidden).unwrap_or(now)
}
