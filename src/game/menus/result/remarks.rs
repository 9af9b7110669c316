//! The lines under a result's score: the best before, what was missed, and the help that was had.

use bevy::prelude::*;

use crate::game::menus::main_round::MainRoundItem;
use crate::game::play::{Help, RoundStatus, Winnability};
use crate::game::rounds::EndlessRun;
use crate::game::widgets::{BODY, CENTRED, column};
use crate::game::words::{Phrase, grouped, say};
use crate::rules::{Loss, StarScores, Status};
use crate::save::Run;

/// `ended_run` is the run that this stage was the last of, with its mode's rules.
pub(super) fn spawn(
    sheet: &mut ChildSpawnerCommands,
    main: &MainRoundItem,
    ended_run: Option<(Run, &EndlessRun)>,
) {
    let help = main.help;
    let help_had = match ended_run {
        Some((run, rules)) => help_in_run(run, rules, help),
        None => say!("help-used", hints = help.hints, undo = help.used_undo.to_string()),
    };
    let remarks = [
        best(main),
        explanation(main.now, main.round.level.stars),
        Some(help_had),
        help.saw_verdict.then(|| say!("saw-verdict")),
        (help.relaxed && main.round.level.time_limit.is_some()).then(|| say!("played-relaxed")),
    ];
    sheet.spawn(column(2.0)).with_children(|lines| {
        for remark in remarks.into_iter().flatten() {
            lines.spawn((BODY.text(remark), CENTRED));
        }
    });
}

fn best(main: &MainRoundItem) -> Option<Phrase> {
    let before = main.help.best_before.filter(|_| main.is_won())?;
    (main.now.score <= before.score).then(|| say!("best", score = grouped(before.score.0)))
}

fn help_in_run(run: Run, rules: &EndlessRun, help: &Help) -> Phrase {
    let hints = rules.hints.saturating_sub(run.hints).saturating_add(help.hints);
    let is_helped = run.helped || help.used_undo || help.saw_verdict;
    say!("run-help", hints = hints, helped = is_helped.to_string())
}

fn explanation(now: &RoundStatus, stars: Option<StarScores>) -> Option<Phrase> {
    match now.status {
        Status::Won => {
            let next = [stars?.two, stars?.three].into_iter().find(|&needed| needed > now.score)?;
            Some(say!("next-star", score = grouped(next.0)))
        }
        Status::Lost(Loss::NoShuffleHelps) => Some(say!("no-shuffle-helps")),
        Status::Lost(Loss::NoMoveLeft) if now.deal == Winnability::Winnable => {
            Some(Phrase::sentences([say!("dead-end"), say!("deal-was-winnable")]))
        }
        Status::Playing | Status::Stuck | Status::Lost(_) => {
            (now.deal == Winnability::Winnable).then(|| say!("deal-was-winnable"))
        }
    }
}
