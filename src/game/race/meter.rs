//! The bar that both boards share: the level, who leads, and the way to pause.

use bevy::prelude::*;

use super::display::{BAR_IF_TALL, BAR_IF_WIDE, colour_of};
use super::finish::Standings;
use super::series::{Race, is_racing, side_of};
use crate::game::flow::{GameSystems, Screen};
use crate::game::input::Side;
use crate::game::palette;
use crate::game::play::{MainBoard, Round, hud};
use crate::game::widgets::{
    CENTRED, LABEL, ONE_LINE, SMALL, Widgets, by_shape, column, floating, growing, meter, row,
    spread,
};
use crate::game::words::say;
use crate::referee::{self, Standing};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn.in_set(GameSystems::UpdateEntities).run_if(is_racing));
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

/// The bar's rectangle, with its children pushed apart.
pub(super) fn strip() -> impl Bundle {
    let strip = |height: f32| Node {
        left: px(0),
        top: px(0),
        width: percent(100),
        height: percent(height),
        padding: UiRect::horizontal(px(16)),
        ..floating(spread(row(16.0)))
    };
    by_shape(strip(BAR_IF_WIDE), strip(BAR_IF_TALL))
}

fn spawn(mut commands: Commands, race: Res<Race>, dealt: Single<&Round, Added<MainBoard>>) {
    let end = |align_items| Node { width: px(190), flex_shrink: 0.0, align_items, ..column(0.0) };
    let detail = race.tally().unwrap_or(say!("seed", seed = dealt.seed.to_string()));
    let level = race.course.round.name.shortened(18);
    let bar = (strip(), BackgroundColor(palette::NIGHT), DespawnOnExit(Screen::Playing));
    commands.spawn(bar).with_children(|bar| {
        bar.spawn((
            end(AlignItems::Start),
            children![(LABEL.text(level), ONE_LINE), (SMALL.text(detail), ONE_LINE)],
        ));
        bar.spawn(Node { max_width: px(560), ..growing(column(4.0)) }).with_children(|middle| {
            middle.spawn((LABEL.blank(), LeaderText, CENTRED));
            middle
                .spawn(meter(default(), LeftShare))
                .insert(BackgroundColor(colour_of(Side::Right)));
        });
        bar.spawn((end(AlignItems::End), children![hud::pause_button()]));
    });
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
