//! Link Two's own tools.

use bevy::prelude::*;

use super::light;
use crate::game::art::Drawing;
use crate::game::input::Shortcut;
use crate::game::play::{Intent, OfBoard, RoundInfo, RoundStatus, ask, counted, rewind_tool};
use crate::game::widgets::{MAIN_BUTTON, Widgets, tool_button};
use crate::game::words::say;
use crate::level::Mode;
use crate::rules::link::Link;
use crate::save::Control;

#[derive(Component)]
pub(super) enum ShufflePart {
    Button,
    Label,
}

pub(super) fn spawn(bar: &mut ChildSpawnerCommands, round: &RoundInfo) {
    let board = round.board;
    if round.is_undoable {
        bar.spawn(rewind_tool(board)).insert(MAIN_BUTTON);
    }
    if Link::setup(&round.level).is_some_and(|setup| setup.shuffles != Some(0)) {
        let label = (ShufflePart::Label, OfBoard(board));
        let key = Shortcut::Control(Control::Shuffle);
        let shuffle = tool_button(Drawing::Shuffle, label, key, ask(board, Intent::Shuffle));
        bar.spawn((shuffle, ShufflePart::Button, OfBoard(board)));
    }
    bar.spawn(light::switch(board));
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
            ShufflePart::Label => widgets.set_text(widget, counted(say!("shuffle"), shuffles_left)),
        }
    }
}
