//! What a player is told when no pair is left. It leaves the board in sight, and covers the buttons
//! with the same ones in the same places, which then have the focus to themselves.

use bevy::prelude::*;

use super::buttons;
use crate::game::input::Modal;
use crate::game::palette;
use crate::game::play::{OfBoard, RoundInfo, RoundStatus};
use crate::game::widgets::{BODY, LABEL, ONE_LINE, Widgets, centred, column, full, row, wrapping};
use crate::game::words::say;

#[derive(Component)]
pub(super) enum StuckPart {
    Cover,
    Shuffle,
    WayBack,
}

/// `padding` is that of the page beneath.
pub(super) fn bar(root: &mut ChildSpawnerCommands, round: &RoundInfo, padding: UiRect) {
    let cover =
        Node { display: Display::None, justify_content: JustifyContent::End, ..full(column(0.0)) };
    let strip =
        Node { padding: padding.with_top(px(4)), border: UiRect::top(px(2)), ..column(4.0) };
    let colours = (BackgroundColor(palette::PANEL), BorderColor::all(palette::BAD));
    let cover = (Modal, cover, GlobalZIndex(8), StuckPart::Cover, OfBoard(round.board));
    root.spawn(cover).with_children(|cover| {
        cover.spawn((strip, colours)).with_children(|strip| {
            strip.spawn(advice(round.board));
            buttons::bar(strip, round);
        });
    });
}

/// It names only the help that the player has.
fn advice(board: Entity) -> impl Bundle {
    (
        Node { row_gap: px(0), ..wrapping(centred(row(10.0))) },
        children![
            (LABEL.coloured(palette::BAD).text(say!("stuck-title")), ONE_LINE),
            (BODY.text(say!("stuck-shuffle")), ONE_LINE, StuckPart::Shuffle, OfBoard(board)),
            (BODY.blank(), ONE_LINE, StuckPart::WayBack, OfBoard(board)),
        ],
    )
}

pub(super) fn show(
    parts: Query<(Entity, &StuckPart, &OfBoard)>,
    boards: Query<&RoundStatus>,
    mut widgets: Widgets,
) {
    for (widget, part, &OfBoard(board)) in parts {
        let Ok(now) = boards.get(board) else { continue };
        match part {
            StuckPart::Cover => widgets.set_shown(widget, now.is_stuck()),
            StuckPart::Shuffle => widgets.set_shown(widget, now.shuffles_left != Some(0)),
            StuckPart::WayBack if !now.can_undo() => widgets.set_text(widget, ""),
            StuckPart::WayBack if now.has_way_back => {
                widgets.set_text(widget, say!("stuck-rewind"))
            }
            StuckPart::WayBack => widgets.set_text(widget, say!("stuck-undo")),
        }
    }
}
