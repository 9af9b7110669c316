//! All that the player has played of a mode.

use bevy::prelude::*;

use super::page::{RecordsPage, labelled_figure};
use crate::game::catalog::StarTotal;
use crate::game::widgets::{panel, row, wrapping};
use crate::game::words::{on_a_clock, say};
use crate::save::Day;

pub(super) fn section(list: &mut ChildSpawnerCommands, page: &RecordsPage) {
    let mode = page.levels.mode;
    let totals = page.records.totals(mode);
    let stars = StarTotal::of(page.levels.campaign.of_pack().iter(), page.progress);
    list.spawn((
        panel(Node {
            padding: UiRect::all(px(14)),
            flex_shrink: 0.0,
            justify_content: JustifyContent::SpaceAround,
            ..wrapping(row(14.0))
        }),
        children![
            labelled_figure(totals.played.to_string(), say!("total-played")),
            labelled_figure(totals.won.to_string(), say!("total-won")),
            labelled_figure(on_a_clock(totals.time()), say!("total-time")),
            labelled_figure(stars.to_string(), say!("total-stars")),
            labelled_figure(
                page.progress.streak(mode, Day::today()).to_string(),
                say!("total-streak")
            ),
        ],
    ));
}
