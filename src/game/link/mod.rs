//! Link Two in the window.

mod buttons;
mod combo;
mod hud;
mod light;
mod pairs;
mod presets;
mod profile;
mod racing;
mod refusal;
mod route;
mod rules_page;
mod select;
mod shuffle;
mod signs;
mod sprites;
mod stuck;
mod tools;

use bevy::prelude::*;

use super::flow::GameSystems;
use super::play::{self, Session};
use super::theme::binding;
use crate::rules::link::Link;

/// Link Two (连连看). Add it beside [`DuilianPlugin`](super::DuilianPlugin).
#[derive(Clone, Copy, Debug)]
pub struct LinkPlugin;

impl Plugin for LinkPlugin {
    fn build(&self, app: &mut App) {
        app.register_required_components::<Session<Link>, combo::Combo>();
        app.add_plugins((
            play::mode_plugin::<Link>,
            binding::plugin::<Session<Link>>,
            binding::plugin::<combo::Combo>,
        ));

        app.add_observer(racing::tell_big_combo);

        let rules = (
            combo::expire,
            select::select_tiles,
            select::highlight_kind,
            pairs::solve_path,
            shuffle::seek_shuffle,
        );
        app.add_systems(Update, rules.chain().in_set(GameSystems::ApplyRules));
        app.add_observer(pairs::draw_path).add_observer(pairs::clear_and_slide);
        app.add_observer(combo::break_off);
        app.add_observer(refusal::explain).add_observer(route::draw_hint);
        let follow = (hud::spawn, signs::spawn, light::seek_verdict, light::count_as_help);
        app.add_systems(Update, follow.in_set(GameSystems::UpdateEntities));
    }
}
