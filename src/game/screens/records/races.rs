//! The wins against each bot.

use bevy::prelude::*;

use super::page::{RecordsPage, labelled_figure, section_heading};
use crate::game::race::BotPace;
use crate::game::widgets::{grid, panel};
use crate::game::words::say;

pub(super) fn section(list: &mut ChildSpawnerCommands, page: &RecordsPage) {
    let races_against = |pace: BotPace| page.records.races(page.levels.mode, pace.word());
    if BotPace::ALL.into_iter().all(|pace| races_against(pace).played == 0) {
        return;
    }
    list.spawn(section_heading(say!("race-records")));
    let sheet = Node { padding: UiRect::all(px(14)), flex_shrink: 0.0, ..grid(3, 8.0) };
    list.spawn(panel(sheet)).with_children(|sheet| {
        for pace in BotPace::ALL {
            let races = races_against(pace);
            let name = match races.won_with_help {
                0 => pace.name(),
                wins => say!("race-wins-with-hints", bot = pace.name(), wins = wins as u32),
            };
            sheet.spawn(labelled_figure(format!("{} / {}", races.won, races.played), name));
        }
    });
}
