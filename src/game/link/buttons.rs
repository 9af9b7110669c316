//! The buttons under Link Two's board.

use bevy::prelude::*;

use super::light;
use crate::game::input::Shortcut;
use crate::game::play;
use crate::game::play::{Intent, OfBoard, RoundInfo, RoundStatus, ask};
use crate::game::widgets::{Widgets, button, centred, grid, row};
use crate::game::words::say;
use crate::level::Mode;
use crate::rules::link::Link;

#[derive(Component)]
pub(super) enum ShufflePart {
    Button,
    Label,
}

/// Each button has a cell of one width, and Rewind's stays empty until it is offered. So no button
/// moves when another appears or changes its label.
pub(super) fn bar(parent: &mut ChildSpawnerCommands, round: &RoundInfo) {
    let cells = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::px(GridTrackRepetition::AutoFit, 126.0),
        width: percent(100),
        flex_shrink: 0.0,
        ..centred(row(8.0))
    };
    let board = round.board;
    parent.spawn(cells).with_children(|bar| {
        play::hud::controls(bar, round, |bar| {
            if round.has_hints() {
                bar.spawn(play::hud::hint_button(board));
            }
            if Link::setup(&round.level).is_some_and(|setup| setup.shuffles != Some(0)) {
                bar.spawn(shuffle_button(board));
            }
            if round.is_undoable {
                bar.spawn(play::hud::undo_button(board));
                bar.spawn(play::hud::redo_button(board));
                bar.spawn(grid(1, 0.0)).with_child(play::hud::rewind_button(board));
            }
            bar.spawn(light::switch(board));
        });
    });
}

fn shuffle_button(board: Entity) -> impl Bundle {
    let label = (ShufflePart::Label, OfBoard(board));
    (
        button(label, Shortcut::Key('S'), ask(board, Intent::Shuffle)),
        ShufflePart::Button,
        OfBoard(board),
    )
}

pub(super) fn show(
    parts: Query<(Entity, &ShufflePart, &OfBoard)>,
    boards: Query<&RoundStatus>,
    mut widgets: Widgets,
) {
    for (widget, part, &OfBoard(board)) in parts {
        let Ok(&RoundStatus { shuffles_left, .. }) = boards.get(board) else { continue };
        match part {
            ShufflePart::Button => widgets.set_enabled(widget, shuffles_left != Some(0)),
            ShufflePart::Label => {
                widgets.set_text(widget, play::hud::counted(say!("shuffle"), shuffles_left))
            }
        }
    }
}
