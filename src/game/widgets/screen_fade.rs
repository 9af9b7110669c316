//! The fade from one screen to the next.

use bevy::prelude::*;

use super::layout::full;
use crate::game::activity::Changes;
use crate::game::animation::AnimationTime;
use crate::game::flow::{GameSystems, Screen};
use crate::game::palette;
use crate::game::theme::Fill;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, fade.in_set(GameSystems::UpdateUi));
}

const SECONDS: f32 = 0.25;

/// A full-window overlay that fades out when a screen opens.
#[derive(Component)]
struct ScreenFade;

fn spawn(mut commands: Commands) {
    commands.spawn((
        ScreenFade,
        full(default()),
        Fill(palette::GROUND),
        GlobalZIndex(30),
        Pickable::IGNORE,
    ));
}

fn fade(
    mut commands: Commands,
    overlay: Single<(Entity, &mut Fill, Has<Changes>), With<ScreenFade>>,
    screen: Res<State<Screen>>,
    animation: Res<AnimationTime>,
) {
    let (overlay, mut colour, was_fading) = overlay.into_inner();
    let alpha = if screen.is_changed() && !animation.is_reduced {
        1.0
    } else {
        (colour.0.dark.alpha() - animation.delta / SECONDS).max(0.0)
    };
    colour.set_if_neq(Fill(palette::GROUND.with_alpha(alpha)));
    if alpha > 0.0 && !was_fading {
        commands.entity(overlay).insert(Changes::EveryFrame);
    } else if alpha == 0.0 && was_fading {
        commands.entity(overlay).remove::<Changes>();
    }
}
