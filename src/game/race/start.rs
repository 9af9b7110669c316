//! Starting a game of a race: one board for each side, with whoever makes its moves.

use std::sync::Arc;

use bevy::prelude::*;

use super::opponent::Opponent;
use super::series::{Race, Racer};
use crate::game::flow::GameSystems;
use crate::game::input::Side;
use crate::game::navigation::{Go, Route};
use crate::game::play::{
    Bot, HudRoot, IncomingMoves, Opening, PlayedBy, RecordedMoves, Round, StartRounds, StaysOpen,
    Timed,
};
use crate::game::rounds::ChosenLevel;
use crate::level::Level;
use crate::referee::SHUFFLE_COST;
use crate::rules::{Player, Seed};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start);
    let get_ready = get_ready.run_if(any_match_filter::<(With<Racer>, Added<HudRoot>)>);
    app.add_systems(Update, get_ready.in_set(GameSystems::Receive));
}

/// Starts the match's next game, in place of anything that is under way.
#[derive(Event, Clone)]
pub(crate) struct StartRace(pub(crate) Race);

/// Has the screen for choosing a race offer this level first, and this opponent if there is one.
#[derive(Event, Clone)]
pub(crate) struct SuggestRace {
    pub(crate) course: ChosenLevel,
    pub(crate) opponent: Option<Opponent>,
}

/// Unlimited hints would race for the player.
const MOST_HINTS: u32 = 3;

fn start(wanted: On<StartRace>, mut commands: Commands) {
    let race = Race { is_counted: false, ..wanted.0.clone() };
    let chosen = &race.course.round;
    let level = level_for(&race).map_or(chosen.level.clone(), Arc::new);
    let seed = if race.series.games_ended() == 0 { chosen.seed } else { Seed::fresh() };
    let ghost = race.ghost().map(|game| Arc::new(game.clone().on_level(Level::clone(&level))));
    let round = Round::new(level, seed);

    let boards = Side::BOTH.map(|side| {
        let mut board = commands.spawn((
            round.clone(),
            Racer(side),
            Timed::WithoutStops,
            StaysOpen::WhileStuck,
        ));
        let incoming = IncomingMoves::with_shuffle_time(SHUFFLE_COST);
        match (&race.opponent, side, ghost.clone()) {
            (Opponent::Person, ..) => board.insert(PlayedBy(race.devices[side as usize])),
            (_, Side::Left, Some(game)) => {
                board.insert((PlayedBy::default(), Opening::DealOf(game)))
            }
            (_, Side::Left, None) => board.insert(PlayedBy::default()),
            (_, Side::Right, Some(game)) => board.insert((incoming, RecordedMoves(game))),
            (opponent, Side::Right, None) => {
                board.insert((incoming, Bot { player: Player::Typical, speed: opponent.speed() }))
            }
        };
        if let Some(scenery) = race.course.scenery() {
            board.insert(scenery);
        }
        board.id()
    });
    commands.insert_resource(race);
    commands.trigger(StartRounds { boards: boards.into(), back_to: Route::Race });
}

fn level_for(race: &Race) -> Option<Level> {
    let mut level = race.course.round.level.spec();
    level.hints = Some(level.hints.map_or(MOST_HINTS, |hints| hints.min(MOST_HINTS)));
    if race.ghost().is_some_and(|game| game.details().relaxed) {
        level.seconds = None;
    }
    level.for_a_race().check().ok()
}

fn get_ready(mut commands: Commands, race: Res<Race>) {
    commands.trigger(Go::Menu(race.way_to_play()));
}
