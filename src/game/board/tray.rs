//! The tray that a board lies on, in the frame that the player has chosen.

use bevy::prelude::*;

use super::entity::Board;
use crate::game::art::{Art, RasterCache};
use crate::game::flow::GameSystems;
use crate::game::saves::Persistent;
use crate::save::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn).add_systems(Update, fit.in_set(GameSystems::UpdateUi));
}

/// The side of a frame's image, which has three cells.
const PIXELS: f32 = 384.0;
/// How far in from the edge of a frame's drawing the board begins, in its cells.
const INSET: f32 = 0.36;

#[derive(Component)]
struct Tray;

fn spawn(added: On<Add, Board>, mut commands: Commands) {
    commands.spawn((Tray, Sprite::default(), ChildOf(added.entity)));
}

fn fit(
    trays: Query<(&ChildOf, &mut Sprite, &mut Transform), With<Tray>>,
    boards: Query<Ref<Board>>,
    settings: Res<Persistent<Settings>>,
    mut cache: ResMut<RasterCache>,
    mut images: ResMut<Assets<Image>>,
) {
    for (parent, mut sprite, mut transform) in trays {
        let Ok(board) = boards.get(parent.0) else { continue };
        if !sprite.is_added() && !board.is_changed() && !settings.is_changed() {
            continue;
        }
        let place = Board::cells(board.size).inflate(board.margin);
        let slicer = TextureSlicer {
            border: BorderRect::all(PIXELS / 3.0),
            max_corner_scale: board.margin / INSET * 3.0 / PIXELS,
            ..default()
        };
        *sprite = Sprite {
            image: cache.image(Art::frame(settings.frame), PIXELS, &mut images),
            image_mode: SpriteImageMode::Sliced(slicer),
            custom_size: Some(place.size()),
            ..default()
        };
        transform.translation = place.center().extend(-1.0);
    }
}
