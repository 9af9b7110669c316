//! Picking tiles.

use bevy::prelude::*;

use crate::game::board::{Gesture, GridPos, Lit, Selected, Tile, unmark};
use crate::game::play::{Attempt, Doing, Intent};
use crate::game::theme::{Art, Cue, Sound};
use crate::rules::Move;

/// The first tile is selected, the same one again is let go, and any other is tried as its pair.
pub(super) fn select_tiles(
    mut commands: Commands,
    doing: Res<Doing>,
    tiles: Query<&GridPos, With<Tile>>,
    selected: Query<(Entity, &GridPos), With<Selected>>,
    mut attempts: MessageWriter<Attempt>,
    mut cues: MessageWriter<Cue>,
) {
    let Some(Intent::Gesture(Gesture::Press(tile))) = **doing else { return };
    let Ok(&GridPos(cell)) = tiles.get(tile) else { return };
    commands.queue(unmark::<Selected>);
    match selected.single() {
        Ok((first, _)) if first == tile => {
            cues.write(Sound::Unselect.into());
            return;
        }
        Ok((_, &GridPos(first))) => _ = attempts.write(Attempt(Move::new(first, cell))),
        Err(_) => _ = cues.write(Sound::Select.into()),
    }
    // If the pair goes, the selection goes with it. If not, this tile has taken it over.
    commands.entity(tile).insert(Selected);
}

/// A right click lights up every tile of a kind. Another puts them out.
pub(super) fn light_up_kind(
    mut commands: Commands,
    doing: Res<Doing>,
    tiles: Query<(Entity, &Art, Has<Lit>), With<Tile>>,
) {
    let Some(Intent::Gesture(Gesture::Peek(tile))) = **doing else { return };
    commands.queue(unmark::<Lit>);
    let Some((_, picture, false)) = tile.and_then(|tile| tiles.get(tile).ok()) else { return };
    for (equal, ..) in tiles.iter().filter(|(_, its, _)| *its == picture) {
        commands.entity(equal).insert(Lit);
    }
}
