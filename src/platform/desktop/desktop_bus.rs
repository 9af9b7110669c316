//! What a Linux desktop tells only over D-Bus: whether it is light or dark, and that a screen reader
//! has started. With no bus, or nobody on it to ask, the game does without.

use std::sync::mpsc::{self, Sender};
use std::task::Waker;
use std::thread;
use std::time::Duration;

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::tasks::futures_lite::StreamExt;
use bevy::window::{WindowTheme, WindowThemeChanged};
use zbus::zvariant::{OwnedValue, Value};
use zbus::{Connection, Proxy};

use crate::platform::WindowSupport;

/// The portal's namespace and key for the theme.
const COLOUR_SCHEME: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<WindowSupport>().waker.clone();
    let (sender, themes) = mpsc::channel();
    let for_theme = waker.clone();
    thread::spawn(move || block_on(follow_theme(sender, for_theme)));
    thread::spawn(move || block_on(wake_for_screen_reader(waker)));

    let mut themes = SyncCell::new(themes);
    app.add_systems(
        First,
        move |window: Single<Entity, With<Window>>,
              mut changes: MessageWriter<WindowThemeChanged>| {
            changes.write_batch(
                themes.get().try_iter().map(|theme| WindowThemeChanged { window: *window, theme }),
            );
        },
    );
}

async fn follow_theme(themes: Sender<WindowTheme>, waker: Waker) -> zbus::Result<()> {
    let bus = Connection::session().await?;
    let portal = Proxy::new(
        &bus,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )
    .await?;
    let (namespace, key) = COLOUR_SCHEME;
    let mut changes =
        portal.receive_signal_with_args("SettingChanged", &[(0, namespace), (1, key)]).await?;
    loop {
        let scheme: OwnedValue = portal.call("Read", &COLOUR_SCHEME).await?;
        _ = themes.send(theme_of(&scheme));
        waker.wake_by_ref();
        if changes.next().await.is_none() {
            return Ok(());
        }
    }
}

/// The portal gives 1 for dark, 2 for light, and 0 for no preference, which is how GNOME says light.
fn theme_of(scheme: &Value) -> WindowTheme {
    match scheme {
        Value::Value(inner) => theme_of(inner),
        Value::U32(1) => WindowTheme::Dark,
        _ => WindowTheme::Light,
    }
}

/// AccessKit hears of a screen reader in the same way, and then waits for the game's next frame.
async fn wake_for_screen_reader(waker: Waker) -> zbus::Result<()> {
    let bus = Connection::session().await?;
    let status = Proxy::new(&bus, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Status").await?;
    let mut changes = status.receive_property_changed::<bool>("ScreenReaderEnabled").await;
    while let Some(change) = changes.next().await {
        // AccessKit needs a moment to join the accessibility bus, and does not say when it has.
        let wakings = if change.get().await? { 10 } else { 0 };
        for _ in 0..wakings {
            thread::sleep(Duration::from_millis(300));
            waker.wake_by_ref();
        }
    }
    Ok(())
}
