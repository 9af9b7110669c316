//! Playing a level, written once for every mode: dealing, input, the clock, hints, undo and the end.

mod clock;
mod dial;
mod hint;
pub(super) mod hud;
mod intent;
mod keep;
mod mode;
mod pilot;
mod round;
mod session;
mod standing;
mod undo;

use bevy::prelude::*;

pub(super) use clock::Clock;
pub(super) use dial::{Brush, Dial, Scale, Tools};
pub(super) use intent::{Attempt, Doing, Holds, Intent, ask, doing};
pub(super) use mode::{FreePlay, ModeInfo, Modes, Playable, Profile, Topic, dealt_rows, looks};
pub(super) use pilot::Pilot;
pub(super) use round::{Listed, Origin, Playlist, Round, begin_next, leave};
pub use session::position;
pub(super) use session::{Jumped, Session};
pub(super) use standing::{Help, Notice, Outlook, Standing};

use super::flow::Frame;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Modes>();
    app.add_plugins((
        session::plugin,
        pilot::plugin,
        intent::plugin,
        clock::plugin,
        standing::plugin,
    ));
}

/// Adds `M` to the title screen, and runs the shared systems for its levels.
pub(super) fn mode_plugin<M: Playable>(app: &mut App) {
    app.world_mut().get_resource_or_init::<Modes>().0.push(ModeInfo::of::<M>());
    app.configure_sets(
        Update,
        InPlay::of::<M>().run_if(resource_exists::<Session<M>>).after(Frame::Collect),
    );
    app.add_plugins((
        session::mode_plugin::<M>,
        keep::mode_plugin::<M>,
        standing::mode_plugin::<M>,
        hint::mode_plugin::<M>,
        undo::mode_plugin::<M>,
        pilot::mode_plugin::<M>,
    ));
}

/// The systems that run while a level of one mode is on the board.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct InPlay(std::any::TypeId);

impl InPlay {
    pub(super) fn of<M: Playable>() -> Self {
        Self(std::any::TypeId::of::<M>())
    }
}
