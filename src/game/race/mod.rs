//! A race: two boards of one deal, against a bot, a ghost or a second person.
//!
//! Each board is an ordinary one of `play/`. What is here starts the two together, and judges them.

mod challenge;
mod countdown;
mod finish;
mod hud;
mod join;
mod meter;
mod opponent;
mod pause;
mod pressure;
mod records;
mod result;
mod result_cover;
mod series;
mod stuck;

use bevy::prelude::*;

pub(super) use challenge::challenge_button;
pub(super) use opponent::own_speed;
pub(crate) use opponent::{Bot, Opponent};
pub(super) use series::{BestOf, Race};

use super::flow::GameSystems;
use super::input::Side;
use super::play::Raced;
use super::theme::binding;

/// Races, in whichever modes the app has.
pub(super) struct RacePlugin;

impl Plugin for RacePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((binding::plugin::<Race>, meter::plugin, countdown::plugin, join::plugin));
        app.add_plugins((pause::plugin, result::plugin, result_cover::plugin));
        app.add_observer(pressure::veil_the_other);

        let follow =
            (hud::spawn, meter::spawn.run_if(has_new_boards), pause::resume.run_if(has_new_boards));
        app.add_systems(Update, follow.in_set(GameSystems::UpdateEntities).run_if(is_racing));
        let judge = (stuck::shuffle, pressure::lift, finish::stop_the_loser, finish::skip_waits);
        app.add_systems(Update, judge.chain().in_set(GameSystems::CheckEnd).run_if(is_racing));
        let count = (records::count_race, records::remember_hints);
        app.add_systems(Update, count.in_set(GameSystems::CheckEnd).run_if(is_racing));
    }
}

/// On a board: which of the two it is. In a tall window the left one is on top.
#[derive(Component, Clone, Copy)]
struct Racer(Side);

fn is_racing(boards: Query<(), With<Raced>>) -> bool {
    !boards.is_empty()
}

fn has_new_boards(boards: Query<(), Added<Raced>>) -> bool {
    !boards.is_empty()
}
