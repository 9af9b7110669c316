//! Showing toasts, in a band at the top of the window. The screen beneath makes room for it.

use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::ui_widgets::Activate;

use super::buttons::button;
use super::layout::{column, floating, growing_text, row};
use super::scroll::scrollable;
use super::text::{BODY, WRAPPED};
use crate::game::flow::Screen;
use crate::game::input::{OverDialogs, Shortcut};
use crate::game::palette;
use crate::game::shape::Reshape;
use crate::game::theme::{Fill, Stroke};
use crate::game::words::{Announced, Phrase, ScreenToast, Toast, say};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show).add_observer(show_on_screen).add_observer(stay_behind);
    app.add_systems(Startup, spawn_list);
    app.add_systems(PostUpdate, make_room.after(Reshape).before(UiSystems::Prepare));
}

#[derive(Component)]
struct ToastList;

#[derive(Component)]
struct Note;

/// On the note of a [`ScreenToast`].
#[derive(Component)]
struct OfScreen;

fn show(toast: On<Toast>, mut commands: Commands) {
    commands.spawn(note(toast.0.clone()));
}

fn show_on_screen(
    toast: On<ScreenToast>,
    mut commands: Commands,
    earlier: Query<Entity, With<OfScreen>>,
    screen: Res<State<Screen>>,
) {
    for note in earlier {
        commands.entity(note).try_despawn();
    }
    commands.spawn((note(toast.0.clone()), OfScreen, DespawnOnExit(**screen)));
}

fn spawn_list(mut commands: Commands) {
    let node = Node {
        width: percent(100),
        max_height: percent(45),
        overflow: Overflow::scroll_y(),
        ..floating(column(0.0))
    };
    commands.spawn((ToastList, OverDialogs, scrollable(), node, GlobalZIndex(20)));
}

fn note(words: Phrase) -> impl Bundle {
    let node = Node {
        padding: UiRect::axes(px(14), px(6)),
        border: UiRect::bottom(px(2)),
        flex_shrink: 0.0,
        ..row(14.0)
    };
    let words =
        (BODY.coloured(palette::INK).text(words), WRAPPED, Announced::AtFirst, growing_text());
    (
        Note,
        node,
        Fill(palette::PANEL),
        Stroke(palette::STAR),
        children![words, button(say!("ok"), Shortcut::Key('K'), dismiss)],
    )
}

fn dismiss(press: On<Activate>, mut commands: Commands, parents: Query<&ChildOf>) {
    if let Ok(&ChildOf(note)) = parents.get(press.entity) {
        commands.entity(note).try_despawn();
    }
}

/// A toast that was there when the player pressed something has been seen, and does not follow them
/// to the next screen. One that comes on the way to a screen stays for that screen.
fn stay_behind(
    _: On<Activate>,
    mut commands: Commands,
    notes: Query<Entity, (With<Note>, With<ChildOf>)>,
    screen: Res<State<Screen>>,
) {
    for note in notes {
        commands.entity(note).try_insert(DespawnOnExit(**screen));
    }
}

/// Each node that fills the window gets a clear border as high as the band.
fn make_room(
    mut commands: Commands,
    list: Single<(Entity, &ComputedNode), With<ToastList>>,
    new_notes: Query<Entity, (With<Note>, Without<ChildOf>)>,
    roots: Query<&mut Node, Without<ChildOf>>,
) {
    let (list, band) = *list;
    for note in new_notes {
        commands.entity(list).add_child(note);
    }
    let height = px(band.size().y * band.inverse_scale_factor);
    for root in roots.into_iter().filter(|root| root.height == percent(100)) {
        root.map_unchanged(|root| &mut root.border.top).set_if_neq(height);
    }
}
