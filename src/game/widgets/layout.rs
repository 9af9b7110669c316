//! Rows, columns, panels and pages.

use bevy::prelude::*;

use crate::game::palette;
use crate::game::shape::{ByShape, by_size};
use crate::game::theme::{Fill, Stroke};

pub(crate) fn row(gap: f32) -> Node {
    Node { column_gap: px(gap), row_gap: px(gap), align_items: AlignItems::Center, ..default() }
}

/// A row whose children share its width.
pub(crate) fn evenly(gap: f32) -> Node {
    Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_auto_columns: vec![GridTrack::fr(1.0)],
        ..row(gap)
    }
}

pub(crate) fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

/// Rows of `columns` equal cells.
pub(crate) fn grid(columns: u16, gap: f32) -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        ..row(gap)
    }
}

pub(crate) fn square(side: f32) -> Node {
    Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() }
}

/// The layout of a node that is not shown, and takes up no room.
pub(crate) fn hidden() -> Node {
    Node { display: Display::None, ..default() }
}

/// `node`, taken out of its parent's rows and columns.
pub(crate) fn floating(node: Node) -> Node {
    Node { position_type: PositionType::Absolute, ..node }
}

/// `node`, with its children in the middle both ways.
pub(crate) fn centred(node: Node) -> Node {
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..node }
}

/// `node`, going on to a new line where the window is too narrow.
pub(crate) fn wrapping(node: Node) -> Node {
    // In a parent that is narrower than its own padding, `max_width` is below zero. Bevy's
    // `BorderRadius::resolve_single_corner` panics on such a size, and `min_width` rules it out.
    Node { flex_wrap: FlexWrap::Wrap, min_width: px(0), max_width: percent(100), ..node }
}

/// `node`, with its children pushed apart to its ends.
pub(crate) fn spread(node: Node) -> Node {
    Node { justify_content: JustifyContent::SpaceBetween, ..node }
}

/// `node`, taking whatever room its siblings leave, and no more.
pub(crate) fn growing(node: Node) -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), min_height: px(0), ..node }
}

/// The same for a text in a row. Bevy takes a text's least size for its size (`resolve_axis` in
/// bevy_ui's `measurement.rs`), so with [`growing`] it would be measured with no width or height.
pub(crate) fn growing_text() -> Node {
    Node { min_width: auto(), min_height: auto(), ..growing(default()) }
}

/// `node`, as large as the window or its parent.
pub(crate) fn full(node: Node) -> Node {
    Node { width: percent(100), height: percent(100), ..floating(node) }
}

pub(crate) fn panel(node: Node) -> impl Bundle {
    (framed(node), panel_colours())
}

/// The two halves of [`panel`], for one that is laid out [`ByShape`].
pub(crate) fn framed(node: Node) -> Node {
    Node { border: UiRect::all(px(1)), border_radius: BorderRadius::all(px(18)), ..node }
}

pub(crate) fn panel_colours() -> impl Bundle {
    (Fill(palette::PANEL), Stroke(palette::EDGE))
}

/// A page down the middle of the window, as wide as `width` if there is room.
pub(crate) fn centre_page(width: f32) -> impl Bundle {
    let page = |padding: f32| Node {
        width: percent(100),
        max_width: px(width),
        height: percent(100),
        margin: UiRect::horizontal(auto()),
        padding: UiRect::axes(px(4), px(padding)),
        ..column(0.6 * padding)
    };
    by_size(page(20.0), page(8.0))
}

/// A column, which a phone on its side shows as two.
pub(crate) fn folding(gap: f32) -> ByShape {
    let low = Node { column_gap: px(2.0 * gap), ..grid(2, gap) };
    ByShape { wide: column(gap), tall: column(gap), low }
}

/// Two columns, or one in an upright window.
pub(crate) fn entries() -> ByShape {
    ByShape { wide: grid(2, 8.0), tall: grid(1, 4.0), low: grid(2, 4.0) }
}
