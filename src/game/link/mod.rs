//! Link Two in the window.

mod brushes;
mod buttons;
mod combo;
mod fuses;
mod goals;
mod hud;
mod learning;
mod light;
mod pairs;
mod path;
mod picked;
mod pieces;
mod presets;
mod profile;
mod racing;
mod refusal;
mod rewind;
mod rule_notice;
mod rules_page;
mod select;
mod shuffle;
mod signs;
mod speech;
mod sprites;
mod stretches;
mod stuck;
mod tools;

use bevy::prelude::*;

use crate::game::flow::GameSystems;
use crate::game::modes::mode_entity;
use crate::game::play::{self, MissedPairs, Session, ShownGoals};
use crate::game::room;
use crate::rules::link::Link;
use combo::Combo;

/// Link Two (连连看). Add it beside [`DuilianPlugin`](super::DuilianPlugin).
#[derive(Clone, Copy, Debug)]
pub struct LinkPlugin;

impl Plugin for LinkPlugin {
    fn build(&self, app: &mut App) {
        app.world_mut().spawn((
            mode_entity::<Link>(profile::profile()),
            hud::HUD,
            presets::free_play(),
            presets::ENDLESS_RUN,
            racing::RACE_FIGURES,
            tools::tools(),
        ));
        app.register_required_components::<Session<Link>, Combo>();
        app.register_required_components::<Session<Link>, ShownGoals>();
        app.register_required_components::<Session<Link>, MissedPairs>();
        app.add_plugins((play::mode_plugin::<Link>, room::mode_plugin::<Link>));

        let rules = (
            select::select_tiles,
            select::highlight_kind,
            pairs::solve_path,
            shuffle::seek_shuffle,
            rewind::seek_way_back,
        );
        app.add_systems(
            Update,
            (combo::expire, rules.chain()).chain().in_set(GameSystems::ApplyRules),
        );
        app.add_observer(pairs::draw_path).add_observer(pairs::clear_and_slide);
        app.add_observer(combo::break_off).add_observer(racing::tell_big_combo);
        app.add_observer(pieces::explain_new_face);
        app.add_observer(refusal::explain).add_observer(path::draw_hint);
        app.add_observer(pieces::show_effects).add_observer(pieces::crack_crates);
        app.add_observer(fuses::show_shortest).add_observer(fuses::show_picked);
        app.add_observer(picked::show_picture).add_observer(picked::show_aim);
        app.add_observer(picked::hide).add_observer(goals::send_to_goals);
        app.add_observer(learning::note_wrong_answer).add_observer(learning::note_hint);
        app.add_observer(learning::note_answer);

        let signs = (signs::spawn_fence, signs::point_arrows, rule_notice::tell_rules);
        let verdict = (stuck::note_goal_out_of_reach, light::seek_verdict).chain();
        let follow = (signs, goals::update, verdict, light::count_as_help, learning::recall);
        app.add_systems(Update, follow.in_set(GameSystems::UpdateEntities));
        // By then a board that was reset in this frame has been laid out, and its tiles are on their cells.
        app.add_systems(Update, pieces::restyle_tiles.in_set(GameSystems::CheckEnd));
        let show = (hud::show, buttons::show, combo::show, light::show, stuck::offer_ways_out);
        app.add_systems(Update, show.in_set(GameSystems::UpdateUi));
    }
}
