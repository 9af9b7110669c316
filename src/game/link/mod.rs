//! Link Two in the window.

mod combo;
mod hud;
mod light;
mod look;
mod pairs;
mod profile;
mod select;
mod shuffle;
mod signs;
mod stuck;
mod tools;
mod topics;
mod ways;

use bevy::prelude::*;

use super::flow::{Frame, Menu};
use super::play::{self, InPlay, Intent, Jumped, Session, doing};
use super::theme::binding;
use crate::rules::link::Link;

/// Link Two (连连看). Add it beside [`DuilianPlugin`](super::DuilianPlugin).
#[derive(Clone, Copy, Debug)]
pub struct LinkPlugin;

impl Plugin for LinkPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            play::mode_plugin::<Link>,
            binding::plugin::<Session<Link>>,
            binding::plugin::<combo::Combo>,
        ));
        app.init_resource::<combo::Combo>().add_message::<pairs::Linked>();

        let rules = (
            combo::expire,
            select::select_tiles,
            select::light_up_kind,
            pairs::solve_path,
            shuffle::seek_shuffle.run_if(doing(Intent::Shuffle)),
        );
        let follow = (
            (hud::spawn, signs::spawn).run_if(resource_added::<Session<Link>>),
            combo::break_off.run_if(on_message::<Jumped>),
            pairs::draw_path,
            pairs::clear_and_slide,
            light::seek_verdict,
        );
        let systems = (rules.chain().in_set(Frame::Rules), follow.in_set(Frame::Follow));
        app.add_systems(Update, systems.in_set(InPlay::of::<Link>()));
        app.add_systems(
            OnEnter(Menu::Stuck),
            stuck::spawn.run_if(resource_exists::<Session<Link>>),
        );
    }
}
