//! Showing toasts, at the top of the window.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::buttons::button;
use super::layout::{column, floating, growing, panel, row};
use super::text::BODY;
use crate::game::flow::Screen;
use crate::game::input::{OverDialogs, Shortcut};
use crate::game::palette;
use crate::game::words::{Phrase, ScreenToast, Toast, say};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show).add_observer(show_on_screen);
}

#[derive(Component)]
struct ToastList;

#[derive(Component)]
struct OfScreen;

fn show(toast: On<Toast>, mut commands: Commands, lists: Query<Entity, With<ToastList>>) {
    spawn(&mut commands, lists.single().ok(), toast.0.clone());
}

fn show_on_screen(
    toast: On<ScreenToast>,
    mut commands: Commands,
    lists: Query<Entity, With<ToastList>>,
    earlier: Query<Entity, With<OfScreen>>,
    screen: Res<State<Screen>>,
) {
    for note in earlier {
        commands.entity(note).try_despawn();
    }
    let note = spawn(&mut commands, lists.single().ok(), toast.0.clone());
    commands.entity(note).insert((OfScreen, DespawnOnExit(**screen)));
}

fn spawn(commands: &mut Commands, list: Option<Entity>, words: Phrase) -> Entity {
    let list = list.unwrap_or_else(|| {
        let node =
            Node { top: px(8), left: percent(15), width: percent(70), ..floating(column(6.0)) };
        commands.spawn((ToastList, OverDialogs, node, GlobalZIndex(20))).id()
    });
    let note = (
        panel(Node { padding: UiRect::all(px(14)), ..row(14.0) }),
        children![
            (growing(default()), children![BODY.sized(15.0).coloured(palette::INK).text(words)]),
            button(say!("ok"), Shortcut::Key('K'), dismiss),
        ],
    );
    commands.spawn((note, ChildOf(list))).id()
}

fn dismiss(press: On<Activate>, mut commands: Commands, parents: Query<&ChildOf>) {
    if let Ok(&ChildOf(note)) = parents.get(press.entity) {
        commands.entity(note).try_despawn();
    }
}
