//! Playing a level, written once for every mode: dealing, input, the clock, hints, undo and the end.
//!
//! All the state of one game is components of its board entity, so any number can be played at once.

mod autosave;
mod boards;
mod clock;
mod dates;
mod ending;
mod field_editor;
mod goal_card;
mod hint;
pub(super) mod hud;
mod intent;
mod mode;
mod notice;
mod paced;
mod paced_cursor;
mod playback;
mod playlist;
mod results;
mod round;
mod run;
mod session;
mod star_meter;
mod status;
#[cfg(test)]
mod tests;
mod tools;
mod undo;

use bevy::prelude::*;

pub(super) use autosave::LatestRecord;
pub(super) use boards::{HudRoot, MainBoard, Raced, begin_next, leave, main_board};
pub(super) use clock::{Clock, StopsClock, on_a_clock};
pub(super) use field_editor::{FieldEditor, NumberField, NumberRange};
pub(super) use goal_card::{Briefing, Target};
pub(super) use hint::{HintShown, HintSign};
pub(super) use intent::{BlocksInput, CurrentIntent, Intent, Intents, ask};
pub use mode::position;
pub(super) use mode::{
    FreePlay, ModeInfo, ModeProfile, Modes, Playable, Preset, RaceProfile, RuleEntry, RulesPage,
    dealt_rows, sprites,
};
pub(super) use notice::Notice;
pub(super) use paced::{Paced, SHUFFLE_COST};
pub(super) use playlist::{Listing, Playlist, PlaylistEntry};
pub(super) use results::Finished;
pub(super) use round::{Controller, Origin, Round};
pub(super) use run::{EndlessRun, NextStage};
pub(super) use session::{BigCombo, BoardReset, Moved, Session};
pub(super) use star_meter::star_meter;
pub(super) use status::{Help, RoundStatus, Winnability};
pub(super) use tools::{Brush, Control, ListEditor, Pick, Picker, ToolPage, Tools};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Modes>();
    app.add_plugins((boards::plugin, intent::plugin, clock::plugin, status::plugin));
    app.add_plugins((notice::plugin, hint::plugin, playback::plugin, ending::plugin));
    app.add_plugins((autosave::plugin, goal_card::plugin, paced::plugin, paced_cursor::plugin));
}

/// Adds `M` to the title screen, and runs the shared systems for its levels.
pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    app.world_mut().get_resource_or_init::<Modes>().0.push(ModeInfo::of::<M>());
    app.add_plugins((
        session::mode_plugin::<M>,
        autosave::mode_plugin::<M>,
        run::mode_plugin::<M>,
        status::mode_plugin::<M>,
        goal_card::mode_plugin::<M>,
        hint::mode_plugin::<M>,
        undo::mode_plugin::<M>,
        playback::mode_plugin::<M>,
        paced::mode_plugin::<M>,
    ));
}
