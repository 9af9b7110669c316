//! How a game ended, and the ways on from there.

mod buttons;
mod count_up;
mod remarks;
mod stars;
mod summary;

use bevy::prelude::*;

use super::main_round::{HasUsualMenus, MainRound, MainRoundItem};
use crate::game::flow::Menu;
use crate::game::modes::PerMode;
use crate::game::play::{Notice, RoundInfo, Rounds, hud};
use crate::game::rounds::EndlessRun;
use crate::game::sound::{PlaySound, Sound};
use crate::game::widgets::{CENTRED, FIGURE, centred, dialog, row};
use crate::game::words::{Phrase, say};
use crate::rules::{Loss, StarScores, Status};
use count_up::CountUp;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((count_up::plugin, stars::plugin));
    app.add_systems(OnEnter(Menu::Result), spawn);
}

fn spawn(
    mut commands: Commands,
    main: Single<MainRound, HasUsualMenus>,
    rounds: Rounds,
    runs: PerMode<EndlessRun>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let Some(round) = rounds.info(main.board) else { return };
    sounds.write(if main.is_won() { Sound::Win } else { Sound::Loss }.into());
    if !main.is_won() {
        // A word on the last move that was tried would read as the reason for the loss.
        commands.entity(main.board).insert(Notice(None));
    }
    // The last stage of a run shows all that the run has come to.
    let ended_run = main.run().filter(|_| !main.is_won());
    let score = ended_run.unwrap_or_default().score + main.now.score;
    dialog(&mut commands, DespawnOnExit(Menu::Result), title(&main, &round), |sheet| {
        if main.is_won() && round.is_played {
            let earned = StarScores::earned(round.level.stars, main.now.score);
            sheet.spawn(centred(row(8.0))).with_children(|line| stars::spawn(line, earned));
        }
        sheet.spawn((FIGURE.sized(40.0).bundle(), CountUp::to(score), CENTRED));
        if round.is_played {
            remarks::spawn(sheet, &main, ended_run.zip(runs.get(round.level.mode())));
            summary::spawn(sheet, &main);
        }
        sheet.spawn(hud::notice(main.board, None));
        buttons::spawn(sheet, &main, &round);
    });
}

fn title(main: &MainRoundItem, round: &RoundInfo) -> Phrase {
    match main.now.status {
        Status::Won if round.is_played => say!("won"),
        Status::Won => say!("won-watched"),
        Status::Lost(_) if main.run().is_some() => say!("run-over"),
        Status::Lost(Loss::OutOfMoves) => say!("out-of-moves"),
        Status::Lost(Loss::OutOfTime) => say!("out-of-time"),
        Status::Lost(Loss::GoalOutOfReach) => say!("goal-out-of-reach"),
        Status::Playing | Status::Stuck | Status::Lost(Loss::NoMoveLeft | Loss::NoShuffleHelps) => {
            say!("no-move-left")
        }
    }
}
