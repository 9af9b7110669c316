//! Swap Three in the window.

mod badges;
mod cascade;
mod fanfare;
mod harvest;
mod hud;
mod look;
mod pieces;
mod profile;
mod select;
mod timing;
mod tools;
mod topics;
mod ways;

use bevy::prelude::*;

use super::flow::{Frame, Screen};
use super::play::{self, InPlay, Jumped, Session};
use super::theme::binding;
use crate::rules::swap::Swap;

/// Swap Three (对对碰). Add it beside [`DuilianPlugin`](super::DuilianPlugin).
#[derive(Clone, Copy, Debug)]
pub struct SwapPlugin;

impl SwapPlugin {
    /// The position that the entities show. During a cascade it goes step by step towards
    /// [`position`](super::position), which has the move's end from the start.
    pub fn shown(world: &World) -> Option<crate::Position> {
        Some(crate::Position::of(Swap::clone(world.get_resource::<cascade::Shown>()?)))
    }
}

impl Plugin for SwapPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((play::mode_plugin::<Swap>, binding::plugin::<cascade::Shown>));
        app.add_message::<cascade::Stepped>();
        app.add_systems(OnExit(Screen::Playing), |mut commands: Commands| {
            commands.remove_resource::<cascade::Shown>()
        });

        let rules = (
            select::select_gems,
            cascade::swap,
            cascade::wait,
            cascade::scan_runs,
            cascade::clear_runs,
            cascade::fall_and_refill,
            cascade::finish,
        );
        let follow = (
            cascade::catch_up.run_if(on_message::<Jumped>),
            hud::spawn.run_if(resource_added::<Session<Swap>>),
            pieces::follow_step,
            fanfare::show_step,
            harvest::send_to_goals,
        );
        let systems = (rules.chain().in_set(Frame::Rules), follow.in_set(Frame::Follow));
        app.add_systems(Update, systems.in_set(InPlay::of::<Swap>()));
    }
}
