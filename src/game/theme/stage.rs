//! The camera, the backdrop, and the size of the interface.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

use super::{Art, Drawing, Gallery, palette};
use crate::game::flow::Frame;
use crate::game::rest::{Need, Wake};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::NIGHT));
    app.add_systems(Startup, set_stage);
    app.add_systems(Update, follow_window.in_set(Frame::Show));
}

/// Every screen is laid out to fit this much room, and is scaled so that the window offers it.
const LEAST_ROOM: Vec2 = vec2(1000.0, 720.0);

#[derive(Component)]
struct Backdrop;

fn set_stage(
    mut commands: Commands,
    mut gallery: ResMut<Gallery>,
    mut images: ResMut<Assets<Image>>,
) {
    // All art is drawn smooth already, and software rendering pays dearly for each of these.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    commands.spawn((
        Backdrop,
        Sprite {
            image: gallery.image(Art::of(Drawing::Backdrop), 1920.0, &mut images),
            image_mode: SpriteImageMode::Scale(SpriteScalingMode::FillCenter),
            ..default()
        },
        Transform::from_xyz(0.0, 0.0, -100.0),
    ));
}

fn follow_window(
    window: Single<&Window>,
    mut backdrop: Single<&mut Sprite, With<Backdrop>>,
    mut scale: ResMut<UiScale>,
    mut wake: ResMut<Wake>,
) {
    let size = window.size().max(Vec2::ONE);
    if backdrop.custom_size != Some(size) {
        backdrop.custom_size = Some(size);
        // Bevy keeps glyphs for every size of text that it has drawn, so sizes come in steps.
        scale.0 = ((size / LEAST_ROOM).min_element() * 20.0).floor().max(1.0) / 20.0;
        wake.need(Need::Frame);
    }
}
