//! News that is not about the game on the board. It stays until it is dismissed, and stops nothing.

use bevy::prelude::*;

use super::widgets::{BODY, button, column, floating, growing, panel, row};
use super::{Phrase, palette, say};
use crate::game::input::{OverDialogs, Shortcut};
use crate::game::rest::{Need, Wake};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show);
}

#[derive(Event)]
pub(crate) struct Toast(pub(crate) Phrase);

#[derive(Component)]
struct Tray;

fn show(
    toast: On<Toast>,
    mut commands: Commands,
    tray: Option<Single<Entity, With<Tray>>>,
    mut wake: ResMut<Wake>,
) {
    let node = Node { top: px(8), left: percent(15), width: percent(70), ..floating(column(6.0)) };
    let tray = tray.map_or_else(
        || commands.spawn((Tray, OverDialogs, node, GlobalZIndex(20))).id(),
        |tray| *tray,
    );
    let note = commands
        .spawn((panel(Node { padding: UiRect::all(px(14)), ..row(14.0) }), ChildOf(tray)))
        .id();
    commands.entity(note).insert(children![
        (
            growing(default()),
            children![BODY.sized(15.0).coloured(palette::INK).text(toast.0.clone())]
        ),
        button(say!("ok"), Shortcut::Key('K'), move |world| _ = world.try_despawn(note)),
    ]);
    wake.need(Need::Frame);
}
