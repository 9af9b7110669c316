//! The light and the dark theme. A node names its colours from the palette, and gets those of the
//! theme that is shown.

use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::window::{WindowTheme, WindowThemeChanged};

use crate::game::flow::GameSystems;
use crate::game::palette::Paint;
use crate::game::saves::Persistent;
use crate::save::{Settings, ThemeName};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Theme>();
    app.add_systems(Update, choose.in_set(GameSystems::Receive));
    let paint = (paint_fills, paint_strokes, paint_inks);
    app.add_systems(PostUpdate, paint.before(UiSystems::Prepare));
}

/// The theme that is shown.
#[derive(Resource, Clone, Copy, Default, PartialEq, Deref)]
pub(crate) struct Theme(ThemeName);

/// The colour of a node's background.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(BackgroundColor)]
pub(crate) struct Fill(pub(crate) Paint);

/// The colour of a node's border.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(BorderColor)]
pub(crate) struct Stroke(pub(crate) Paint);

/// The colour of a text, or the tint of an image.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct Ink(pub(crate) Paint);

/// Where neither the player nor the system has chosen, it is dark.
fn choose(
    mut changes: MessageReader<WindowThemeChanged>,
    window: Single<&Window>,
    settings: Res<Persistent<Settings>>,
    mut theme: ResMut<Theme>,
    mut last_change: Local<Option<WindowTheme>>,
) {
    *last_change = changes.read().last().map(|change| change.theme).or(*last_change);
    let of_system = last_change.or(window.window_theme).map(|of_system| match of_system {
        WindowTheme::Light => ThemeName::Light,
        WindowTheme::Dark => ThemeName::Dark,
    });
    theme.set_if_neq(Theme(settings.theme.or(of_system).unwrap_or_default()));
}

fn paint_fills(nodes: Query<(Ref<Fill>, &mut BackgroundColor)>, theme: Res<Theme>) {
    for (fill, mut background) in nodes {
        if fill.is_changed() || theme.is_changed() {
            background.0 = fill.0.in_theme(**theme);
        }
    }
}

fn paint_strokes(nodes: Query<(Ref<Stroke>, &mut BorderColor)>, theme: Res<Theme>) {
    for (stroke, mut border) in nodes {
        if stroke.is_changed() || theme.is_changed() {
            border.set_all(stroke.0.in_theme(**theme));
        }
    }
}

fn paint_inks(
    nodes: Query<(Ref<Ink>, AnyOf<(&mut TextColor, &mut ImageNode)>)>,
    theme: Res<Theme>,
) {
    for (ink, (text, image)) in nodes {
        if !ink.is_changed() && !theme.is_changed() {
            continue;
        }
        let colour = ink.0.in_theme(**theme);
        if let Some(mut text) = text {
            text.0 = colour;
        } else if let Some(mut image) = image {
            image.color = colour;
        }
    }
}
