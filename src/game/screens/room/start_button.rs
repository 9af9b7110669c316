//! The host's button that starts whatever is next: the match, its next round, or a rematch.

use bevy::prelude::*;

use crate::game::flow::GameSystems;
use crate::game::input::Shortcut;
use crate::game::room::{RoomClient, ask_room};
use crate::game::widgets::{Widgets, main_button};
use crate::game::words::say;
use crate::room::protocol::{Phase, Request};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::UpdateUi));
}

#[derive(Component)]
enum Part {
    Button,
    Label,
}

pub(super) fn start_button() -> impl Bundle {
    (main_button(Part::Label, Shortcut::Key('S'), ask_room(Request::Start)), Part::Button)
}

fn show(parts: Query<(Entity, &Part)>, room: If<Res<RoomClient>>, mut widgets: Widgets) {
    let phase = room.view.info.as_ref().map(|info| info.phase);
    for (widget, part) in parts {
        match part {
            // A host has it from the first frame, so that it is what takes the focus.
            Part::Button => {
                let may_start = room.is_in_charge() && phase != Some(Phase::Racing);
                widgets.set_shown(widget, may_start || room.is_opening());
            }
            Part::Label if phase == Some(Phase::BetweenRounds) => {
                widgets.set_text(widget, say!("room-next-round"));
            }
            Part::Label if room.view.results.is_some() => {
                widgets.set_text(widget, say!("race-rematch"));
            }
            Part::Label => widgets.set_text(widget, say!("race-start")),
        }
    }
}
