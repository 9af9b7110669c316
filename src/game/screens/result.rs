//! How a game ended, and the ways on from there.

use std::path::PathBuf;

use bevy::prelude::*;

use super::stars;
use crate::game::flow::Menu;
use crate::game::input::Shortcut;
use crate::game::jobs::Job;
use crate::game::kept::Vault;
use crate::game::play::{Help, Modes, Notice, Outlook, Pilot, Round, Standing, begin_next, hud};
use crate::game::theme::widgets::*;
use crate::game::theme::{Cue, Phrase, Sound, Toast, grouped, say};
use crate::rules::StarScores;
use crate::save::{Warning, save_replay};
use crate::{Loss, Status};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Result), spawn);
}

fn spawn(
    mut commands: Commands,
    (round, help): (Res<Round>, Res<Help>),
    standing: If<Res<Standing>>,
    mut cues: MessageWriter<Cue>,
) {
    let is_won = standing.status == Status::Won;
    cues.write(if is_won { Sound::Win } else { Sound::Loss }.into());
    dialog(
        &mut commands,
        DespawnOnExit(Menu::Result),
        title(standing.status, round.pilot),
        |sheet| {
            let is_played = round.pilot == Pilot::Player;
            if is_won && is_played {
                let earned = StarScores::earned(round.level.stars, standing.score);
                sheet.spawn(centred(row(8.0))).with_children(|row| stars::spawn(row, earned));
            }
            sheet.spawn((FIGURE.sized(40.0).text(grouped(standing.score.0)), CENTRED));
            if is_played {
                let remarks = [
                    best(&standing, &help),
                    explanation(&standing, round.level.stars),
                    Some(help_used(&help)),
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
            sheet.spawn(hud::notice(None));
            ways_on(sheet, &round, &standing);
        },
    );
}

fn ways_on(sheet: &mut ChildSpawnerCommands, round: &Round, standing: &Standing) {
    let (is_won, is_played) = (standing.status == Status::Won, round.pilot == Pilot::Player);
    if let Some(next) = round.next().filter(|_| is_won && is_played) {
        sheet.spawn(main_button(say!("next-level"), Shortcut::Enter, move |world| {
            next.clone().begin(world)
        }));
        sheet.spawn(hud::retry_button());
    } else {
        sheet.spawn(main_button(
            say!("same-deal"),
            Shortcut::Enter,
            begin_next(|round| round.again(Pilot::Player)),
        ));
    }
    if round.can_redeal() {
        sheet.spawn(hud::new_deal_button());
    }
    if !is_won && standing.deal == Outlook::Winnable {
        sheet.spawn(button(
            say!("watch-line"),
            Shortcut::Key('W'),
            begin_next(|round| round.again(Pilot::WinningLine)),
        ));
    }
    if !is_won && standing.can_undo() {
        sheet.spawn(hud::undo_button());
    }
    sheet.spawn(evenly(10.0)).with_children(|row| {
        row.spawn(button(say!("save-replay"), Shortcut::Key('V'), save));
        row.spawn(hud::leave_button(round, Shortcut::Escape));
    });
}

fn save(world: &mut World) {
    let Some(record) = world.resource::<Modes>().0.iter().find_map(|mode| (mode.record)(world))
    else {
        return;
    };
    let home = world.resource::<Vault>().home.clone();
    world.spawn(Job::new(move || save_replay(&home, &record), tell_where));
}

fn tell_where(
    In(saved): In<Result<PathBuf, Warning>>,
    mut commands: Commands,
    mut notice: ResMut<Notice>,
) {
    match saved {
        Ok(_) => notice.0 = Some(say!("replay-saved")),
        Err(warning) => commands.trigger(Toast(warning.into())),
    }
}

fn best(standing: &Standing, help: &Help) -> Option<Phrase> {
    let before = help.best_before.filter(|_| standing.status == Status::Won)?;
    Some(if standing.score > before.score {
        say!("new-best")
    } else {
        say!("best", score = grouped(before.score.0))
    })
}

fn help_used(help: &Help) -> Phrase {
    say!("help-used", hints = help.hints, undo = help.used_undo.to_string())
}

fn title(status: Status, pilot: Pilot) -> Phrase {
    match status {
        Status::Won if pilot == Pilot::Player => say!("won"),
        Status::Won => say!("won-watched"),
        Status::Lost(Loss::OutOfMoves) => say!("out-of-moves"),
        Status::Lost(Loss::OutOfTime) => say!("out-of-time"),
        _ => say!("no-move-left"),
    }
}

fn explanation(standing: &Standing, stars: Option<StarScores>) -> Option<Phrase> {
    match standing.status {
        Status::Won => {
            let next =
                [stars?.two, stars?.three].into_iter().find(|&needed| needed > standing.score)?;
            Some(say!("next-star", score = grouped(next.0)))
        }
        Status::Lost(Loss::NoShuffleHelps) => Some(say!("no-shuffle-helps")),
        _ => (standing.deal == Outlook::Winnable).then(|| say!("deal-was-winnable")),
    }
}
