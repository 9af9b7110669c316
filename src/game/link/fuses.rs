//! Labels that repeat fuses' numbers, where tiles are too small for those on their bombs to be read.
//!
//! A larger bomb would hide its tile's picture, so each number shows only for a moment.

use bevy::prelude::*;

use super::pairs::Linked;
use crate::game::board::{EffectCommands, Effects, GridPos, Selected, View, cell_centre};
use crate::game::play::{PlayedBy, Session};
use crate::game::words::say;
use crate::rules::Cell;
use crate::rules::link::Link;

/// Of several equal fuses it shows one, since their labels could cover each other's tiles.
pub(super) fn show_shortest(
    linked: On<Linked>,
    mut commands: EffectCommands,
    boards: Query<(&Session<Link>, &View), With<PlayedBy>>,
) {
    if let Ok((session, view)) = boards.get(linked.board)
        && view.has_small_cells()
        && let Some((cell, moves)) = session.game().fuse_cells().min_by_key(|&(_, moves)| moves)
    {
        show(&mut commands.on(linked.board), cell, moves);
    }
}

pub(super) fn show_picked(
    picked: On<Add, Selected>,
    mut commands: EffectCommands,
    tiles: Query<(&GridPos, &ChildOf)>,
    boards: Query<(&Session<Link>, &View), With<PlayedBy>>,
) {
    if let Ok((&GridPos(cell), &ChildOf(board))) = tiles.get(picked.entity)
        && let Ok((session, view)) = boards.get(board)
        && view.has_small_cells()
        && let Some(moves) = session.game().token_at(cell).extras().fuse
    {
        show(&mut commands.on(board), cell, moves);
    }
}

fn show(effects: &mut Effects, cell: Cell, moves: u16) {
    effects.label(cell_centre(cell), say!("fuse-moves-left", moves = u32::from(moves)));
}
