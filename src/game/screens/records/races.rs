//! The wins against each bot.

use bevy::prelude::*;

use super::{Page, section_heading};
use crate::game::race::Bot;
use crate::game::theme::say;
use crate::game::theme::widgets::*;

pub(super) fn section(list: &mut ChildSpawnerCommands, page: &Page) {
    let tallies = Bot::ALL.map(|bot| (bot, page.records.races(page.mode.profile.word, bot.word())));
    if tallies.iter().all(|(_, races)| races.played == 0) {
        return;
    }
    list.spawn(section_heading(say!("race-records")));
    let sheet = Node { padding: UiRect::all(px(14)), flex_shrink: 0.0, ..grid(3, 8.0) };
    list.spawn(panel(sheet)).with_children(|sheet| {
        for (bot, races) in tallies {
            let wins = format!("{} / {}", races.won, races.played);
            let name = match races.won_with_help {
                0 => bot.name(),
                wins => say!("race-wins-with-hints", bot = bot.name(), wins = wins as u32),
            };
            sheet.spawn((
                centred(column(0.0)),
                children![(FIGURE.sized(22.0).text(wins), ONE_LINE), SMALL.text(name)],
            ));
        }
    });
}
