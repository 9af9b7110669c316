//! The size and the shape of the interface in the window.

use std::hash::Hash;

use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::ui_widgets::Slider;

use crate::game::flow::{GameSystems, Screen};
use crate::game::input::IsPressable;
use crate::game::saves::Persistent;
use crate::save::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WindowShape>();
    app.add_systems(Update, scale_interface.in_set(GameSystems::Receive));
    let follow = (follow_shape, enlarge_targets, keep_least_room).chain();
    app.add_systems(PostUpdate, (follow, size_texts).in_set(Reshape).before(UiSystems::Prepare));
}

/// Nodes take on the layout that they have for the window's shape.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Reshape;

/// A desktop's window of the usual size. The editors need this much, and are scaled down in less.
pub(crate) const DESKTOP_ROOM: Vec2 = vec2(1000.0, 720.0);

/// On a player's screen nothing that can be pressed is smaller than this, so that a finger hits it.
pub(crate) const TARGET: f32 = 44.0;

/// Which way the screen is laid out.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum WindowShape {
    /// A desktop's window.
    #[default]
    Wide,
    /// An upright phone.
    Tall,
    /// A phone on its side, or a small window.
    Low,
}

impl WindowShape {
    /// The room that its layouts need. In a smaller window they are scaled down.
    fn least_room(self) -> Vec2 {
        match self {
            Self::Wide => vec2(1000.0, 640.0),
            Self::Tall => vec2(360.0, 640.0),
            Self::Low => vec2(640.0, 360.0),
        }
    }

    fn of(room: Vec2) -> Self {
        if room.y > room.x {
            Self::Tall
        } else if room.cmpge(Self::Wide.least_room()).all() {
            Self::Wide
        } else {
            Self::Low
        }
    }
}

/// A node's layout for each shape of window.
#[derive(Component)]
#[require(Node)]
pub(crate) struct ByShape {
    pub(crate) wide: Node,
    pub(crate) tall: Node,
    pub(crate) low: Node,
}

/// One layout for a desktop's window, and another for a phone, whichever way it is held.
pub(crate) fn by_size(roomy: Node, compact: Node) -> ByShape {
    ByShape { wide: roomy, tall: compact.clone(), low: compact }
}

/// One layout for a window that is wider than it is high, and another for one that is upright.
pub(crate) fn by_orientation(across: Node, upright: Node) -> ByShape {
    ByShape { wide: across.clone(), tall: upright, low: across }
}

/// The size of a text in a desktop's window, and on a phone.
#[derive(Component, Clone, Copy)]
pub(crate) struct TextSize {
    pub(crate) roomy: f32,
    pub(crate) compact: f32,
}

fn scale_interface(
    window: Single<&Window>,
    settings: Res<Persistent<Settings>>,
    screen: Res<State<Screen>>,
    mut scale: ResMut<UiScale>,
    mut shape: ResMut<WindowShape>,
) {
    let chosen = settings.interface_size as f32 / 100.0;
    let own_shape = WindowShape::of(window.size() / chosen);
    shape.set_if_neq(if screen.is_editor() { WindowShape::Wide } else { own_shape });
    let room = if screen.is_editor() { DESKTOP_ROOM } else { shape.least_room() };
    let most = (window.size() / room).min_element();
    // In a large window the interface grows, but less than the board does. On a phone it does not.
    let usual = if *shape == WindowShape::Wide { DESKTOP_ROOM } else { 1.25 * room };
    let growth = (window.size() / usual).min_element().max(1.0).sqrt();
    // Each new size draws all glyphs again, so sizes come in steps.
    let stepped = ((growth * chosen).min(most) * 20.0 + 0.01).floor().max(1.0) / 20.0;
    if scale.0 != stepped {
        scale.0 = stepped;
    }
}

fn follow_shape(nodes: Query<(Ref<ByShape>, &mut Node)>, shape: Res<WindowShape>) {
    for (layouts, mut node) in nodes {
        if shape.is_changed() || layouts.is_changed() {
            let wanted = match *shape {
                WindowShape::Wide => &layouts.wide,
                WindowShape::Tall => &layouts.tall,
                WindowShape::Low => &layouts.low,
            };
            node.set_if_neq(wanted.clone());
        }
    }
}

/// The editors, which are made for a mouse, keep the same widgets small.
fn enlarge_targets(
    targets: Query<&mut Node, (Or<(IsPressable, With<Slider>)>, Changed<Node>)>,
    screen: Res<State<Screen>>,
) {
    let enlarged = |side| match side {
        Val::Px(pixels) if !screen.is_editor() => px(pixels.max(TARGET)),
        _ => side,
    };
    for mut node in targets {
        let large =
            Node { width: enlarged(node.width), height: enlarged(node.height), ..node.clone() };
        node.set_if_neq(large);
    }
}

/// A minimised window may have no size. Margins would then leave some nodes less than none, on which
/// Bevy panics (bevy_ui 0.19.1, `src/ui_node.rs:2749`).
fn keep_least_room(roots: Query<&mut Node, (Without<ChildOf>, Changed<Node>)>) {
    let least = px(WindowShape::Low.least_room().min_element());
    for mut root in roots {
        let mut roomy = root.clone();
        if root.width == percent(100) {
            roomy.min_width = least;
        }
        if root.height == percent(100) {
            roomy.min_height = least;
        }
        root.set_if_neq(roomy);
    }
}

fn size_texts(texts: Query<(Ref<TextSize>, &mut TextFont)>, shape: Res<WindowShape>) {
    for (size, font) in texts {
        if shape.is_changed() || size.is_changed() {
            let pixels = if *shape == WindowShape::Wide { size.roomy } else { size.compact };
            font.map_unchanged(|font| &mut font.font_size).set_if_neq(pixels.into());
        }
    }
}
