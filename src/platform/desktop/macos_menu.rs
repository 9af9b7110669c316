//! The application menu on macOS, whose Quit does what closing the window does.
//!
//! winit's own ends the process at once, with no time to ask about an unsaved level (winit 0.30.13,
//! `src/platform_impl/macos/menu.rs:71`), and Bevy has no switch to leave it out.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use muda::accelerator::{CMD_OR_CTRL, Key, KeyAccelerator};
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu};

use crate::platform::window::WindowSupport;

pub(super) fn plugin(app: &mut App) {
    // winit sets its menu when the event loop starts, so this one must come later.
    app.add_systems(Startup, replace_menu).add_systems(PreUpdate, pass_on_quit);
}

/// It stays on the main thread, as macOS requires.
struct AppMenu {
    _menu: Menu,
    quits: Receiver<()>,
}

/// Only the world itself takes a resource that must stay on the main thread.
fn replace_menu(world: &mut World) -> Result {
    let quit = MenuItem::new("Quit Duilian", true, None);
    quit.set_key_accelerator(Some(KeyAccelerator::new(CMD_OR_CTRL, Key::Character("q".into()))))?;
    let items = Submenu::with_items(
        "Duilian",
        true,
        &[
            &PredefinedMenuItem::hide(None),
            &PredefinedMenuItem::hide_others(None),
            &PredefinedMenuItem::show_all(None),
            &PredefinedMenuItem::separator(),
            &quit,
        ],
    )?;
    let menu = Menu::with_items(&[&items])?;
    menu.init_for_nsapp();

    let waker = world.resource::<WindowSupport>().waker.clone();
    let (sender, quits) = mpsc::channel();
    // The system carries out the other items itself.
    MenuEvent::set_event_handler(Some(Arc::new(move |_| {
        _ = sender.send(());
        waker.wake_by_ref();
    })));
    world.insert_non_send(AppMenu { _menu: menu, quits });
    Ok(())
}

fn pass_on_quit(
    menu: NonSend<AppMenu>,
    window: Single<Entity, With<Window>>,
    mut requests: MessageWriter<WindowCloseRequested>,
) {
    requests.write_batch(menu.quits.try_iter().map(|()| WindowCloseRequested { window: *window }));
}
