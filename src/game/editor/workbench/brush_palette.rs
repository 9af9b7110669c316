//! The palette, which has a swatch for each brush that the level can be painted with.

use bevy::prelude::*;
use bevy::ui_widgets::{RadioButton, RadioGroup};

use super::document::{LevelDocument, is_on_workbench};
use super::selected_tools::{SelectedTools, ToolChoice};
use super::sprites::token_sprites;
use crate::game::art::{Art, Drawing};
use crate::game::board::Layer;
use crate::game::editor::document::is_changed_or_new;
use crate::game::editor::tools::{Brush, Tools};
use crate::game::flow::GameSystems;
use crate::game::modes::{ModeSprites, PerMode};
use crate::game::palette;
use crate::game::widgets::{
    ButtonColour, LABEL, ONE_LINE, centred, check_ring, full, picture, row, square, wrapping,
};
use crate::game::words::Spoken;
use crate::level::Draft;
use crate::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    let may_differ = is_on_workbench.and_then(is_changed_or_new::<LevelDocument, OfferedBrushes>);
    app.add_systems(Update, offer_brushes.in_set(GameSystems::CheckEnd).run_if(may_differ));
}

/// On the palette: the brushes that it has swatches for.
#[derive(Component, Default)]
struct OfferedBrushes(Vec<Brush>);

pub(super) fn brush_palette() -> impl Bundle {
    (OfferedBrushes::default(), RadioGroup, Node { flex_shrink: 0.0, ..wrapping(row(2.0)) })
}

fn offer_brushes(
    mut commands: Commands,
    holder: Single<(Entity, &mut OfferedBrushes)>,
    document: Res<LevelDocument>,
    modes: PerMode<Tools>,
    sprites: PerMode<ModeSprites>,
    mut selected: ResMut<SelectedTools>,
) {
    let mode = document.draft.mode();
    let (Some(tools), Some(sprites)) = (modes.get(mode), sprites.get(mode)) else { return };
    let (holder, mut offered) = holder.into_inner();
    let wanted = (tools.brushes)(&document.draft);
    let is_unchanged = wanted.len() == offered.0.len()
        && wanted.iter().zip(&offered.0).all(|(new, old)| new.is_same_as(old));
    if is_unchanged {
        return;
    }
    if selected.brush.as_ref().is_some_and(|held| !may_keep(held, &wanted, tools, &document.draft))
    {
        selected.brush = None;
    }
    commands.entity(holder).despawn_children().with_children(|swatches| {
        for brush in &wanted {
            spawn_swatch(swatches, brush, sprites);
        }
    });
    offered.0 = wanted;
}

/// Whether the level has a use for a brush that was taken up earlier, perhaps on another level. It
/// has if the brush is among its `offered` ones, or if the eyedropper could take it from its board.
fn may_keep(held: &Brush, offered: &[Brush], tools: &Tools, draft: &Draft) -> bool {
    let is_on_board = || {
        draft.words().iter().any(|(_, word)| *word == held.word)
            && (tools.brush_for)(draft, &held.word).is_some_and(|taken| taken.is_same_as(held))
    };
    offered.iter().any(|brush| brush.is_same_as(held)) || is_on_board()
}

fn spawn_swatch(swatches: &mut ChildSpawnerCommands, brush: &Brush, sprites: &ModeSprites) {
    let mut swatch = swatches.spawn((
        Name::new(format!("brush {}", brush.word)),
        Spoken(brush.description()),
        Node { border_radius: BorderRadius::all(px(8)), ..centred(square(41.0)) },
        ButtonColour(palette::PANEL),
        RadioButton,
        ToolChoice::Brush(brush.clone()),
    ));
    if let Some(caption) = &brush.caption {
        let words = LABEL.coloured(palette::DARK_WORDS.into()).text(caption.as_str());
        swatch.with_child(picture(Art::of(Drawing::Tile), Color::WHITE, full(default())));
        swatch.with_child((words, ONE_LINE));
    } else {
        let parts = token_sprites(sprites, &brush.word, None, Cell::new(1, 1));
        for part in parts.into_iter().filter(|part| part.layer >= Layer::Ice) {
            swatch.with_child(picture(part.art, part.tint, full(default())));
        }
    }
    swatch.with_child(check_ring(3.0));
}
