//! The controls under the report, which act on what it says.

use bevy::prelude::*;

use super::analysis::Analysis;
use super::controls::number_box;
use super::document::LevelDocument;
use super::tasks::tune;
use crate::game::input::Shortcut;
use crate::game::pace;
use crate::game::play::NumberRange;
use crate::game::theme::binding::{self, enabled_if, says};
use crate::game::theme::say;
use crate::game::theme::widgets::*;
use crate::rating::WinRate;
use crate::rules::StarScores;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(WantedWins(USUAL_WINS)).add_plugins(binding::plugin::<WantedWins>);
}

const USUAL_WINS: u32 = 60;
const PERCENT: NumberRange = NumberRange::new(1..=100, USUAL_WINS).by(5);

/// The percentage of its games that the typical player is to win.
#[derive(Resource)]
struct WantedWins(u32);

pub(super) fn fill(panel: &mut ChildSpawnerCommands) {
    panel.spawn(pace_stepper());
    let get = |world: &World| Some(world.resource::<WantedWins>().0);
    let set = |world: &mut World, percent: Option<u32>| {
        percent.into_iter().for_each(|percent| world.insert_resource(WantedWins(percent)));
    };
    let value = says(|wins: &WantedWins| say!("bot-wins", percent = wins.0));
    let step = move |world: &mut World, adjust| {
        let percent = PERCENT.adjusted(get(world), adjust);
        set(world, percent);
    };
    let start = |world: &mut World| {
        let wanted = WinRate::percent(world.resource::<WantedWins>().0 as u8);
        tune(world, wanted);
    };
    let start = (growing(default()), children![button(say!("tune"), Shortcut::Key('T'), start)]);
    panel.spawn(stepper_around(start, number_box(value, PERCENT, get, set), step));
    let stars = says(|analysis: &Analysis| match suggested_stars(analysis) {
        Some(StarScores { two, three }) => say!("use-stars", two = two.0, three = three.0),
        None => say!("no-stars-to-use"),
    });
    panel.spawn((
        button(stars, Shortcut::None, use_stars),
        enabled_if(|analysis: &Analysis| suggested_stars(analysis).is_some()),
    ));
}

fn pace_stepper() -> impl Bundle {
    let name = says(|document: &LevelDocument| pace::name(document.pace));
    stepper(say!("pace"), name, pace::NAME_WIDTH, |world, adjust| {
        let mut document = world.resource_mut::<LevelDocument>();
        document.pace = pace::adjusted(document.pace, adjust);
    })
}

fn suggested_stars(analysis: &Analysis) -> Option<StarScores> {
    analysis.rating.as_ref()?.suggested_stars()
}

fn use_stars(world: &mut World) {
    if let stars @ Some(_) = suggested_stars(world.resource()) {
        world.resource_mut::<LevelDocument>().edit(|draft| draft.set_stars(stars));
    }
}
