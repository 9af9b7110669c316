//! What a race needs to know of Swap Three.

use bevy::prelude::*;

use super::badges::{Badge, badge_of};
use super::cascade::Stepped;
use super::hud::{Figure, GoalIcon};
use crate::game::play::{BigCombo, OfBoard, RoundInfo};
use crate::game::race::RaceFigures;
use crate::game::widgets::{FIGURE, ONE_LINE, SMALL, picture, row, square};
use crate::level::Mode;
use crate::referee::Raced;
use crate::rules::swap::Swap;

pub(super) const RACE_FIGURES: RaceFigures = RaceFigures(figures);

pub(super) fn tell_big_combo(step: On<Stepped>, mut commands: Commands) {
    if step.is_clearing() && step.depth == Swap::BIG_COMBO {
        commands.trigger(BigCombo(step.board));
    }
}

fn figures(line: &mut ChildSpawnerCommands, round: &RoundInfo) {
    let Some(setup) = Swap::setup(&round.level) else { return };
    let board = round.board;
    if setup.moves.is_some() {
        line.spawn((
            row(5.0),
            children![
                (FIGURE.sized(20.0).on_phones(15.0).blank(), Figure::MovesLeft, OfBoard(board)),
                (SMALL.blank(), ONE_LINE, Figure::MovesLeftWords, OfBoard(board)),
            ],
        ));
    }
    for (index, &goal) in setup.goals.iter().enumerate() {
        let Badge { art, tint, .. } = badge_of(goal);
        line.spawn((
            row(4.0),
            children![
                (picture(art, tint, square(22.0)), GoalIcon { board, goal }),
                (
                    FIGURE.sized(18.0).on_phones(13.0).blank(),
                    Figure::GoalLeft(index),
                    OfBoard(board)
                ),
            ],
        ));
    }
}
