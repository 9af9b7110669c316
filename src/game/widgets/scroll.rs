//! A column that scrolls: by the wheel, by its bar, by a drag, or after the focus.

use bevy::camera::visibility::VisibilitySystems;
use bevy::picking::events::PointerState;
use bevy::prelude::*;
use bevy::ui::{Pressed, UiSystems};
use bevy::ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb};

use super::layout::{column, growing, row};
use crate::game::palette;

pub(super) fn plugin(app: &mut App) {
    let hide = hide_idle_bars.after(UiSystems::Layout);
    app.add_systems(PostUpdate, hide.before(VisibilitySystems::VisibilityPropagate));
}

/// A pointer that has gone this far is scrolling, and no longer pressing a button.
const SLOP: f32 = 12.0;

pub(crate) fn scrolling(
    page: &mut ChildSpawnerCommands,
    width: Val,
    gap: f32,
    content: impl FnOnce(&mut ChildSpawnerCommands),
) {
    page.spawn(Node {
        width,
        max_width: percent(100),
        align_items: AlignItems::Stretch,
        ..growing(row(2.0))
    })
    .with_children(|frame| {
        let list = Node {
            overflow: Overflow::scroll_y(),
            padding: UiRect::all(px(5)),
            ..growing(column(gap))
        };
        let list = frame.spawn((list, ScrollArea)).observe(follow_drag).with_children(content).id();
        frame.spawn((
            Node { width: px(8), ..default() },
            Scrollbar::new(list, ControlOrientation::Vertical, 40.0),
            children![(
                ScrollbarThumb { border_radius: BorderRadius::MAX, ..default() },
                BackgroundColor(palette::EDGE)
            )],
        ));
    });
}

fn hide_idle_bars(bars: Query<(&Scrollbar, &mut Visibility)>, lists: Query<&ComputedNode>) {
    for (bar, mut visibility) in bars {
        let fits =
            lists.get(bar.target).is_ok_and(|list| list.content_size().y <= list.size().y + 1.0);
        visibility.set_if_neq(if fits { Visibility::Hidden } else { Visibility::Inherited });
    }
}

fn follow_drag(
    drag: On<Pointer<Drag>>,
    mut commands: Commands,
    mut lists: Query<(&mut ScrollPosition, &ComputedNode)>,
    pressed: Query<Entity, With<Pressed>>,
    mut pointers: ResMut<PointerState>,
    scale: Res<UiScale>,
) {
    let Ok((mut position, node)) = lists.get_mut(drag.entity) else { return };
    let most = (node.content_size().y - node.size().y).max(0.0) * node.inverse_scale_factor;
    position.y = (position.y - drag.delta.y / scale.0).clamp(0.0, most);
    if drag.distance.length() > SLOP {
        // Bevy sends a click to whatever a pointer is let go over, if it was pressed there too.
        pointers.get_mut(drag.pointer_id, drag.button).pressing.clear();
        for button in pressed {
            commands.entity(button).remove::<Pressed>();
        }
    }
}
