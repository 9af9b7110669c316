//! The panel beside Swap Three's board.

use bevy::prelude::*;

use super::badges::{Badge, badge_of};
use super::cascade::Shown;
use super::counters::Counters;
use super::finale::MovesCounter;
use crate::game::play::{OfBoard, RoundInfo, Rounds, UsualDisplay, score_text, star_meter};
use crate::game::widgets::{
    BODY, CENTRED, FIGURE, LABEL, SMALL, Widgets, by_shape, centred, column, evenly, framed, full,
    grid, growing, panel_colours, picture, row, spread, square,
};
use crate::game::words::{grouped, say};
use crate::game::{palette, play};
use crate::level::Mode;
use crate::rules::Size;
use crate::rules::swap::{Goal, Setup, Swap};

/// A text that follows the game.
#[derive(Component)]
pub(super) enum Figure {
    /// The moves that are left, as they are counted down and warned of.
    MovesCounter,
    MovesCounterWords,
    /// The moves that are left by the rules.
    MovesLeft,
    MovesLeftWords,
    /// What is left to do for the goal at this index.
    GoalLeft(usize),
}

/// What counts towards the goal flies here.
#[derive(Component)]
pub(super) struct GoalIcon {
    pub(super) board: Entity,
    pub(super) goal: Goal,
}

pub(super) fn spawn(
    mut commands: Commands,
    boards: Query<Entity, (Added<Shown>, With<UsualDisplay>)>,
    rounds: Rounds,
) {
    for round in boards.iter().filter_map(|board| rounds.info(board)) {
        commands.entity(round.root).with_children(|root| fill(root, &round));
    }
}

fn fill(root: &mut ChildSpawnerCommands, round: &RoundInfo) {
    let Some(setup) = Swap::setup(&round.level) else { return };
    let board = round.board;
    let page = Node {
        padding: UiRect::axes(px(20), px(24)),
        align_items: AlignItems::Stretch,
        ..centred(full(row(24.0)))
    };
    let page = by_shape(page.clone(), Node { flex_direction: FlexDirection::Column, ..page });
    root.spawn(page).with_children(|page| {
        page.spawn(side_panel()).with_children(|side| {
            side.spawn(play::hud::heading(round));
            limits(side, board, setup);
            goals(side, board, setup);
            side.spawn(column(10.0)).with_children(|block| score(block, round));
            let across = Node { grid_column: GridPlacement::span(2), ..evenly(8.0) };
            side.spawn(by_shape(grid(2, 8.0), across)).with_children(|block| buttons(block, round));
        });
        page.spawn(beside_panel(setup.board.size())).with_children(|beside| {
            play::hud::board_area(beside, round);
            beside.spawn(play::hud::notice(board, round.lesson.clone()));
        });
    });
}

fn side_panel() -> impl Bundle {
    let side = framed(Node { flex_shrink: 0.0, padding: UiRect::all(px(20)), ..default() });
    let if_wide = Node {
        width: px(286),
        height: percent(100),
        max_height: px(700),
        align_self: AlignSelf::Center,
        flex_direction: FlexDirection::Column,
        row_gap: px(8),
        ..spread(side.clone())
    };
    let if_tall = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(2, 1.0),
        align_items: AlignItems::Center,
        row_gap: px(14),
        column_gap: px(32),
        ..side
    };
    (by_shape(if_wide, if_tall), panel_colours())
}

/// The panel stays by the board, however wide or tall the window is.
fn beside_panel(size: Size) -> impl Bundle {
    let aspect = f32::from(size.columns) / f32::from(size.rows);
    let beside = Node { margin: UiRect::bottom(px(-18)), ..growing(column(2.0)) };
    by_shape(
        Node { max_width: vh(92.0 * aspect.max(1.0)), ..beside.clone() },
        Node { max_height: vw(104.0 / aspect.min(1.0)), ..beside },
    )
}

fn buttons(block: &mut ChildSpawnerCommands, round: &RoundInfo) {
    play::hud::controls(block, round, |block| {
        if round.is_undoable {
            block.spawn(play::hud::undo_button(round.board));
            block.spawn(play::hud::redo_button(round.board));
        }
        if round.has_hints() {
            block.spawn(play::hud::hint_button(round.board));
        }
    });
}

fn limits(side: &mut ChildSpawnerCommands, board: Entity, setup: &Setup) {
    side.spawn(centred(column(0.0))).with_children(|block| {
        if setup.moves.is_some() {
            let large = FIGURE.sized(if setup.goals.len() > 3 { 36.0 } else { 64.0 });
            block.spawn((
                large.blank(),
                Figure::MovesCounter,
                OfBoard(board),
                MovesCounter { board },
            ));
            block.spawn((SMALL.blank(), Figure::MovesCounterWords, OfBoard(board)));
        }
        block.spawn(play::hud::clock(board, percent(100)));
    });
}

fn goals(side: &mut ChildSpawnerCommands, board: Entity, setup: &Setup) {
    if setup.goals.is_empty() {
        side.spawn((BODY.text(say!("goal-none")), CENTRED));
        return;
    }
    // Many goals drop their names and share lines.
    let is_crowded = setup.goals.len() > 4;
    side.spawn(Node { flex_wrap: FlexWrap::Wrap, ..row(2.0) }).with_children(|list| {
        for (index, &goal) in setup.goals.iter().enumerate() {
            let Badge { art, tint, name } = badge_of(goal);
            let icon = |side| (picture(art, tint, square(side)), GoalIcon { board, goal });
            let count =
                |size| (FIGURE.sized(size).blank(), Figure::GoalLeft(index), OfBoard(board));
            if is_crowded {
                // A count stands nearer to its own picture than to the next one.
                let cell =
                    Node { min_width: percent(32), padding: UiRect::right(px(8)), ..row(2.0) };
                list.spawn((cell, children![icon(26.0), count(14.0)]));
            } else {
                let name = (LABEL.text(name), Node { flex_grow: 1.0, ..default() });
                list.spawn((
                    Node { min_width: percent(100), ..row(9.5) },
                    children![icon(38.0), name, count(22.0)],
                ));
            }
        }
    });
}

/// The score, and a bar with a star at each score that earns one.
fn score(block: &mut ChildSpawnerCommands, round: &RoundInfo) {
    block.spawn((score_text(round.board, FIGURE.sized(30.0)), CENTRED));
    if let Some(stars) = round.level.stars {
        star_meter(block, round.board, Node { margin: UiRect::bottom(px(8)), ..default() }, stars);
    }
}

pub(super) fn show(
    figures: Query<(Entity, &Figure, &OfBoard)>,
    boards: Query<(&Shown, &Counters)>,
    mut widgets: Widgets,
) {
    for (widget, figure, &OfBoard(board)) in figures {
        let Ok((shown, counters)) = boards.get(board) else { continue };
        let moves_left = shown.moves_left().unwrap_or_default();
        match *figure {
            Figure::MovesCounter => {
                widgets.set_text(widget, counters.moves_left);
                widgets.set_colour(
                    widget,
                    if counters.is_short_of_moves { palette::BAD } else { palette::INK },
                );
            }
            Figure::MovesCounterWords => {
                widgets.set_text(widget, say!("moves-left", moves = counters.moves_left))
            }
            Figure::MovesLeft => widgets.set_text(widget, moves_left),
            Figure::MovesLeftWords => {
                widgets.set_text(widget, say!("moves-left", moves = moves_left))
            }
            Figure::GoalLeft(index) => {
                let left = shown.progress()[index].left;
                widgets.set_text(widget, if left == 0 { "✓".to_owned() } else { grouped(left) });
                widgets.set_colour(widget, if left == 0 { palette::GOOD } else { palette::INK });
            }
        }
    }
}
