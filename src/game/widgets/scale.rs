//! The size and the shape of the interface in the window.

use bevy::prelude::*;

use crate::game::flow::{GameSystems, Screen};
use crate::game::saves::Persistent;
use crate::save::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WindowShape>();
    app.add_systems(Update, (scale_interface, follow_shape).chain().after(GameSystems::UpdateUi));
}

/// Every screen is laid out to fit this much room, and is scaled so that the window offers it.
pub(crate) const LEAST_ROOM: Vec2 = vec2(1000.0, 720.0);

/// The same in an upright window, for the screens that rearrange themselves there.
const LEAST_TALL_ROOM: Vec2 = vec2(680.0, 1120.0);

/// Which way the screen is laid out: whichever lets the interface be larger.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
enum WindowShape {
    #[default]
    Wide,
    Tall,
}

#[derive(Component)]
struct ByShape {
    wide: Node,
    tall: Node,
}

/// A node that is laid out one way in a wide window, and another in a tall one.
pub(crate) fn by_shape(wide: Node, tall: Node) -> impl Bundle {
    (wide.clone(), ByShape { wide, tall })
}

fn scale_interface(
    window: Single<&Window>,
    settings: Res<Persistent<Settings>>,
    screen: Res<State<Screen>>,
    mut scale: ResMut<UiScale>,
    mut shape: ResMut<WindowShape>,
) {
    let most_if_wide = (window.size() / LEAST_ROOM).min_element();
    let most_if_tall = (window.size() / LEAST_TALL_ROOM).min_element();
    let is_editor = matches!(**screen, Screen::Workbench | Screen::PackEditor);
    let is_tall = most_if_tall > most_if_wide && !is_editor;
    let most = if is_tall { most_if_tall } else { most_if_wide };
    shape.set_if_neq(if is_tall { WindowShape::Tall } else { WindowShape::Wide });
    // In a large window the interface grows, but less than the board does.
    let wanted = most.max(1.0).sqrt() * settings.interface_size as f32 / 100.0;
    // Each new size draws all glyphs again, so sizes come in steps.
    let stepped = (wanted.min(most) * 20.0 + 0.01).floor().max(1.0) / 20.0;
    if scale.0 != stepped {
        scale.0 = stepped;
    }
}

fn follow_shape(nodes: Query<(Ref<ByShape>, &mut Node)>, shape: Res<WindowShape>) {
    for (layouts, mut node) in nodes {
        if shape.is_changed() || layouts.is_changed() {
            let wanted = if *shape == WindowShape::Tall { &layouts.tall } else { &layouts.wide };
            node.set_if_neq(wanted.clone());
        }
    }
}
