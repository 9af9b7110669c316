//! Picking two gems, by two clicks or by a drag.

use bevy::prelude::*;

use crate::game::board::motion::{Shake, Tween};
use crate::game::board::{Gesture, GridPos, Selected, Tile, unmark};
use crate::game::play::{Attempt, Doing, Intent};
use crate::game::theme::{Cue, Sound};
use crate::rules::Move;

pub(super) fn select_gems(
    mut commands: Commands,
    doing: Res<Doing>,
    gems: Query<&GridPos, With<Tile>>,
    selected: Query<Entity, With<Selected>>,
    mut attempts: MessageWriter<Attempt>,
    mut cues: MessageWriter<Cue>,
) {
    // A gesture may have waited out a cascade, so its gems may have moved apart or be gone.
    let (gem, other, is_drag) = match **doing {
        Some(Intent::Gesture(Gesture::Tap(gem))) => (gem, selected.single().ok(), false),
        Some(Intent::Gesture(Gesture::Drag { tile, onto })) => (tile, onto, true),
        _ => return,
    };
    let Ok(&GridPos(cell)) = gems.get(gem) else { return };
    let neighbour =
        other.and_then(|other| gems.get(other).ok()).filter(|other| other.0.distance(cell) == 1);
    commands.queue(unmark::<Selected>);
    if let Some(&GridPos(neighbour)) = neighbour {
        attempts.write(Attempt(if is_drag {
            Move::new(cell, neighbour)
        } else {
            Move::new(neighbour, cell)
        }));
    } else if is_drag {
        commands.entity(gem).insert(Tween::new(Shake));
        cues.write(Sound::Refuse.into());
    } else if other == Some(gem) {
        cues.write(Sound::Unselect.into());
    } else {
        commands.entity(gem).insert(Selected);
        cues.write(Sound::Select.into());
    }
}
