//! The part of a result that tells its time, its rank and any new record.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::game::input::Shortcut;
use crate::game::menus::main_round::MainRoundItem;
use crate::game::palette;
use crate::game::play::{Finished, LatestRecord, Round};
use crate::game::top_ten::{TopTenDialog, name_field};
use crate::game::widgets::{BODY, CENTRED, LABEL, button, centred, column, row, wrapping};
use crate::game::words::{Phrase, grouped, on_a_clock, say};
use crate::rules::Score;
use crate::save::{Best, Placing, Source};

pub(super) fn spawn(sheet: &mut ChildSpawnerCommands, main: &MainRoundItem) {
    sheet.spawn(column(4.0)).with_children(|lines| {
        if main.help.helped_before {
            lines.spawn((BODY.text(say!("helped-before")), CENTRED));
        }
        let mut summary = time_or_run(main);
        if let Some(rank) = main.finished.and_then(|finished| finished.placing.rank) {
            summary = say!("side-by-side", first = summary, second = say!("rank", rank = rank));
        }
        lines.spawn((LABEL.text(summary), CENTRED));

        let Some(finished) = main.finished else { return };
        if let Some(record) = new_record(finished, main.help.best_before) {
            lines.spawn((LABEL.coloured(palette::GOLD).text(record), CENTRED));
        }
        if finished.placing != Placing::default() {
            lines.spawn((
                Node { margin: UiRect::top(px(4)), ..wrapping(centred(row(6.0))) },
                children![name_field(), button(say!("top-ten"), Shortcut::Key('T'), show_top_ten)],
            ));
        }
    });
}

fn show_top_ten(
    _: On<Activate>,
    board: Single<(&Round, &LatestRecord)>,
    mut top_ten: TopTenDialog,
) {
    let (round, latest) = *board;
    let key = latest.record.key();
    let title =
        if key.source == Source::Run { say!("endless-run") } else { round.name.shortened(30) };
    top_ten.open(key, title, |_| {});
}

/// The time, or for a run, all that it has come to.
fn time_or_run(main: &MainRoundItem) -> Phrase {
    let time = |played| on_a_clock(main.finished.map_or(played, |finished| finished.result.time()));
    let Some(run) = main.run() else { return say!("time-played", time = time(main.clock.played)) };
    let Score(score) = run.score + main.now.score;
    say!(
        "run-so-far",
        stages = run.stage.saturating_add(main.is_won().into()),
        score = grouped(score),
        time = time(run.time().saturating_add(main.clock.played)),
    )
}

/// The `best` score may be older than the top ten, which an earlier release did not keep.
fn new_record(finished: &Finished, best: Option<Best>) -> Option<Phrase> {
    let Finished { result, placing, had_rivals, .. } = finished;
    let is_highest = best.map_or(*had_rivals, |best| result.score > best.score);
    match (is_highest && placing.is_best_score, *had_rivals && placing.is_fastest) {
        (true, true) => Some(say!("record-both")),
        (true, false) => Some(say!("record-score")),
        (false, true) => Some(say!("record-time")),
        (false, false) => None,
    }
}
