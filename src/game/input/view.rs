//! Zooming and panning by keys and by a gamepad's right stick.

use bevy::prelude::*;

use super::action::{Device, ViewKey, unit_vector};

/// A player wants to see their board in another way.
#[derive(Event)]
pub(crate) struct ViewInput {
    pub(crate) device: Device,
    pub(crate) change: ViewChange,
}

#[derive(Clone, Copy)]
pub(crate) enum ViewChange {
    /// The cells become so many times as large.
    Zoom(f32),
    /// Between the whole board and a close view.
    ToggleZoom,
    /// The eye moves so many times the height or width that is in sight, with y up.
    Pan(Vec2),
}

impl From<ViewKey> for ViewChange {
    fn from(key: ViewKey) -> Self {
        const STEP: f32 = 1.4;
        match key {
            ViewKey::ZoomIn => Self::Zoom(STEP),
            ViewKey::ZoomOut => Self::Zoom(STEP.recip()),
            ViewKey::ToggleZoom => Self::ToggleZoom,
            ViewKey::Pan(direction) => Self::Pan(0.25 * unit_vector(direction)),
        }
    }
}
