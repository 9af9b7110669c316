//! Who leads, in words and as a tug of war.

use bevy::prelude::*;

use super::finish::Standings;
use super::series::{Race, is_racing, side_of};
use crate::game::flow::GameSystems;
use crate::game::input::Side;
use crate::game::palette::{self, Paint};
use crate::game::theme::Fill;
use crate::game::widgets::{CENTRED, LABEL, Widgets, column};
use crate::game::words::say;
use crate::referee::{self, Standing};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::UpdateUi).run_if(is_racing));
}

#[derive(Component)]
struct LeaderText;

/// The left side's part of the meter.
#[derive(Component)]
struct LeftShare;

/// From −1, where the right is far ahead, to 1. It goes by the way to the goal for as long as both
/// can reach it, and else by the scores.
fn lead_of_left(standings: [Standing; 2]) -> f32 {
    let [left, right] = standings;
    let is_by_score = referee::finish_time(&standings).is_none() && (left.is_over || right.is_over);
    match left.share_done.zip(right.share_done).filter(|_| !is_by_score) {
        Some((left, right)) => 2.0 * (left - right),
        None => {
            let [left, right] = standings.map(|standing| standing.score.0 as f32);
            // The first few points are no great lead.
            (left - right) / left.max(right).max(500.0)
        }
    }
}

fn leader(standings: [Standing; 2]) -> Option<Side> {
    if standings.iter().all(|standing| standing.is_over) {
        return referee::winner(&standings).map(side_of);
    }
    let lead = lead_of_left(standings);
    (lead != 0.0).then_some(if lead > 0.0 { Side::Left } else { Side::Right })
}

pub(super) fn colour_of(side: Side) -> Paint {
    match side {
        Side::Left => palette::GOLD,
        Side::Right => palette::SKY,
    }
}

pub(super) fn lead_meter() -> impl Bundle {
    let words = (LABEL.sized(14.0).on_phones(11.0).blank(), LeaderText, CENTRED);
    let track = Node { height: px(8), border_radius: BorderRadius::MAX, ..default() };
    let share = (Node { height: percent(100), ..track.clone() }, Fill(palette::STAR), LeftShare);
    (column(2.0), children![words, (track, Fill(colour_of(Side::Right)), children![share])])
}

fn show(
    text: Single<Entity, With<LeaderText>>,
    share: Single<Entity, With<LeftShare>>,
    standings: Standings,
    race: Res<Race>,
    mut widgets: Widgets,
) {
    let standings = standings.both();
    let words = match standings.and_then(leader) {
        Some(side) => {
            say!("race-leads", name = race.name(side), you = race.is_you(side).to_string())
        }
        None => say!("race-level"),
    };
    widgets.set_text(*text, words);
    // Each side's colour pushes into the other's half as it draws ahead.
    let lead = standings.map_or(0.0, lead_of_left);
    widgets.set_width(*share, 0.5 + 0.48 * lead.clamp(-1.0, 1.0));
}
