//! Starting the race that was chosen, once its opponent has been looked up.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::choices::{Choices, Rival};
use crate::game::flow::Screen;
use crate::game::input::HoldsActions;
use crate::game::jobs::Done;
use crate::game::modes::Modes;
use crate::game::race::{BotPace, Opponent, Race, StartRace, own_speed};
use crate::game::rounds::{ChosenLevel, daily_deal, daily_job, making_dialog};
use crate::game::saves::Saves;
use crate::game::words::{Toast, say};
use crate::level::Level;
use crate::rules::{Cancel, Seed};
use crate::save::Day;

pub(super) fn start_race(
    _: On<Activate>,
    mut commands: Commands,
    choices: Res<Choices>,
    modes: Modes,
) {
    let Some((course, mode)) = choices.course().zip(choices.mode(&modes)) else { return };
    if let Some(level) = course.level.clone() {
        return commands.run_system_cached_with(find_opponent, level);
    }
    let today = Day::today();
    let go_on = move |mut done: On<Done<Option<Level>>>, mut commands: Commands| {
        if let Some(level) = done.answer.take().and_then(|level| daily_deal(level, today)) {
            commands.run_system_cached_with(find_opponent, level);
        }
    };
    making_dialog(
        &mut commands,
        (daily_job(mode, today, go_on), DespawnOnExit(Screen::Race)),
        course.name.clone(),
    );
}

fn find_opponent(
    In(mut course): In<ChosenLevel>,
    mut commands: Commands,
    choices: Res<Choices>,
    saves: Res<Saves>,
) {
    if let Some(level) = course.level_to_redeal() {
        course.round.level = level;
        course.round.seed = Seed::fresh();
    }
    let Choices { rival, best_of, has_pressure, .. } = *choices;
    let look_up = move |saves: &Saves, _: &Cancel| {
        let opponent = match rival {
            Rival::Bot(BotPace::Matched) => {
                Opponent::Bot(BotPace::Matched, own_speed(saves, course.round.mode()))
            }
            Rival::Bot(pace) => Opponent::bot(pace),
            Rival::Person => Opponent::Person,
            Rival::OwnBest => return saves.load_best_game(course.key()).map(Race::against_ghost),
        };
        Some(Race::new(course, opponent).with_rules(best_of, has_pressure))
    };
    commands.spawn((saves.job(look_up, start), HoldsActions, DespawnOnExit(Screen::Race)));
}

fn start(mut done: On<Done<Option<Race>>>, mut commands: Commands) {
    match done.answer.take() {
        Some(race) => commands.trigger(StartRace(race)),
        None => commands.trigger(Toast(say!("race-no-best"))),
    }
}
