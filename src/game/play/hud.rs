//! The parts of the display that every mode has. Each mode arranges them round its own board.

use bevy::prelude::*;

use super::{
    Clock, Intent, Notice, Origin, Outlook, Pilot, Playable, Round, Standing, ask, begin_next,
    leave, pilot,
};
use crate::game::board::BoardArea;
use crate::game::flow::{Menu, go};
use crate::game::input::Shortcut;
use crate::game::theme::binding::{enabled_if, fills, says, shown_if, tinted};
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, palette, say};
use crate::{Seed, Status};

pub(crate) fn board_area() -> impl Bundle {
    (BoardArea, growing(Node::default()))
}

/// The level's name, and under it where it belongs and its seed.
pub(crate) fn heading<M: Playable>(round: &Round) -> impl Bundle {
    let (mode, seed) = ((M::PROFILE.name)(), round.seed.to_string());
    let place = match (&round.playlist, round.pilot) {
        (_, Pilot::WinningLine) => say!("watching-line"),
        (_, Pilot::Bot(_)) => say!("watching-bot"),
        (_, Pilot::Replay) => say!("watching-replay"),
        (Some(playlist), _) => say!("mode-and-level", mode = mode, number = playlist.index + 1),
        _ => mode,
    };
    let seed = says(move |standing: &Standing| match standing.deal {
        Outlook::Winnable => say!("seed", seed = seed.clone()),
        Outlook::Lost => say!("seed-unwinnable", seed = seed.clone()),
        Outlook::NotSearched | Outlook::Unknown => say!("seed-unproved", seed = seed.clone()),
    });
    (
        Node {
            overflow: Overflow::clip(),
            flex_shrink: 0.0,
            max_width: percent(100),
            ..column(1.0)
        },
        children![
            (NAME.text(round.origin.name_of(&round.level, 20)), ONE_LINE),
            (SMALL.text(place), ONE_LINE),
            (SMALL.bundle(), seed, ONE_LINE),
        ],
    )
}

/// The time left as a bar and in figures, on levels that have a clock.
pub(crate) fn clock(width: Val) -> impl Bundle {
    let colour =
        |calm| tinted(move |clock: &Clock| if clock.is_short() { palette::BAD } else { calm });
    (
        Node { width, ..row(12.0) },
        shown_if(|clock: &Clock| clock.left().is_some()),
        children![
            meter(growing(Node::default()), (fills(Clock::share), colour(palette::GOLD))),
            (FIGURE.sized(18.0).bundle(), says(Clock::face), colour(palette::INK)),
        ],
    )
}

/// The latest notice, or else the `lesson`.
pub(crate) fn notice(lesson: Option<Phrase>) -> impl Bundle {
    // Room for a lesson's two lines is kept, so that the board does not jump when a notice comes.
    let node = Node {
        min_height: px(if lesson.is_some() { 40 } else { 20 }),
        flex_shrink: 0.0,
        ..default()
    };
    let phrase =
        says(move |notice: &Notice| notice.0.clone().or(lesson.clone()).unwrap_or_default());
    (centred(node), children![(LABEL.coloured(palette::GOLD).bundle(), phrase, CENTRED)])
}

/// The buttons of a game that is played, or else those of one that is watched; then the ways out.
pub(crate) fn controls(
    buttons: &mut ChildSpawnerCommands,
    round: &Round,
    for_player: impl FnOnce(&mut ChildSpawnerCommands),
) {
    if round.pilot == Pilot::Player {
        for_player(buttons)
    } else {
        pilot::controls(buttons)
    }
    buttons.spawn(pause_button());
    if round.origin == Origin::Workbench {
        buttons.spawn(leave_button(round, Shortcut::None));
    }
}

pub(crate) fn pause_button() -> impl Bundle {
    button(say!("pause"), Shortcut::Escape, go(Menu::Pause))
}

pub(crate) fn retry_button() -> impl Bundle {
    button(say!("same-deal"), Shortcut::Key('A'), begin_next(|round| round.again(Pilot::Player)))
}

pub(crate) fn new_deal_button() -> impl Bundle {
    button(say!("new-deal"), Shortcut::Key('N'), begin_next(|round| round.redealt(Seed::fresh())))
}

pub(crate) fn hint_button() -> impl Bundle {
    let label = says(|standing: &Standing| counted(say!("hint"), standing.hints_left));
    let can = |standing: &Standing| {
        standing.in_hand && standing.status == Status::Playing && standing.hints_left != Some(0)
    };
    (button(label, Shortcut::Key('H'), ask(Intent::Hint)), enabled_if(can))
}

pub(crate) fn undo_button() -> impl Bundle {
    (button(say!("undo"), Shortcut::Key('Z'), ask(Intent::Undo)), enabled_if(Standing::can_undo))
}

pub(crate) fn redo_button() -> impl Bundle {
    (
        button(say!("redo"), Shortcut::Key('Y'), ask(Intent::Redo)),
        enabled_if(|standing: &Standing| standing.in_hand && standing.has_future),
    )
}

/// Shown once the position is known to be lost.
pub(crate) fn rewind_button() -> impl Bundle {
    let is_lost =
        |standing: &Standing| standing.outlook == Outlook::Lost || standing.status == Status::Stuck;
    let offered = shown_if(move |standing: &Standing| {
        standing.in_hand && standing.has_way_back && is_lost(standing)
    });
    (main_button(say!("rewind"), Shortcut::Key('R'), ask(Intent::Rewind)), offered)
}

/// "Hint 3" where there is a limit, and "Hint" where there is none.
pub(crate) fn counted(what: Phrase, left: Option<u32>) -> Phrase {
    match left {
        Some(left) => say!("counted", what = what, left = left),
        None => what,
    }
}

/// Goes back to where the round was started from. The key that left the workbench returns to it.
pub(crate) fn leave_button(round: &Round, key: Shortcut) -> impl Bundle {
    match round.origin {
        Origin::Workbench => button(say!("edit"), Shortcut::Key('P'), leave),
        Origin::Replays => button(say!("replays"), key, leave),
        _ if round.playlist.is_some() => button(say!("levels"), key, leave),
        _ => button(say!("to-title"), key, leave),
    }
}
