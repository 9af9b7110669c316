//! The display round each board, made to fit half a window.

use bevy::color::Color;
use bevy::prelude::*;

use super::series::{Race, RaceRules, Racer, is_racing};
use crate::game::board::ConfinesCursor;
use crate::game::flow::GameSystems;
use crate::game::input::Side;
use crate::game::modes::PerMode;
use crate::game::palette;
use crate::game::play::{HudRoot, OfBoard, RoundInfo, RoundStatus, Rounds, hud};
use crate::game::widgets::{
    FIGURE, NAME, ONE_LINE, SMALL, by_shape, column, floating, full, growing, panel, row, spread,
    wrapping,
};
use crate::game::words::{Phrase, grouped};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn.in_set(GameSystems::UpdateEntities).run_if(is_racing));
    app.add_systems(Update, show_scores.in_set(GameSystems::UpdateUi));
}

/// The heights of the bar that both boards share, in percent of the window.
pub(super) const BAR_IF_WIDE: f32 = 8.5;
pub(super) const BAR_IF_TALL: f32 = 5.5;

#[derive(Component)]
struct ScoreText;

pub(super) fn colour_of(side: Side) -> Color {
    match side {
        Side::Left => palette::GOLD,
        Side::Right => palette::SKY,
    }
}

fn spawn(
    mut commands: Commands,
    boards: Query<(Entity, &Racer), Added<HudRoot>>,
    rounds: Rounds,
    race: Res<Race>,
    rules: PerMode<RaceRules>,
) {
    for (board, &Racer(side)) in boards {
        let Some(round) = rounds.info(board) else { continue };
        commands.entity(round.root).insert(place(side));
        let page = Node { padding: UiRect::axes(px(14), px(8)), ..full(column(4.0)) };
        commands.spawn((page, ChildOf(round.root))).with_children(|page| {
            let header =
                Node { padding: UiRect::axes(px(16), px(6)), flex_shrink: 0.0, ..column(0.0) };
            page.spawn(panel(header)).with_children(|header| {
                header.spawn(name_and_score(board, race.name(side), side));
                figures_and_clock(header, &round, rules.get(round.level.mode()));
            });
            hud::board_area(page, &round).insert(ConfinesCursor);
            foot(page, &round, race.opponent.caveat().filter(|_| side == Side::Right));
        });
    }
}

/// Under the shared bar: side by side, or in a tall window one above the other.
fn place(side: Side) -> impl Bundle {
    let index = side as usize as f32;
    let rectangle = |left: f32, top: f32, width: f32, height: f32| Node {
        left: percent(left),
        top: percent(top),
        width: percent(width),
        height: percent(height),
        ..floating(default())
    };
    let half = (100.0 - BAR_IF_TALL) / 2.0;
    by_shape(
        rectangle(50.0 * index, BAR_IF_WIDE, 50.0, 100.0 - BAR_IF_WIDE),
        rectangle(0.0, BAR_IF_TALL + half * index, 100.0, half),
    )
}

fn name_and_score(board: Entity, name: Phrase, side: Side) -> impl Bundle {
    (
        spread(row(12.0)),
        children![
            (NAME.coloured(colour_of(side)).text(name), ONE_LINE),
            (FIGURE.sized(24.0).coloured(palette::INK).blank(), ScoreText, OfBoard(board)),
        ],
    )
}

fn figures_and_clock(
    header: &mut ChildSpawnerCommands,
    round: &RoundInfo,
    rules: Option<&RaceRules>,
) {
    header.spawn(Node { min_height: px(28), row_gap: px(0), ..wrapping(row(14.0)) }).with_children(
        |line| {
            if let Some(rules) = rules {
                (rules.figures)(line, round);
            }
            let rest = Node {
                min_width: px(110),
                justify_content: JustifyContent::End,
                ..growing(default())
            };
            let width = if round.level.time_limit.is_some() { percent(100) } else { auto() };
            line.spawn((rest, children![hud::clock(round.board, width)]));
        },
    );
}

/// A `caveat` stays for the whole game, in place of any notice.
fn foot(page: &mut ChildSpawnerCommands, round: &RoundInfo, caveat: Option<Phrase>) {
    page.spawn(Node { height: px(52), flex_shrink: 0.0, ..row(12.0) }).with_children(|foot| {
        if round.is_played {
            foot.spawn(hud::hint_button(round.board));
        }
        let mut rest = foot.spawn(growing(default()));
        match caveat {
            Some(caveat) => rest.with_child(SMALL.coloured(palette::GOLD).text(caveat)),
            None => rest.with_child(hud::notice_text(round.board, SMALL, None)),
        };
    });
}

fn show_scores(
    texts: Query<(&mut Phrase, &OfBoard), With<ScoreText>>,
    boards: Query<&RoundStatus>,
) {
    for (mut text, &OfBoard(board)) in texts {
        if let Ok(now) = boards.get(board) {
            text.set_if_neq(grouped(now.score.0).into());
        }
    }
}
