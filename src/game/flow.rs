//! The screens, the menus over them, and the order of a frame.

use std::hash::Hash;
use std::path::PathBuf;

use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Menu>();
    let frame = (
        GameSystems::Receive,
        GameSystems::TakeIntent,
        GameSystems::ApplyRules,
        GameSystems::UpdateEntities,
        GameSystems::CheckEnd,
        GameSystems::Animate,
        GameSystems::UpdateUi,
    );
    app.configure_sets(Update, frame.chain());
    let play = (GameSystems::TakeIntent, GameSystems::ApplyRules, GameSystems::CheckEnd);
    app.configure_sets(Update, play.run_if(in_state(Menu::None)));
    app.add_systems(
        StateTransition,
        close_menu.before(StateTransitionSystems::DependentTransitions),
    );
}

/// What fills the window. Other code may read this state, but only the game may set it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Screen {
    /// The choice of mode.
    #[default]
    Title,
    /// The map of a campaign or a pack.
    Levels,
    /// The levels of one mode in the player's own folder.
    MyLevels,
    /// The choices of free play.
    FreePlay,
    /// The saved replays.
    Replays,
    /// A level in play.
    Playing,
    /// The level editor.
    Workbench,
    /// The top tens and the totals.
    Records,
    /// One mode's daily boards, by month.
    Calendar,
    /// The choices of a race.
    Race,
    /// The list of packs, or of those that are lessons.
    Packs,
    /// The editor of a pack.
    PackEditor,
    /// The making of a lesson from a word list.
    NewLesson,
    /// The ways into a room.
    Rooms,
    /// A room between its rounds.
    Room,
    /// A room's round, for someone who watches it.
    Projector,
}

impl Screen {
    /// Whether it is for authors, and so may need a desktop's window.
    pub(crate) fn is_editor(self) -> bool {
        matches!(self, Self::Workbench | Self::PackEditor)
    }
}

/// What lies over the screen. Play and its clock stop while there is one.
///
/// Other code may read this state, but only the game may set it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Menu {
    /// Nothing.
    #[default]
    None,
    /// The pause menu, which hides the board.
    Pause,
    /// How the game ended.
    Result,
    /// Typing in a seed.
    Seed,
    /// The rules of each mode.
    Rules,
    /// The settings.
    Settings,
    /// Whose art and fonts the game uses.
    Credits,
    /// The two people of a race each take a device.
    Join,
    /// The seconds before a race starts or goes on.
    Countdown,
    /// The choice of a tile set.
    Tiles,
    /// The choice of keys and gamepad buttons.
    Controls,
    /// What stars have opened, and what they will.
    Rewards,
    /// The ways to play besides the campaigns.
    Ways,
    /// The ways to make levels and packs.
    Create,
    /// Saving and restoring a backup.
    Backup,
    /// Pasting or typing a link.
    OpenLink,
}

/// The steps of a frame, in order. Input has been read before them, in `PreUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameSystems {
    /// Finished jobs deliver their answers, and clocks tick.
    Receive,
    /// Each board takes the oldest intent from its queue.
    TakeIntent,
    /// The rules carry it out, or take the next step of a cascade.
    ApplyRules,
    /// Entities and components follow what the rules did.
    UpdateEntities,
    /// Once a board has settled, its game may end or its bot may move.
    CheckEnd,
    Animate,
    /// Texts, buttons and sound catch up.
    UpdateUi,
}

/// A menu goes in the same frame as its screen, or its buttons could be pressed over the next one.
fn close_menu(screen: Res<NextState<Screen>>, mut menu: ResMut<NextState<Menu>>) {
    if !matches!(*screen, NextState::Unchanged) {
        menu.set(Menu::None);
    }
}

/// Opens a file as if it were dropped on the window.
#[derive(Event)]
pub(crate) struct OpenFile(pub(crate) PathBuf);

/// Shows a file's word list on the screen that makes a lesson of it.
#[derive(Event, Clone)]
pub(crate) struct OpenList {
    pub(crate) name: String,
    pub(crate) content: Vec<u8>,
}
