//! The parts of the display that every mode has. Each mode arranges them round its own board.

use bevy::prelude::*;

use super::clock::Clock;
use super::intent::{Intent, ask};
use super::playback;
use super::round::{Notice, OfBoard, Round};
use super::round_info::RoundInfo;
use super::start::{Restart, RestartWith};
use super::status::{RoundStatus, Winnability};
use crate::game::board::BoardArea;
use crate::game::flow::{GameSystems, Menu};
use crate::game::input::{CursorArea, Shortcut};
use crate::game::navigation::{Go, Route, go};
use crate::game::palette;
use crate::game::widgets::{
    CENTRED, FIGURE, LABEL, NAME, ONE_LINE, SMALL, TextStyle, Widgets, button, centred, column,
    evenly, growing, main_button, meter, row, trigger,
};
use crate::game::words::{Phrase, say};
use crate::rules::{Seed, Status};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_clock, show_status).in_set(GameSystems::UpdateUi));
}

#[derive(Component)]
enum ClockPart {
    Whole,
    Track,
    Bar,
    Figures,
}

#[derive(Component)]
enum StatusPart {
    Seed,
    /// The latest notice, or else this.
    Notice(Option<Phrase>),
    HintLabel,
    Hint,
    Undo,
    Redo,
    Rewind,
}

/// The node that the board is fitted into.
pub(crate) fn board_area<'a>(
    parent: &'a mut ChildSpawnerCommands,
    round: &RoundInfo,
) -> EntityCommands<'a> {
    let mut area = parent.spawn((BoardArea(round.board), growing(Node::default())));
    // Nobody picks tiles in a game that is watched.
    area.insert_if(CursorArea::default(), || round.is_played);
    area
}

/// The level's name, and under it where it belongs and its seed.
pub(crate) fn heading(round: &RoundInfo) -> impl Bundle + use<> {
    (
        Node {
            overflow: Overflow::clip(),
            flex_shrink: 0.0,
            max_width: percent(100),
            ..column(1.0)
        },
        children![
            (NAME.sized(21.0).text(round.name.shortened(18)), ONE_LINE),
            (SMALL.text(round.subtitle.clone()), ONE_LINE),
            (SMALL.blank(), ONE_LINE, StatusPart::Seed, OfBoard(round.board)),
        ],
    )
}

/// The time left as a bar and in figures, or where there is no limit, the time played.
pub(crate) fn clock(board: Entity, width: Val) -> impl Bundle {
    let part = |part: ClockPart| (part, OfBoard(board));
    (
        Node { width, ..centred(row(12.0)) },
        part(ClockPart::Whole),
        children![
            (meter(growing(Node::default()), part(ClockPart::Bar)), part(ClockPart::Track)),
            (FIGURE.sized(18.0).blank(), part(ClockPart::Figures)),
        ],
    )
}

/// The latest notice, or else the `lesson`.
pub(crate) fn notice(board: Entity, lesson: Option<Phrase>) -> impl Bundle {
    // Room for a lesson's two lines is kept, so that the board does not jump when a notice comes.
    let node = Node {
        min_height: px(if lesson.is_some() { 40 } else { 20 }),
        flex_shrink: 0.0,
        ..default()
    };
    (centred(node), children![(notice_text(board, LABEL, lesson), CENTRED)])
}

/// The same as a bare text.
pub(crate) fn notice_text(
    board: Entity,
    style: TextStyle,
    otherwise: Option<Phrase>,
) -> impl Bundle {
    (style.coloured(palette::GOLD).blank(), StatusPart::Notice(otherwise), OfBoard(board))
}

/// The buttons of a game that is played, or else those of one that is watched; then the ways out.
pub(crate) fn controls(
    buttons: &mut ChildSpawnerCommands,
    round: &RoundInfo,
    for_player: impl FnOnce(&mut ChildSpawnerCommands),
) {
    if round.is_played {
        for_player(buttons);
        buttons.spawn(pause_button());
    } else {
        playback::controls(buttons, round.board);
        buttons.spawn(button(say!("menu"), Shortcut::Escape, go(Menu::Pause)));
    }
    if let Route::Workbench(_) = round.back_to {
        buttons.spawn(leave_button(round, Shortcut::None));
    }
}

pub(crate) fn pause_button() -> impl Bundle {
    button(say!("pause"), Shortcut::Escape, go(Menu::Pause))
}

/// For a pause menu.
pub(crate) fn rules_and_settings() -> impl Bundle {
    (
        evenly(10.0),
        children![
            button(say!("rules"), Shortcut::Key('U'), go(Menu::Rules)),
            button(say!("settings"), Shortcut::Key('S'), go(Menu::Settings)),
        ],
    )
}

pub(crate) fn retry_button(board: Entity) -> impl Bundle {
    button(
        say!("same-deal"),
        Shortcut::Key('A'),
        trigger(Restart { board, how: RestartWith::SameDeal }),
    )
}

pub(crate) fn new_deal_button(board: Entity) -> impl Bundle {
    button(
        say!("new-deal"),
        Shortcut::Key('N'),
        trigger(Restart { board, how: RestartWith::Deal(None) }),
    )
}

pub(crate) fn hint_button(board: Entity) -> impl Bundle {
    let label = (StatusPart::HintLabel, OfBoard(board));
    (button(label, Shortcut::Key('H'), ask(board, Intent::Hint)), StatusPart::Hint, OfBoard(board))
}

pub(crate) fn undo_button(board: Entity) -> impl Bundle {
    (
        button(say!("undo"), Shortcut::Key('Z'), ask(board, Intent::Undo)),
        StatusPart::Undo,
        OfBoard(board),
    )
}

pub(crate) fn redo_button(board: Entity) -> impl Bundle {
    (
        button(say!("redo"), Shortcut::Key('Y'), ask(board, Intent::Redo)),
        StatusPart::Redo,
        OfBoard(board),
    )
}

/// Shown once the position is known to be lost.
pub(crate) fn rewind_button(board: Entity) -> impl Bundle {
    let rewind = main_button(say!("rewind"), Shortcut::Key('R'), ask(board, Intent::Rewind));
    (rewind, StatusPart::Rewind, OfBoard(board))
}

/// "Hint 3" where there is a limit, and "Hint" where there is none.
pub(crate) fn counted(what: Phrase, left: Option<u32>) -> Phrase {
    match left {
        Some(left) => say!("counted", what = what, left = left),
        None => what,
    }
}

/// Goes back to where the round was started from. The key that left the workbench returns to it.
pub(crate) fn leave_button(round: &RoundInfo, key: Shortcut) -> impl Bundle + use<> {
    let (label, key) = match round.back_to {
        Route::Workbench(_) => (say!("edit"), Shortcut::Key('P')),
        Route::Replays => (say!("replays"), key),
        Route::Campaign(_) | Route::Pack(_) => (say!("levels"), key),
        Route::Title => (say!("to-title"), key),
        _ => (say!("back"), key),
    };
    button(label, key, go(Go::Back))
}

fn show_clock(
    parts: Query<(Entity, &ClockPart, &OfBoard)>,
    clocks: Query<&Clock>,
    mut widgets: Widgets,
) {
    for (widget, part, &OfBoard(board)) in parts {
        let Ok(clock) = clocks.get(board) else { continue };
        let unless_short = |calm| if clock.is_short() { palette::BAD } else { calm };
        match part {
            ClockPart::Whole => widgets.set_shown(widget, clock.is_shown),
            ClockPart::Track => widgets.set_shown(widget, clock.left().is_some()),
            ClockPart::Bar => {
                widgets.set_width(widget, clock.share());
                widgets.set_colour(widget, unless_short(palette::GOLD));
            }
            ClockPart::Figures => {
                widgets.set_text(widget, clock.reading());
                widgets.set_colour(widget, unless_short(palette::INK));
            }
        }
    }
}

fn show_status(
    parts: Query<(Entity, &StatusPart, &OfBoard)>,
    boards: Query<(&Round, &RoundStatus, &Notice)>,
    mut widgets: Widgets,
) {
    for (widget, part, &OfBoard(board)) in parts {
        let Ok((round, now, Notice(notice))) = boards.get(board) else { continue };
        match part {
            StatusPart::Seed => widgets.set_text(widget, seed_line(round.seed, now.deal)),
            StatusPart::Notice(otherwise) => {
                let line = notice.as_ref().or(otherwise.as_ref());
                widgets.set_text(widget, line.cloned().unwrap_or_default());
            }
            StatusPart::HintLabel => {
                widgets.set_text(widget, counted(say!("hint"), now.hints_left))
            }
            StatusPart::Hint => widgets.set_enabled(widget, now.can_act && now.can_hint()),
            StatusPart::Undo => widgets.set_enabled(widget, now.can_undo()),
            StatusPart::Redo => widgets.set_enabled(widget, now.can_act && now.has_future),
            StatusPart::Rewind => {
                let is_lost = now.winnability == Winnability::Lost || now.status == Status::Stuck;
                widgets.set_shown(widget, now.can_undo() && now.has_way_back && is_lost);
            }
        }
    }
}

fn seed_line(seed: Seed, deal: Winnability) -> Phrase {
    let seed = seed.to_string();
    match deal {
        Winnability::Winnable => say!("seed", seed = seed),
        Winnability::Lost => say!("seed-unwinnable", seed = seed),
        Winnability::NotSearched | Winnability::Unknown => say!("seed-unproved", seed = seed),
    }
}
