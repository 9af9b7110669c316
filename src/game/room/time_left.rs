//! The time in which the rest play on for their places, once someone has finished.

use bevy::prelude::*;

use super::client::RoomClient;
use crate::game::activity::Changes;
use crate::game::flow::GameSystems;
use crate::game::palette;
use crate::game::theme::Fill;
use crate::game::widgets::{FIGURE, ONE_LINE, Widgets};
use crate::game::words::{on_a_clock, say};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::UpdateUi));
}

#[derive(Component)]
struct TimeLeft;

/// It takes no room until there is such a time.
pub(super) fn time_left() -> impl Bundle {
    let node = Node {
        display: Display::None,
        padding: UiRect::axes(px(8), px(4)),
        border_radius: BorderRadius::all(px(10)),
        flex_shrink: 0.0,
        ..default()
    };
    (TimeLeft, FIGURE.sized(20.0).on_phones(12.0).blank(), ONE_LINE, node, Fill(palette::PANEL))
}

fn show(
    mut commands: Commands,
    text: Single<(Entity, Has<Changes>), With<TimeLeft>>,
    room: If<Res<RoomClient>>,
    time: Res<Time<Real>>,
    mut widgets: Widgets,
) {
    let (text, is_ticking) = *text;
    let left = room.view.running_round().and_then(|round| round.time_left(time.elapsed()));
    let left = left.filter(|left| !left.is_zero());
    widgets.set_shown(text, left.is_some());
    if let Some(left) = left {
        widgets.set_text(text, say!("room-time-left", time = on_a_clock(left)));
        commands.entity(text).insert_if(Changes::EverySecond, || !is_ticking);
    } else if is_ticking {
        commands.entity(text).remove::<Changes>();
    }
}
