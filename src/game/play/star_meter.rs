//! The score, and the score against the stars.

use bevy::prelude::*;

use super::round::OfBoard;
use super::status::RoundStatus;
use crate::game::flow::GameSystems;
use crate::game::palette;
use crate::game::widgets::{TextStyle, Widgets, floating, meter, square, star};
use crate::game::words::{Spoken, grouped, say};
use crate::rules::{Score, StarScores};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::UpdateUi));
}

/// On a board whose score is shown later than the rules have it, as during a cascade.
#[derive(Component, Default, PartialEq)]
pub(crate) struct ShownScore(pub(crate) Score);

#[derive(Component)]
enum Part {
    Figures,
    /// It is full at this score.
    Bar(Score),
    /// It is lit from this score on.
    Star(Score),
}

pub(crate) fn score_text(board: Entity, style: TextStyle) -> impl Bundle {
    (style.blank(), Spoken(default()), Part::Figures, OfBoard(board))
}

/// A bar that the score fills, with a star at each score that earns one.
pub(crate) fn star_meter(
    parent: &mut ChildSpawnerCommands,
    board: Entity,
    node: Node,
    stars: StarScores,
) {
    // With no least width, a stretched node's margin can leave it less than none, and Bevy panics
    // (bevy_ui 0.19.1, `src/ui_node.rs:2749`).
    let track = Node { min_width: px(0), margin: node.margin.with_right(px(12)), ..node };
    parent.spawn(meter(track, (Part::Bar(stars.three), OfBoard(board)))).with_children(|track| {
        for needed in [stars.two, stars.three] {
            let place = Node {
                left: percent(100.0 * share(needed, stars.three)),
                margin: UiRect { left: px(-12), top: px(-7), ..default() },
                ..floating(square(24.0))
            };
            track.spawn((star(palette::RIM, place), Part::Star(needed), OfBoard(board)));
        }
    });
}

fn share(score: Score, whole: Score) -> f32 {
    score.0 as f32 / whole.0.max(1) as f32
}

fn show(
    parts: Query<(Entity, &Part, &OfBoard)>,
    boards: Query<(&RoundStatus, Option<&ShownScore>)>,
    mut widgets: Widgets,
) {
    for (widget, part, &OfBoard(board)) in parts {
        let Ok((status, shown)) = boards.get(board) else { continue };
        let score = shown.map_or(status.score, |shown| shown.0);
        match *part {
            Part::Figures => {
                widgets.set_text(widget, grouped(score.0));
                widgets.set_spoken(widget, say!("race-points", score = score.0));
            }
            Part::Bar(whole) => widgets.set_width(widget, share(score, whole)),
            Part::Star(needed) => {
                widgets
                    .set_colour(widget, if score >= needed { palette::GOLD } else { palette::RIM });
            }
        }
    }
}
