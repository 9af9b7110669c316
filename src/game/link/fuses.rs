//! Fuses' numbers in large figures, where tiles are too small for those on their bombs to be read.
//!
//! A larger bomb would hide its tile's picture, so each number shows only for a moment.

use bevy::prelude::*;

use super::pairs::Linked;
use crate::game::board::{EffectCommands, Effects, GridPos, Selected, View, cell_centre};
use crate::game::play::{PlayedBy, Session};
use crate::game::words::say;
use crate::rules::Cell;
use crate::rules::link::Link;

/// More numbers than this at once would hide too much of the board.
const MOST_SHOWN: usize = 3;

pub(super) fn show_shortest(
    linked: On<Linked>,
    mut commands: EffectCommands,
    boards: Query<(&Session<Link>, &View), With<PlayedBy>>,
) {
    if let Ok((session, view)) = boards.get(linked.board)
        && view.has_small_cells()
        && let Some(shortest) = session.game().fuse_cells().map(|(_, moves)| moves).min()
    {
        let fuses = session.game().fuse_cells().filter(|&(_, moves)| moves == shortest);
        for (cell, moves) in fuses.take(MOST_SHOWN) {
            show(&mut commands.on(linked.board), cell, moves);
        }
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
    effects.label(cell_centre(cell), say!("fuse-at", moves = u32::from(moves)));
}
