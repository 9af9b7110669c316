//! Widgets that follow a resource: each says in place what it shows, and needs no system of its own.

use bevy::prelude::*;
use bevy::ui::InteractionDisabled;

use super::{Phrase, Shape};
use crate::game::flow::Frame;

/// Keeps the widgets that are bound to `R` up to date.
pub(crate) fn plugin<R: Resource>(app: &mut App) {
    let systems = (update_phrases::<R>, update_tints::<R>, update_nodes::<R>, update_buttons::<R>);
    app.add_systems(Update, systems.in_set(Frame::Show).run_if(resource_exists::<R>));
}

/// Works a `T` out from the resource `R`.
#[derive(Component)]
pub(crate) struct Bound<R: Resource, T: 'static>(Box<dyn Fn(&R) -> T + Send + Sync>);

impl<R: Resource, T> Bound<R, T> {
    fn fresh(bound: &Ref<Self>, resource: &Res<R>) -> Option<T> {
        (resource.is_changed() || bound.is_added()).then(|| (bound.0)(resource))
    }
}

pub(crate) enum Layout {
    Shown(bool),
    Width(Val),
    Height(Val),
    Whole(Box<Node>),
}

pub(crate) struct Enabled(bool);

pub(crate) fn says<R: Resource, P: Into<Phrase>>(
    phrase: impl Fn(&R) -> P + Send + Sync + 'static,
) -> impl Bundle {
    (Phrase::default(), Bound::<R, Phrase>(Box::new(move |resource| phrase(resource).into())))
}

/// Colours a text, an image or else a background.
pub(crate) fn tinted<R: Resource>(
    colour: impl Fn(&R) -> Color + Send + Sync + 'static,
) -> Bound<R, Color> {
    Bound(Box::new(colour))
}

pub(crate) fn shown_if<R: Resource>(
    test: impl Fn(&R) -> bool + Send + Sync + 'static,
) -> Bound<R, Layout> {
    Bound(Box::new(move |resource| Layout::Shown(test(resource))))
}

/// Takes a share of its parent's width, from 0 to 1.
pub(crate) fn fills<R: Resource>(
    share: impl Fn(&R) -> f32 + Send + Sync + 'static,
) -> Bound<R, Layout> {
    Bound(Box::new(move |resource| Layout::Width(percent(100.0 * share(resource).clamp(0.0, 1.0)))))
}

/// Takes a share of its parent's height, from 0 to 1.
pub(crate) fn rises<R: Resource>(
    share: impl Fn(&R) -> f32 + Send + Sync + 'static,
) -> Bound<R, Layout> {
    Bound(Box::new(move |resource| Layout::Height(percent(100.0 * share(resource)))))
}

/// A node that is laid out one way in a wide window, and another in a tall one.
pub(crate) fn by_shape(wide: Node, tall: Node) -> impl Bundle {
    let first = wide.clone();
    let pick = move |&shape: &Shape| {
        Layout::Whole(Box::new(if shape == Shape::Tall { &tall } else { &wide }.clone()))
    };
    (first, Bound::<Shape, Layout>(Box::new(pick)))
}

pub(crate) fn enabled_if<R: Resource>(
    test: impl Fn(&R) -> bool + Send + Sync + 'static,
) -> Bound<R, Enabled> {
    Bound(Box::new(move |resource| Enabled(test(resource))))
}

fn update_phrases<R: Resource>(
    resource: Res<R>,
    texts: Query<(Ref<Bound<R, Phrase>>, &mut Phrase)>,
) {
    for (bound, mut phrase) in texts {
        if let Some(fresh) = Bound::fresh(&bound, &resource) {
            phrase.set_if_neq(fresh);
        }
    }
}

type Tintable =
    (Option<&'static mut TextColor>, Option<&'static mut ImageNode>, &'static mut BackgroundColor);

fn update_tints<R: Resource>(resource: Res<R>, nodes: Query<(Ref<Bound<R, Color>>, Tintable)>) {
    for (bound, tintable) in nodes {
        let Some(colour) = Bound::fresh(&bound, &resource) else { continue };
        match tintable {
            (Some(mut text), ..) => text.0 = colour,
            (_, Some(mut image), _) => image.color = colour,
            (.., mut background) => background.0 = colour,
        }
    }
}

fn update_nodes<R: Resource>(resource: Res<R>, nodes: Query<(Ref<Bound<R, Layout>>, &mut Node)>) {
    for (bound, mut node) in nodes {
        match Bound::fresh(&bound, &resource) {
            Some(Layout::Shown(shown)) => {
                let display = if shown { Display::Flex } else { Display::None };
                node.map_unchanged(|node| &mut node.display).set_if_neq(display);
            }
            Some(Layout::Width(width)) => {
                node.map_unchanged(|node| &mut node.width).set_if_neq(width);
            }
            Some(Layout::Whole(whole)) => _ = node.set_if_neq(*whole),
            Some(Layout::Height(height)) => {
                node.map_unchanged(|node| &mut node.height).set_if_neq(height);
            }
            None => {}
        }
    }
}

fn update_buttons<R: Resource>(
    mut commands: Commands,
    resource: Res<R>,
    buttons: Query<(Entity, Ref<Bound<R, Enabled>>, Has<InteractionDisabled>)>,
) {
    for (button, bound, disabled) in buttons {
        match Bound::fresh(&bound, &resource) {
            Some(Enabled(true)) if disabled => {
                _ = commands.entity(button).remove::<InteractionDisabled>()
            }
            Some(Enabled(false)) if !disabled => {
                _ = commands.entity(button).insert(InteractionDisabled)
            }
            _ => {}
        }
    }
}
