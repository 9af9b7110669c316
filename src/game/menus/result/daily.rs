//! The part of a daily board's result that shows the streak, and copies a few lines to share.

use bevy::prelude::*;

use crate::game::art::Drawing;
use crate::game::input::Shortcut;
use crate::game::menus::main_round::MainRoundItem;
use crate::game::palette;
use crate::game::widgets::{LABEL, centred, copy_button, row, sign, wrapping};
use crate::game::words::{Phrase, grouped, on_a_clock, say};
use crate::rules::StarScores;
use crate::save::{Day, Origin, Progress};

pub(super) fn spawn(
    sheet: &mut ChildSpawnerCommands,
    main: &MainRoundItem,
    mode_name: Phrase,
    progress: &Progress,
) {
    let Origin::Daily(day) = main.origin() else { return };
    let streak = progress.streak(main.round.mode(), Day::today());
    let flame = sign(Drawing::Flame, palette::STAR, 22.0);
    let mut line = sheet.spawn((
        wrapping(centred(row(8.0))),
        children![flame, LABEL.text(say!("streak", days = streak))],
    ));
    if main.is_won() {
        let stars = StarScores::earned(main.round.level.stars, main.now.score);
        let text = say!(
            "daily-share",
            mode = mode_name,
            date = day.date().to_string(),
            stars = "⭐".repeat(stars as usize),
            score = grouped(main.now.score.0),
            time = on_a_clock(main.clock.played),
            helped = main.finished.is_some_and(|finished| finished.result.helped).to_string(),
            streak = if day == Day::today() { streak } else { 0 }
        );
        line.with_child(copy_button(say!("copy-result"), Shortcut::Key('S'), text));
    }
}
