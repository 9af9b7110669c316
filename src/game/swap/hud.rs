//! Swap Three's own figures beside the board: the moves and the goals.

use bevy::prelude::*;

use super::badges::{Badge, badge_of};
use super::cascade::Shown;
use super::counters::Counters;
use super::finale::MovesCounter;
use super::speech;
use crate::game::palette;
use crate::game::play::{ModeHud, OfBoard, RoundInfo};
use crate::game::shape::{by_orientation, by_size};
use crate::game::widgets::{
    BODY, CENTRED, FIGURE, LABEL, SMALL, Widgets, centred, column, growing, growing_text, hidden,
    picture, row, square, wrapping,
};
use crate::game::words::{Spoken, grouped, say};
use crate::level::Mode;
use crate::rules::Score;
use crate::rules::swap::{Goal, Progress, Swap};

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
    GoalInWords(usize),
}

/// What counts towards the goal flies here.
#[derive(Component)]
pub(super) struct GoalIcon {
    pub(super) board: Entity,
    pub(super) goal: Goal,
}

pub(super) const HUD: ModeHud = ModeHud { figures, tools: |_, _| {} };

fn figures(panel: &mut ChildSpawnerCommands, round: &RoundInfo) {
    let Some(setup) = Swap::setup(&round.level) else { return };
    let board = round.board;
    if setup.moves.is_some() {
        let large = FIGURE.sized(if setup.goals.len() > 3 { 36.0 } else { 60.0 }).on_phones(26.0);
        panel.spawn((
            centred(column(0.0)),
            children![
                (large.blank(), Figure::MovesCounter, OfBoard(board), MovesCounter { board }),
                (SMALL.on_phones(11.0).blank(), Figure::MovesCounterWords, OfBoard(board)),
            ],
        ));
    }
    let list = Node { row_gap: px(0), ..wrapping(centred(row(6.0))) };
    panel.spawn(by_orientation(list.clone(), growing(list))).with_children(|list| {
        if setup.goals.is_empty() {
            list.spawn((BODY.text(say!("goal-none")), CENTRED));
        }
        for (index, &goal) in setup.goals.iter().enumerate() {
            spawn_goal(list, board, index, goal, setup.goals.len() > 4);
        }
    });
}

/// A goal has a line of its own with its name, unless there are many or the window is small.
fn spawn_goal(
    list: &mut ChildSpawnerCommands,
    board: Entity,
    index: usize,
    goal: Goal,
    is_crowded: bool,
) {
    let Badge { art, tint, name } = badge_of(goal);
    let (line, side, label, figure) = if is_crowded {
        (row(2.0), 22.0, hidden(), FIGURE.sized(12.0))
    } else {
        (
            Node { width: percent(100), ..row(8.0) },
            36.0,
            growing_text(),
            FIGURE.sized(20.0).on_phones(15.0),
        )
    };
    let figure = if matches!(goal, Goal::Score(_)) && !is_crowded {
        FIGURE.sized(14.0).on_phones(12.0)
    } else {
        figure
    };
    list.spawn((
        by_size(line, row(2.0)),
        Spoken(default()),
        Figure::GoalInWords(index),
        OfBoard(board),
    ))
    .with_children(|line| {
        line.spawn((
            picture(art, tint, default()),
            by_size(square(side), square(side.min(28.0))),
            GoalIcon { board, goal },
        ));
        line.spawn((LABEL.text(name), by_size(label, hidden())));
        line.spawn((figure.blank(), Figure::GoalLeft(index), OfBoard(board)));
    });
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
            Figure::GoalInWords(index) => {
                widgets.set_spoken(widget, speech::goal_left(shown.progress()[index]))
            }
            Figure::GoalLeft(index) => {
                let Progress { goal, left } = shown.progress()[index];
                widgets.set_text(
                    widget,
                    match goal {
                        _ if left == 0 => "✓".to_owned(),
                        // It counts up, as the score beside it does.
                        Goal::Score(Score(wanted)) => {
                            format!("{}/{}", grouped(wanted - left), grouped(wanted))
                        }
                        _ => grouped(left),
                    },
                );
                widgets.set_colour(widget, if left == 0 { palette::GOOD } else { palette::INK });
            }
        }
    }
}
