//! A panel in the middle of a darkened window. Nothing behind it can be clicked or keyed.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::layout::{centred, column, full, panel};
use super::text::{CENTRED, HEADING};
use crate::game::input::Modal;
use crate::game::palette;
use crate::game::words::Phrase;

/// `root` goes on its outermost node, and should say when the dialog ends.
pub(crate) fn dialog(
    commands: &mut Commands,
    root: impl Bundle,
    title: Phrase,
    content: impl FnOnce(&mut ChildSpawnerCommands),
) {
    wide_dialog(commands, root, title, 440.0, content);
}

pub(crate) fn wide_dialog(
    commands: &mut Commands,
    root: impl Bundle,
    title: Phrase,
    width: f32,
    content: impl FnOnce(&mut ChildSpawnerCommands),
) {
    let scrim = (Modal, centred(full(column(0.0))), BackgroundColor(palette::SCRIM));
    let sheet = Node {
        width: px(width),
        max_width: percent(96),
        padding: UiRect::axes(px(32), px(26)),
        ..column(10.0)
    };
    let heading =
        (HEADING.text(title), CENTRED, Node { margin: UiRect::bottom(px(6)), ..default() });
    commands.spawn((scrim, root)).with_children(|scrim| {
        scrim.spawn(panel(sheet)).with_child(heading).with_children(content);
    });
}

/// The observer of a button that closes the dialog which it is in.
pub(crate) fn close_dialog(press: On<Activate>, mut commands: Commands, parents: Query<&ChildOf>) {
    commands.entity(parents.root_ancestor(press.entity)).try_despawn();
}
