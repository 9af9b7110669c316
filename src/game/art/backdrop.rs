//! The camera, and the scene behind every screen.

use bevy::color::Color;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

use super::drawings::Drawing;
use super::raster::Art;
use super::scenery::Scenery;
use crate::game::animation::AnimationTime;
use crate::game::flow::GameSystems;
use crate::game::jobs::{Done, local_job};
use crate::game::palette;
use crate::game::theme::Theme;
use crate::save::ThemeName;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::GROUND.dark));
    app.add_systems(Startup, spawn);
    app.add_systems(
        Update,
        (change_backdrop, cover_window, fade_out).in_set(GameSystems::UpdateUi),
    );
}

#[derive(Component, Default)]
struct Backdrop {
    wanted: Option<BackdropSpec>,
}

#[derive(Clone, Copy, PartialEq)]
struct BackdropSpec {
    drawing: Drawing,
    width: u32,
}

/// All art is drawn smooth already, and software rendering pays dearly for each of these effects.
pub(crate) fn flat_camera() -> impl Bundle {
    (Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled)
}

fn spawn(mut commands: Commands) {
    commands.spawn(flat_camera());
    let image_mode = SpriteImageMode::Scale(SpriteScalingMode::FillCenter);
    commands.spawn((
        Backdrop::default(),
        Sprite { image_mode, color: palette::GROUND.dark, ..default() },
        Transform::from_xyz(0.0, 0.0, -100.0),
    ));
}

/// A backdrop takes a few tenths of a second to draw, so the old one stays until then.
fn change_backdrop(
    mut commands: Commands,
    scenes: Query<&Scenery>,
    theme: Res<Theme>,
    window: Single<&Window>,
    backdrop: Single<(Entity, &mut Backdrop)>,
) {
    let (entity, mut backdrop) = backdrop.into_inner();
    let of_theme = if **theme == ThemeName::Light { Drawing::Day } else { Drawing::Night };
    let drawing = scenes.iter().next().map_or(of_theme, |scene| scene.0);
    // It is soft enough to be stretched, so two sizes do for all windows.
    let width = if window.physical_size().cmple(uvec2(1280, 900)).all() { 1280 } else { 1920 };
    let spec = BackdropSpec { drawing, width };
    if backdrop.wanted.replace(spec) != Some(spec) {
        let draw = local_job(move |_| Art::of(drawing).image(width), show_backdrop);
        commands.entity(entity).despawn_children().with_child(draw);
    }
}

fn show_backdrop(
    mut done: On<Done<Option<Image>>>,
    mut commands: Commands,
    mut backdrop: Single<&mut Sprite, With<Backdrop>>,
    mut images: ResMut<Assets<Image>>,
) {
    if let Some(image) = done.answer.take() {
        commands.spawn((FadingOut, backdrop.clone(), Transform::from_xyz(0.0, 0.0, -99.0)));
        backdrop.image = images.add(image);
        backdrop.color = Color::WHITE;
    }
}

/// On the last scene, while it lies over the new one.
#[derive(Component)]
struct FadingOut;

fn fade_out(
    mut commands: Commands,
    old: Query<(Entity, &mut Sprite), With<FadingOut>>,
    animation: Res<AnimationTime>,
) {
    const SECONDS: f32 = 0.3;
    for (entity, mut sprite) in old {
        let alpha = sprite.color.alpha() - animation.delta / SECONDS;
        sprite.color.set_alpha(alpha);
        if alpha <= 0.0 || animation.is_reduced {
            commands.entity(entity).despawn();
        }
    }
}

fn cover_window(window: Single<&Window>, backdrop: Single<&mut Sprite, With<Backdrop>>) {
    let size = window.size().max(Vec2::ONE);
    backdrop.into_inner().map_unchanged(|sprite| &mut sprite.custom_size).set_if_neq(Some(size));
}
