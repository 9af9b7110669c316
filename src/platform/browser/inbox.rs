//! The way into the world for what the page tells between frames.

use std::cell::{OnceCell, RefCell};
use std::task::Waker;

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, RequestRedraw};

thread_local! {
    static WAITING: RefCell<CommandQueue> = RefCell::default();
    static WAKER: OnceCell<Waker> = const { OnceCell::new() };
}

pub(super) fn plugin(waker: Waker) -> impl Plugin {
    move |app: &mut App| {
        WAKER.with(|cell| _ = cell.set(waker.clone()));
        app.add_systems(First, run_commands);
    }
}

/// Runs `command` at the start of the next frame, which it brings about.
pub(super) fn deliver(command: impl FnOnce(&mut World) + Send + 'static) {
    WAITING.with_borrow_mut(|waiting| waiting.push(command));
    WAKER.with(|waker| waker.get().map(Waker::wake_by_ref));
}

pub(super) fn window_in(world: &mut World) -> Option<Entity> {
    world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).ok()
}

fn run_commands(world: &mut World) {
    let mut commands = WAITING.take();
    if !commands.is_empty() {
        commands.apply(world);
        // What they changed may take one more frame to show.
        world.write_message(RequestRedraw);
    }
}
