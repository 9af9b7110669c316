//! The screens, the menus over them, and the order of a frame.

use bevy::prelude::*;
use bevy::state::state::{FreelyMutableState, StateTransitionSystems};

pub(super) fn plugin(app: &mut App) {
    use Frame::*;
    app.init_state::<Screen>().init_state::<Menu>();
    app.configure_sets(Update, (Collect, Intend, Rules, Follow, Judge, Animate, Show).chain());
    app.configure_sets(Update, (Intend, Rules, Judge).run_if(in_state(Menu::None)));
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
    /// One mode's levels.
    Levels,
    /// The choices of free play.
    FreePlay,
    /// The saved replays.
    Replays,
    /// A level in play.
    Playing,
    /// The level editor.
    Workbench,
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
    /// The ways on from a board with no move.
    Stuck,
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
}

/// The steps of a frame, in order. Input has been read before them, in `PreUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Frame {
    /// Finished background work hands in its answers.
    Collect,
    /// The oldest thing that the player asked for becomes the one to do.
    Intend,
    /// The rules take it, or take the next step of a cascade.
    Rules,
    /// Entities follow what the rules did.
    Follow,
    /// Once all is at rest, the game may end.
    Judge,
    Animate,
    /// Text, buttons and sound catch up.
    Show,
}

/// A menu goes in the same frame as its screen, or its buttons could be pressed over the next one.
fn close_menu(screen: Res<NextState<Screen>>, mut menu: ResMut<NextState<Menu>>) {
    if !matches!(*screen, NextState::Unchanged) {
        menu.set(Menu::None);
    }
}

/// A command that goes to a screen or opens a menu.
pub(super) fn go<S: FreelyMutableState>(state: S) -> impl Fn(&mut World) + Send + Sync + 'static {
    move |world| world.resource_mut::<NextState<S>>().set(state.clone())
}
