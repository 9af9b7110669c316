//! Marks over the board for the author: the first move, the mirror's axes, and a first corner.

use bevy::prelude::*;

use super::canvas::DrawnTokens;
use super::document::{LevelDocument, is_on_workbench};
use super::marquee::Marquee;
use super::selection::SelectedTools;
use super::stroke::LastStroke;
use crate::game::art::{Art, Drawing};
use crate::game::board::{CellSprite, Layer, cell_centre};
use crate::game::flow::GameSystems;
use crate::game::palette;
use crate::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_exists_and_changed::<LevelDocument>
        .or_eager(resource_changed::<SelectedTools>)
        .or_eager(resource_changed::<LastStroke>)
        .or_eager(resource_changed::<Marquee>)
        .or_eager(any_match_filter::<Added<DrawnTokens>>);
    let show = show.run_if(is_on_workbench.and_then(changed));
    app.add_systems(Update, show.in_set(GameSystems::CheckEnd));
}

/// In cells.
const AXIS_WIDTH: f32 = 0.06;

#[derive(Component)]
struct Guide;

fn show(
    mut commands: Commands,
    board: Single<Entity, With<DrawnTokens>>,
    guides: Query<Entity, With<Guide>>,
    document: Res<LevelDocument>,
    tools: Res<SelectedTools>,
    stroke: Res<LastStroke>,
    marquee: Res<Marquee>,
) {
    for guide in guides {
        commands.entity(guide).despawn();
    }
    if !document.has_board {
        return;
    }
    let size = document.draft.size();
    let frame = |drawing, cell| {
        let sprite = CellSprite::new(Art::of(drawing), Layer::Effect);
        CellSprite { size: Vec2::splat(1.18), ..sprite }.sprite(cell_centre(cell))
    };
    let first_move =
        document.draft.first_move().into_iter().flat_map(|first| [first.from, first.to]);
    let first_move =
        first_move.filter(|&cell| size.contains(cell)).map(|cell| frame(Drawing::Hint, cell));
    let anchor = stroke.anchor().or(marquee.anchor()).map(|cell| frame(Drawing::Cursor, cell));

    let middle =
        cell_centre(Cell::new(1, 1)).midpoint(cell_centre(Cell::new(size.rows, size.columns)));
    let axes = [
        tools.mirror.left_right.then_some(vec2(AXIS_WIDTH, size.rows.into())),
        tools.mirror.top_bottom.then_some(vec2(size.columns.into(), AXIS_WIDTH)),
    ];
    let axis = |size| {
        (
            Sprite::from_color(palette::SKY.dark.with_alpha(0.6), size),
            Transform::from_translation(middle.extend(Layer::Effect as u8 as f32)),
        )
    };
    for sprite in first_move.chain(anchor) {
        commands.spawn((Guide, sprite, ChildOf(*board)));
    }
    // The mirrors do nothing to a selection.
    for sprite in axes.into_iter().flatten().filter(|_| !tools.is_selecting()).map(axis) {
        commands.spawn((Guide, sprite, ChildOf(*board)));
    }
}
