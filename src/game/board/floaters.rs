//! Things that pass between the board and the interface: words, and pieces on their way to a counter.

use bevy::prelude::*;

use super::motion::AnimationSpeed;
use super::placement::Placement;
use crate::game::animation::AnimationTime;
use crate::game::art::Art;
use crate::game::flow::{GameSystems, Screen};
use crate::game::palette;
use crate::game::widgets::{FIGURE, ONE_LINE, centred, floating, icon, square};
use crate::game::words::{Phrase, Unspoken};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(replace_headline).add_systems(Update, float.in_set(GameSystems::Animate));
}

/// Each size of font has its glyphs drawn anew, so all words are set in this one and scaled.
const FONT_SIZE: f32 = 44.0;

#[derive(Component)]
struct Floater {
    board: Entity,
    /// In the board's units.
    at: Vec2,
    flight: Flight,
    scale: f32,
    seconds: f32,
    /// Below zero until it starts.
    age: f32,
}

/// Where a floater goes from its place on the board, or where it comes from.
#[derive(Clone, Copy)]
pub(super) enum Flight {
    Up,
    /// It stands still, just above its place.
    Above,
    To(Entity),
    From(Entity),
}

/// Words of which a board shows only the latest.
#[derive(Component)]
pub(super) struct Headline;

pub(super) struct Caption {
    pub(super) phrase: Phrase,
    pub(super) colour: Color,
    /// The size of its font.
    pub(super) size: f32,
    pub(super) seconds: f32,
    pub(super) flight: Flight,
}

pub(super) fn words(board: Entity, at: Vec2, caption: Caption, delay: f32) -> impl Bundle {
    let Caption { phrase, colour, size, seconds, flight } = caption;
    let backing = Node {
        flex_shrink: 0.0,
        padding: UiRect::horizontal(px(20)),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let text =
        (FIGURE.sized(FONT_SIZE).coloured(colour.into()).text(phrase), ONE_LINE, Pickable::IGNORE);
    floater(
        Floater { board, at, flight, scale: size / FONT_SIZE, seconds, age: -delay },
        (backing, BackgroundColor(palette::GROUND.dark), BorderColor::all(colour), children![text]),
    )
}

pub(super) fn piece(
    board: Entity,
    art: Art,
    at: Vec2,
    flight: Flight,
    seconds: f32,
    delay: f32,
) -> impl Bundle {
    floater(Floater { board, at, flight, scale: 1.0, seconds, age: -delay }, icon(art, 44.0))
}

fn floater(floater: Floater, content: impl Bundle) -> impl Bundle {
    (
        floater,
        centred(Node { left: px(0), top: px(0), ..floating(square(2.0)) }),
        Visibility::Hidden,
        Unspoken,
        DespawnOnExit(Screen::Playing),
        GlobalZIndex(5),
        Pickable::IGNORE,
        children![(content, Pickable::IGNORE)],
    )
}

fn replace_headline(
    added: On<Add, Headline>,
    mut commands: Commands,
    headlines: Query<(Entity, &Floater), With<Headline>>,
) {
    let Ok((_, new)) = headlines.get(added.entity) else { return };
    for (entity, headline) in &headlines {
        if entity != added.entity && headline.board == new.board {
            commands.entity(entity).try_despawn();
        }
    }
}

fn float(
    mut commands: Commands,
    floaters: Query<(Entity, &Children, &mut Floater, &mut UiTransform, &mut Visibility)>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    boards: Query<(&Placement, &AnimationSpeed)>,
    animation: Res<AnimationTime>,
    scale: Res<UiScale>,
    window: Single<&Window>,
) {
    for (entity, content, mut floater, mut transform, mut visibility) in floaters {
        let Ok((placement, speed)) = boards.get(floater.board) else { continue };
        floater.age += animation.delta * speed.0;
        let progress = floater.age / floater.seconds;
        let on_board = placement.to_window(floater.at) / scale.0;
        let middle_of = |node| {
            nodes
                .get(node)
                .map_or(on_board, |(node, at)| at.translation * node.inverse_scale_factor)
        };
        let flown = EaseFunction::CubicInOut.sample_clamped(progress);
        let place = match floater.flight {
            Flight::To(node) => on_board.lerp(middle_of(node), flown),
            Flight::From(node) => middle_of(node).lerp(on_board, flown),
            Flight::Above => on_board - 22.0 * Vec2::Y,
            Flight::Up if animation.is_reduced => on_board,
            Flight::Up => {
                on_board - 44.0 * Vec2::Y * EaseFunction::CubicOut.sample_clamped(progress)
            }
        };
        // Words at the board's edge stay inside the window.
        let sizes =
            nodes.iter_many(content).map(|(node, _)| node.size() * node.inverse_scale_factor);
        let half = floater.scale * sizes.sum::<Vec2>() / 2.0;
        let place = place.min(window.size() / scale.0 - half).max(half);
        let grown = EaseFunction::BackOut.sample_clamped(floater.age / 0.16);
        let shrunk = (floater.seconds - floater.age) / 0.09;
        let swell = if animation.is_reduced { 1.0 } else { grown.min(shrunk).max(0.3) };
        transform.translation = Val2::px(place.x, place.y);
        transform.scale = Vec2::splat(floater.scale * swell);
        *visibility = if progress > 0.0 { Visibility::Inherited } else { Visibility::Hidden };
        if progress >= 1.0 {
            commands.entity(entity).try_despawn();
        }
    }
}
