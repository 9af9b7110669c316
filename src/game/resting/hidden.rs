//! Drawing nothing while the window cannot be seen.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowOccluded;
use bevy::winit::WINIT_WINDOWS;

#[derive(Resource, Default, PartialEq)]
pub(super) struct IsSeen(pub(super) bool);

/// Some platforms report a minimised window as occluded, and others tell only if asked.
pub(super) fn switch_cameras(
    mut changes: MessageReader<WindowOccluded>,
    window: Single<(Entity, &Window)>,
    cameras: Query<&mut Camera>,
    mut is_seen: ResMut<IsSeen>,
    mut is_occluded: Local<bool>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    *is_occluded = changes.read().last().map_or(*is_occluded, |change| change.occluded);
    let is_minimised =
        || WINIT_WINDOWS.with_borrow(|all| all.get_window(entity)?.is_minimized()).unwrap_or(false);
    is_seen.set_if_neq(IsSeen(!*is_occluded && (window.focused || !is_minimised())));
    for camera in cameras {
        camera.map_unchanged(|camera| &mut camera.is_active).set_if_neq(is_seen.0);
    }
}
