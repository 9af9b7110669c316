//! How a game ended, and the ways on from there.

use std::path::PathBuf;

use bevy::prelude::*;

use super::count_up::CountUp;
use super::{daily, endless, records, run, stars};
use crate::game::flow::Menu;
use crate::game::input::Shortcut;
use crate::game::jobs::{Answer, Job};
use crate::game::persistence::SaveStore;
use crate::game::play::{
    Controller, Help, LatestRecord, MainBoard, Modes, Notice, Origin, Playlist, Raced, Round,
    RoundStatus, Winnability, begin_next, hud,
};
use crate::game::race::challenge_button;
use crate::game::theme::binding::BoundTo;
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, PlaySound, Sound, Toast, grouped, say};
use crate::rules::StarScores;
use crate::save::{Run, Warning, save_replay};
use crate::{Loss, Status};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Result), spawn);
}

fn spawn(
    mut commands: Commands,
    board: Single<(Entity, &Round, &Help, &RoundStatus), (With<MainBoard>, Without<Raced>)>,
    modes: Res<Modes>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let (board, round, help, now) = *board;
    // The last stage of a run shows all that the run has come to.
    let ended_run = match round.origin {
        Origin::Run(run) if now.status != Status::Won => Some(run),
        _ => None,
    };
    let score = ended_run.unwrap_or_default().score + now.score;
    let help_had = match ended_run {
        Some(run) => help_in_run(run, round, help, &modes),
        None => help_used(help),
    };
    let is_won = now.status == Status::Won;
    sounds.write(if is_won { Sound::Win } else { Sound::Loss }.into());
    if !is_won {
        // A word on the last move that was tried would read as the reason for the loss.
        commands.entity(board).insert(Notice(None));
    }
    dialog(
        &mut commands,
        (BoundTo(board), DespawnOnExit(Menu::Result)),
        title(now.status, round),
        |sheet| {
            let is_played = round.is_played();
            if is_won && is_played {
                let earned = StarScores::earned(round.level.stars, now.score);
                sheet.spawn(centred(row(8.0))).with_children(|row| stars::spawn(row, earned));
            }
            sheet.spawn((FIGURE.sized(40.0).bundle(), CountUp::to(score), CENTRED));
            if is_played {
                let remarks = [
                    best(now, help),
                    explanation(now, round.level.stars),
                    Some(help_had),
                    help.saw_verdict.then(|| say!("saw-verdict")),
                    (help.relaxed && round.level.time_limit.is_some())
                        .then(|| say!("played-relaxed")),
                ];
                sheet.spawn(column(2.0)).with_children(|lines| {
                    remarks
                        .into_iter()
                        .flatten()
                        .for_each(|remark| _ = lines.spawn((BODY.text(remark), CENTRED)));
                });
            }
            sheet.spawn(records::ResultSummary);
            sheet.spawn(hud::notice(None));
            next_buttons(sheet, board, round, now);
        },
    );
}

/// Where the main button leads. After a player's win, that is never the same deal.
enum WayOn {
    Run,
    Level(Playlist),
    AnotherDay,
    NewDeal,
    Out,
    Retry,
}

impl WayOn {
    fn of(round: &Round, has_won: bool) -> Self {
        match round.playlist.as_ref().map(Playlist::next).filter(Playlist::has_level) {
            _ if round.is_run() => Self::Run,
            _ if !has_won => Self::Retry,
            Some(next) => Self::Level(next),
            None if matches!(round.origin, Origin::Daily(_)) => Self::AnotherDay,
            None if round.can_redeal() => Self::NewDeal,
            None => Self::Out,
        }
    }
}

fn next_buttons(sheet: &mut ChildSpawnerCommands, board: Entity, round: &Round, now: &RoundStatus) {
    let is_won = now.status == Status::Won;
    let moves_on = is_won && round.is_played();
    let way = WayOn::of(round, moves_on);
    let mut main = match &way {
        WayOn::Run => sheet.spawn(run::next_button(moves_on)),
        WayOn::Level(next) => {
            sheet.spawn(button(say!("next-level"), Shortcut::Enter, endless::play(next.clone())))
        }
        WayOn::AnotherDay => sheet.spawn(daily::next_button(round.level.mode())),
        WayOn::NewDeal => sheet.spawn(hud::new_deal_button()),
        WayOn::Out => sheet.spawn(hud::leave_button(round, Shortcut::Escape)),
        WayOn::Retry => sheet.spawn(hud::retry_button()),
    };
    main.insert(MAIN_BUTTON);
    let retries = !matches!(way, WayOn::Run | WayOn::Retry);
    let redeals = round.can_redeal() && !matches!(way, WayOn::NewDeal);
    if retries || redeals {
        sheet.spawn(evenly(10.0)).with_children(|row| {
            if retries {
                row.spawn(hud::retry_button());
            }
            if redeals {
                row.spawn(hud::new_deal_button());
            }
        });
    }
    if !is_won && now.deal == Winnability::Winnable {
        sheet.spawn(button(
            say!("watch-line"),
            Shortcut::Key('W'),
            begin_next(|round| round.again(Controller::WinningLine)),
        ));
    }
    if !is_won && now.can_undo() && !now.has_revealed {
        sheet.spawn(hud::undo_button(board));
    }
    if moves_on && !round.is_run() {
        sheet.spawn(challenge_button(round.origin));
    }
    sheet.spawn(evenly(10.0)).with_children(|row| {
        row.spawn(button(say!("save-replay"), Shortcut::Key('V'), move |world| save(board, world)));
        if !matches!(way, WayOn::Out) {
            row.spawn(hud::leave_button(round, Shortcut::Escape));
        }
    });
}

fn save(board: Entity, world: &mut World) {
    let Some(record) = world.get::<LatestRecord>(board).map(|it| it.record.clone()) else { return };
    let home = world.resource::<SaveStore>().home.clone();
    // It is no child of the board: leaving must not stop it.
    let work = move |_: &_| (board, save_replay(&home, &record));
    world.spawn(Job::new::<Answer<_>, _>(work, tell_where));
}

fn tell_where((In(board), In(saved)): Answer<Result<PathBuf, Warning>>, mut commands: Commands) {
    match saved {
        Ok(_) => _ = commands.entity(board).try_insert(Notice(Some(say!("replay-saved")))),
        Err(warning) => commands.trigger(Toast(warning.into())),
    }
}

fn best(now: &RoundStatus, help: &Help) -> Option<Phrase> {
    let before = help.best_before.filter(|_| now.status == Status::Won)?;
    (now.score <= before.score).then(|| say!("best", score = grouped(before.score.0)))
}

fn help_used(help: &Help) -> Phrase {
    say!("help-used", hints = help.hints, undo = help.used_undo.to_string())
}

fn help_in_run(run: Run, round: &Round, help: &Help, modes: &Modes) -> Phrase {
    let rules = modes.named(round.level.mode()).and_then(|mode| mode.profile.endless_run);
    let earlier_hints = rules.map_or(0, |rules| rules.hints.saturating_sub(run.hints));
    let is_helped = run.helped || help.used_undo || help.saw_verdict;
    say!(
        "run-help",
        hints = earlier_hints.saturating_add(help.hints),
        helped = is_helped.to_string()
    )
}

fn title(status: Status, round: &Round) -> Phrase {
    match status {
        Status::Won if round.is_played() => say!("won"),
        Status::Won => say!("won-watched"),
        Status::Lost(_) if round.is_run() => say!("run-over"),
        Status::Lost(Loss::OutOfMoves) => say!("out-of-moves"),
        Status::Lost(Loss::OutOfTime) => say!("out-of-time"),
        Status::Lost(Loss::GoalOutOfReach) => say!("goal-out-of-reach"),
        Status::Playing | Status::Stuck | Status::Lost(Loss::NoMoveLeft | Loss::NoShuffleHelps) => {
            say!("no-move-left")
        }
    }
}

fn explanation(now: &RoundStatus, stars: Option<StarScores>) -> Option<Phrase> {
    match now.status {
        Status::Won => {
            let next = [stars?.two, stars?.three].into_iter().find(|&needed| needed > now.score)?;
            Some(say!("next-star", score = grouped(next.0)))
        }
        Status::Lost(Loss::NoShuffleHelps) => Some(say!("no-shuffle-helps")),
        Status::Playing | Status::Stuck | Status::Lost(_) => {
            (now.deal == Winnability::Winnable).then(|| say!("deal-was-winnable"))
        }
    }
}
