//! While a pack is played or edited, or one of its levels is on the workbench, the tiles show its tile set.

use std::path::Path;

use bevy::prelude::*;

use super::SelectedPack;
use crate::LevelError;
use crate::game::flow::{GameSystems, Screen};
use crate::game::jobs::Job;
use crate::game::theme::{TileSource, Toast};
use crate::game::workbench::LevelDocument;
use crate::pack::{Pack, Tiles};
use crate::save::TileSet;

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed_or_removed::<SelectedPack>
        .or_eager(resource_removed::<LevelDocument>)
        .or_eager(state_changed::<Screen>.and_eager(in_state(Screen::Workbench)));
    app.add_systems(Update, start_reading.run_if(has_changed).in_set(GameSystems::UpdateEntities));
}

/// On the entity that has the pack's [`TileSource`], and on the job that reads it.
#[derive(Component)]
struct PackTiles;

fn start_reading(
    mut commands: Commands,
    pack: Option<Res<SelectedPack>>,
    document: Option<Res<LevelDocument>>,
    old: Query<(Entity, Has<Job>), With<PackTiles>>,
) {
    let pack = match document {
        Some(document) => Pack::folder_around(document.file()),
        None => pack.map(|pack| pack.0.clone()),
    };
    // The pictures stay until the new ones are known, so that they do not flicker.
    for (entity, _) in old.iter().filter(|&(_, is_job)| is_job || pack.is_none()) {
        commands.entity(entity).despawn();
    }
    if let Some(path) = pack {
        commands.spawn((PackTiles, Job::new(move |_| source_of(&path), show)));
    }
}

/// Nothing, where the pack leaves the tiles to the player.
fn source_of(path: &Path) -> Result<Option<TileSource>, LevelError> {
    // The map and the editor tell why a pack cannot be read.
    let Ok(pack) = Pack::open(path) else { return Ok(None) };
    Ok(match pack.tiles() {
        None | Some(Tiles::Standard) => None,
        Some(Tiles::Mahjong) => Some(TileSource::Set(TileSet::Mahjong)),
        Some(Tiles::Shapes) => Some(TileSource::Set(TileSet::Shapes)),
        Some(Tiles::Pictures(_)) => Some(TileSource::Files(pack.pictures()?.into())),
    })
}

fn show(
    In(source): In<Result<Option<TileSource>, LevelError>>,
    mut commands: Commands,
    old: Query<Entity, With<PackTiles>>,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    match source {
        Ok(Some(source)) => _ = commands.spawn((PackTiles, source)),
        Ok(None) => {}
        Err(error) => commands.trigger(Toast((&error).into())),
    }
}
