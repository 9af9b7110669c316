//! What a race adds to the player's records.

use bevy::prelude::*;

use super::finish::Standings;
use super::opponent::Opponent;
use super::series::{Race, Racer, seat_of};
use crate::game::input::Side;
use crate::game::play::{Clock, Help, MainBoard, Round};
use crate::game::saves::Persistent;
use crate::referee;
use crate::save::Records;

/// On the player's board, once its race against a bot is in the records.
#[derive(Component, Clone, Copy)]
pub(super) enum Counted {
    AsBegun,
    AsEnded,
}

/// A race counts as lost until it is won, so leaving it in any way is a loss.
pub(super) fn count_race(
    mut commands: Commands,
    board: Single<(Entity, &Clock, &Help, Option<&Counted>), With<MainBoard>>,
    standings: Standings,
    race: Res<Race>,
    mut records: ResMut<Persistent<Records>>,
) {
    let Opponent::Bot(pace, _) = race.opponent else { return };
    let (board, clock, help, counted) = *board;
    let mode = race.course.round.mode();
    let ended = standings.both().filter(|both| both.iter().all(|standing| standing.is_over));
    if counted.is_none() && (ended.is_some() || !clock.played.is_zero()) {
        records.begin_race(mode, pace.word());
        commands.entity(board).insert(Counted::AsBegun);
    }
    if let (Some(both), None | Some(Counted::AsBegun)) = (ended, counted) {
        if referee::winner(&both) == Some(seat_of(Side::Left)) {
            records.win_race(mode, pace.word(), help.hints > 0);
        }
        commands.entity(board).insert(Counted::AsEnded);
    }
}

/// A deal that had a hint in a race counts as helped when it is played alone.
pub(super) fn remember_hints(
    boards: Query<(&Round, &Help), (With<Racer>, Changed<Help>)>,
    race: Res<Race>,
    mut records: ResMut<Persistent<Records>>,
) {
    for (round, help) in boards {
        if help.hints > 0 {
            records.note_help(race.course.key(), round.seed);
        }
    }
}
