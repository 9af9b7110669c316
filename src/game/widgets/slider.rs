//! Bevy's slider, with our look.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy::ui_widgets::{Slider, SliderRange, SliderThumb, SliderValue, TrackClick};

use super::layout::{floating, growing, row, square};
use crate::game::palette;
use crate::game::theme::Fill;

const THUMB: f32 = 20.0;

/// A slider over whole numbers. It tells of a drag by `ValueChange<f32>`, and shows what
/// `Widgets::set_slider` gives it. Keys cannot reach it, so it belongs between a stepper's buttons.
pub(crate) fn slider(range: RangeInclusive<u32>) -> impl Bundle {
    let track =
        Node { width: percent(100), height: px(6), border_radius: BorderRadius::MAX, ..default() };
    // The thumb's left edge runs along this, which is shorter than the track by the thumb's width.
    let rail = Node { left: px(0), right: px(THUMB), height: px(THUMB), ..floating(default()) };
    let thumb = Node { border_radius: BorderRadius::MAX, ..floating(square(THUMB)) };
    (
        Slider { track_click: TrackClick::Snap, ..default() },
        SliderRange::new(*range.start() as f32, *range.end() as f32),
        Node { height: px(30), ..growing(row(0.0)) },
        children![
            (track, Fill(palette::EDGE)),
            (rail, children![(SliderThumb, thumb, Fill(palette::STAR))]),
        ],
    )
}

pub(super) fn place_thumbs(
    sliders: Query<(Entity, &SliderValue, &SliderRange), Changed<SliderValue>>,
    children: Query<&Children>,
    mut thumbs: Query<&mut Node, With<SliderThumb>>,
) {
    for (slider, value, range) in sliders {
        let mut thumbs = thumbs.iter_many_mut(children.iter_descendants(slider));
        while let Some(mut thumb) = thumbs.fetch_next() {
            thumb.left = percent(100.0 * range.thumb_position(value.0));
        }
    }
}
