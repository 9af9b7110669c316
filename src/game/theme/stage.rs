//! The camera, the backdrop, and the fade from one screen to the next.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

use super::widgets::full;
use super::{Art, Drawing, Tempo, palette};
use crate::game::flow::{Frame, Screen};
use crate::game::jobs::Job;
use crate::game::rest::{Need, Wake};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::NIGHT)).init_resource::<Scenery>();
    app.add_systems(Startup, set_stage);
    app.add_systems(OnExit(Screen::Playing), |mut scenery: ResMut<Scenery>| *scenery = default());
    app.add_systems(Update, (change_backdrop, cover_window, fade).in_set(Frame::Show));
}

/// The chapter whose backdrop is shown, counted from 0.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Scenery(pub(crate) usize);

const BACKDROPS: [Drawing; 5] = [
    Drawing::Backdrop,
    Drawing::Backdrop2,
    Drawing::Backdrop3,
    Drawing::Backdrop4,
    Drawing::Backdrop5,
];

#[derive(Component, Default)]
struct Backdrop {
    wanted: Option<Order>,
}

#[derive(Clone, Copy, PartialEq)]
struct Order {
    drawing: Drawing,
    width: u32,
}

#[derive(Component)]
struct Painting;

/// Hides a new screen, and lifts.
#[derive(Component)]
struct Veil;

fn set_stage(mut commands: Commands) {
    // All art is drawn smooth already, and software rendering pays dearly for each of these.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    let image_mode = SpriteImageMode::Scale(SpriteScalingMode::FillCenter);
    commands.spawn((
        Backdrop::default(),
        Sprite { image_mode, color: palette::NIGHT, ..default() },
        Transform::from_xyz(0.0, 0.0, -100.0),
    ));
    commands.spawn((
        Veil,
        full(default()),
        BackgroundColor(palette::NIGHT),
        GlobalZIndex(30),
        Pickable::IGNORE,
    ));
}

/// A backdrop takes a few tenths of a second to draw, so the old one stays until then.
fn change_backdrop(
    mut commands: Commands,
    scenery: Res<Scenery>,
    window: Single<&Window>,
    mut backdrop: Single<&mut Backdrop>,
    jobs: Query<Entity, With<Painting>>,
) {
    let drawing = BACKDROPS[scenery.0 % BACKDROPS.len()];
    // It is soft enough to be stretched, so two sizes do for all windows.
    let width = if window.physical_size().cmple(uvec2(1280, 800)).all() { 1280 } else { 1920 };
    let order = Order { drawing, width };
    if backdrop.wanted.replace(order) != Some(order) {
        jobs.iter().for_each(|job| commands.entity(job).despawn());
        commands.spawn((Painting, Job::new(move || Art::of(drawing).image(width), hang_backdrop)));
    }
}

fn hang_backdrop(
    In(image): In<Option<Image>>,
    mut backdrop: Single<&mut Sprite, With<Backdrop>>,
    mut images: ResMut<Assets<Image>>,
) {
    if let Some(image) = image {
        (backdrop.image, backdrop.color) = (images.add(image), Color::WHITE);
    }
}

fn cover_window(window: Single<&Window>, backdrop: Single<&mut Sprite, With<Backdrop>>) {
    let size = window.size().max(Vec2::ONE);
    backdrop.into_inner().map_unchanged(|sprite| &mut sprite.custom_size).set_if_neq(Some(size));
}

fn fade(
    mut veil: Single<&mut BackgroundColor, With<Veil>>,
    screen: Res<State<Screen>>,
    tempo: Res<Tempo>,
    mut wake: ResMut<Wake>,
) {
    const SECONDS: f32 = 0.25;
    let alpha = if screen.is_changed() && !tempo.is_reduced {
        1.0
    } else {
        veil.0.alpha() - tempo.seconds / SECONDS
    };
    if veil.set_if_neq(BackgroundColor(palette::NIGHT.with_alpha(alpha.max(0.0)))) {
        wake.need(Need::Frame);
    }
}
