//! The display round each board, made to fit half a window.

use bevy::prelude::*;

use super::{Race, Racer, meter};
use crate::game::input::Side;
use crate::game::play::{HudRoot, MainBoard, Modes, Notice, Raced, Round, RoundStatus, hud};
use crate::game::theme::binding::{by_shape, says};
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, grouped, palette};

pub(super) fn colour(side: Side) -> Color {
    match side {
        Side::Left => palette::GOLD,
        Side::Right => palette::SKY,
    }
}

pub(super) fn spawn(
    mut commands: Commands,
    boards: Query<(Entity, &Round, &HudRoot, Has<MainBoard>), Added<Raced>>,
    (race, modes): (Res<Race>, Res<Modes>),
) {
    for (board, round, &HudRoot(root), is_main) in boards {
        let Some(mode) = modes.named(round.level.mode()) else { continue };
        let side = if is_main { Side::Left } else { Side::Right };
        commands.entity(board).insert(Racer(side));
        commands.entity(root).insert(place(side));
        let page = Node { padding: UiRect::axes(px(14), px(8)), ..full(column(4.0)) };
        commands.spawn((page, ChildOf(root))).with_children(|page| {
            page.spawn(header()).with_children(|header| {
                header.spawn(name_and_score(race.name(side), side));
                let line = Node { min_height: px(28), ..wrapping(row(14.0)) };
                header.spawn(Node { row_gap: px(0), ..line }).with_children(|line| {
                    (mode.profile.race.figures)(line, board, round);
                    let rest = Node {
                        min_width: px(110),
                        justify_content: JustifyContent::End,
                        ..growing(default())
                    };
                    let width =
                        if round.level.time_limit.is_some() { percent(100) } else { auto() };
                    line.spawn((rest, children![hud::clock(width)]));
                });
            });
            hud::board_area(page, board, round);
            page.spawn(Node { height: px(52), flex_shrink: 0.0, ..row(12.0) }).with_children(
                |foot| {
                    if round.is_played() {
                        foot.spawn(hud::hint_button(board));
                    }
                    foot.spawn(notice(race.opponent.caveat().filter(|_| side == Side::Right)));
                },
            );
        });
    }
}

/// Under the meter: side by side, or in a tall window one above the other.
fn place(side: Side) -> impl Bundle {
    let index = side as usize as f32;
    let rectangle = |left: f32, top: f32, width: f32, height: f32| Node {
        left: percent(left),
        top: percent(top),
        width: percent(width),
        height: percent(height),
        ..floating(default())
    };
    let (wide, tall) = (meter::HEIGHT_IF_WIDE, meter::HEIGHT_IF_TALL);
    let half = (100.0 - tall) / 2.0;
    by_shape(
        rectangle(50.0 * index, wide, 50.0, 100.0 - wide),
        rectangle(0.0, tall + half * index, 100.0, half),
    )
}

fn header() -> impl Bundle {
    panel(Node { padding: UiRect::axes(px(16), px(6)), flex_shrink: 0.0, ..column(0.0) })
}

fn name_and_score(name: Phrase, side: Side) -> impl Bundle {
    let score = says(|now: &RoundStatus| grouped(now.score.0));
    (
        spread(row(12.0)),
        children![
            (NAME.coloured(colour(side)).text(name), ONE_LINE),
            (FIGURE.sized(24.0).coloured(palette::INK).bundle(), score),
        ],
    )
}

/// A `caveat` stays for the whole game.
fn notice(caveat: Option<Phrase>) -> impl Bundle {
    let phrase =
        says(move |notice: &Notice| caveat.clone().or(notice.0.clone()).unwrap_or_default());
    (growing(default()), children![(SMALL.coloured(palette::GOLD).bundle(), phrase)])
}
