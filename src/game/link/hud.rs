//! The display round Link Two's board: a bar above it and a bar below.

use bevy::prelude::*;

use super::combo::Combo;
use super::{buttons, light, stuck};
use crate::game::play::{
    OfBoard, RoundInfo, Rounds, Session, UsualDisplay, score_text, star_meter,
};
use crate::game::widgets::{
    FIGURE, LABEL, SMALL, Widgets, by_shape, centred, column, full, growing, row, spread,
};
use crate::game::words::say;
use crate::game::{palette, play};
use crate::rules::link::Link;

/// A text that follows the game.
#[derive(Component)]
pub(super) enum Figure {
    PairsLeft,
    Combo,
}

pub(super) fn spawn(
    mut commands: Commands,
    boards: Query<Entity, (Added<Session<Link>>, With<UsualDisplay>)>,
    rounds: Rounds,
) {
    for round in boards.iter().filter_map(|board| rounds.info(board)) {
        let padding = UiRect::axes(px(28), px(10));
        let page = Node { padding, ..column(0.0) };
        commands.spawn((full(page), ChildOf(round.root))).with_children(|page| fill(page, &round));
        commands.entity(round.root).with_children(|root| stuck::bar(root, &round, padding));
    }
}

fn fill(page: &mut ChildSpawnerCommands, round: &RoundInfo) {
    // Keeps the words clear of whatever the backdrop has behind them.
    let shade = LinearGradient::to_bottom(vec![
        palette::NIGHT.into(),
        palette::NIGHT.with_alpha(0.0).into(),
    ]);
    page.spawn((
        Node { left: px(0), top: px(0), height: px(96), ..full(default()) },
        BackgroundGradient::from(shade),
    ));
    top_bar(page, round);
    play::hud::board_area(page, round);
    buttons::bar(page, round);
}

fn top_bar(page: &mut ChildSpawnerCommands, round: &RoundInfo) {
    let board = round.board;
    let side = |align_items| Node { width: px(250), flex_shrink: 0.0, align_items, ..column(1.0) };
    let bar = Node { height: px(72), flex_shrink: 0.0, ..spread(row(12.0)) };
    let middle = Node { align_items: AlignItems::Stretch, ..centred(column(6.0)) };
    let bar = by_shape(bar.clone(), Node { margin: UiRect::bottom(px(80)), ..bar });
    page.spawn(bar).with_children(|bar| {
        bar.spawn(side(AlignItems::Start)).with_child(play::hud::heading(round));
        bar.spawn((
            by_shape(growing(middle.clone()), Node { top: px(76), ..full(middle) }),
            children![
                play::hud::clock(board, percent(100)),
                play::hud::notice(board, round.lesson.clone())
            ],
        ));
        bar.spawn(side(AlignItems::End)).with_children(|side| {
            side.spawn(row(10.0)).with_children(|line| {
                line.spawn(score_text(board, FIGURE));
                if let Some(stars) = round.level.stars {
                    star_meter(line, board, Node { width: px(120), ..default() }, stars);
                }
            });
            let combo =
                (LABEL.sized(14.0).coloured(palette::GOLD).blank(), Figure::Combo, OfBoard(board));
            let pairs = (SMALL.blank(), Figure::PairsLeft, OfBoard(board));
            side.spawn((row(10.0), children![combo, pairs]));
            side.spawn(light::lamp(board));
        });
    });
}

pub(super) fn show(
    figures: Query<(Entity, &Figure, &OfBoard)>,
    boards: Query<(&Session<Link>, &Combo)>,
    mut widgets: Widgets,
) {
    for (widget, figure, &OfBoard(board)) in figures {
        let Ok((session, combo)) = boards.get(board) else { continue };
        match figure {
            Figure::PairsLeft => {
                widgets.set_text(widget, say!("pairs-left", pairs = session.game().pairs_left()))
            }
            Figure::Combo => {
                widgets.set_text(widget, say!("combo", pairs = combo.pairs()));
                widgets.set_shown(widget, combo.pairs() > 1);
            }
        }
    }
}
