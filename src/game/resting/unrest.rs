//! All that keeps the game from resting: what has just happened, what moves, and what is due.

use bevy::a11y::ActionRequest;
use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::KeyboardInput;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;
use bevy::window::WindowResized;

use crate::game::activity::Changes;
use crate::game::flow::{Menu, Screen};
use crate::game::input::{ActionQueue, AwaitsBinding, Focus, HeldInputs};
use crate::game::jobs::Job;
use crate::game::play::{Clock, HudRoot, IncomingMoves, Intents, RoundStatus, StopsClock};
use crate::game::saves::Saves;
use crate::game::words::Announced;

/// What happened in this frame, and whose effects may take further frames to show.
#[derive(SystemParam)]
pub(super) struct RecentEvents<'w, 's> {
    keys: MessageReader<'w, 's, KeyboardInput>,
    input_method: MessageReader<'w, 's, Ime>,
    pointers: MessageReader<'w, 's, PointerInput>,
    resizes: MessageReader<'w, 's, WindowResized>,
    ended_jobs: RemovedComponents<'w, 's, Job>,
    news: Query<'w, 's, (), Added<Announced>>,
    reader: MessageReader<'w, 's, ActionRequest>,
    actions: Res<'w, ActionQueue>,
    focus: Res<'w, Focus>,
    intents: Query<'w, 's, (), Or<(Changed<Intents>, Changed<RoundStatus>)>>,
    scale: Res<'w, UiScale>,
    screen: Res<'w, State<Screen>>,
    menu: Res<'w, State<Menu>>,
    next_screen: Res<'w, NextState<Screen>>,
    next_menu: Res<'w, NextState<Menu>>,
}

impl RecentEvents<'_, '_> {
    pub(super) fn take_any(&mut self) -> bool {
        // All that a pointer does by passing over something shows in the same frame.
        let is_deed = |input: &&PointerInput| !matches!(input.action, PointerAction::Move { .. });
        let messages = self.keys.read().count()
            + self.input_method.read().count()
            + self.pointers.read().filter(is_deed).count()
            + self.resizes.read().count()
            + self.reader.read().count()
            + self.ended_jobs.read().count();
        messages > 0
            || !self.news.is_empty()
            || self.actions.is_changed()
            || self.focus.is_changed()
            || !self.intents.is_empty()
            || self.scale.is_changed()
            || self.screen.is_changed()
            || self.menu.is_changed()
            || !matches!(*self.next_screen, NextState::Unchanged)
            || !matches!(*self.next_menu, NextState::Unchanged)
    }
}

/// The sprites and nodes that came, moved or got another picture in this frame.
#[derive(SystemParam)]
pub(super) struct Movement<'w, 's> {
    sprites: Query<'w, 's, (), Or<(Changed<Transform>, Changed<Sprite>)>>,
    nodes:
        Query<'w, 's, (), Or<(Changed<UiTransform>, Changed<ImageNode>, Changed<ScrollPosition>)>>,
}

impl Movement<'_, '_> {
    pub(super) fn any(&self) -> bool {
        !self.nodes.is_empty() || !self.sprites.is_empty()
    }
}

/// What will change by itself.
#[derive(SystemParam)]
pub(super) struct Timetable<'w, 's> {
    changing: Query<'w, 's, (Entity, &'static Changes)>,
    clocks: Query<'w, 's, &'static Clock>,
    incoming_moves: Query<'w, 's, (Entity, &'static IncomingMoves)>,
    held: Res<'w, HeldInputs>,
    awaiting: Query<'w, 's, (), With<AwaitsBinding>>,
    saves: Res<'w, Saves>,
    jobs: Query<'w, 's, (), With<Job>>,
    awaited: Query<'w, 's, Entity, With<StopsClock>>,
    menu: Res<'w, State<Menu>>,
    boards: Query<'w, 's, (), With<HudRoot>>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Timetable<'_, '_> {
    pub(super) fn most_frequent(&self) -> Option<Changes> {
        let declared = self.changing.iter().map(|(entity, &changes)| (entity, changes));
        let moves =
            self.incoming_moves.iter().filter_map(|(board, moves)| Some((board, moves.changes()?)));
        let entities = declared.chain(moves).filter(|&(entity, _)| !self.is_paused(entity));
        let clocks = self.clocks.iter().filter_map(Clock::changes);
        let repeats = (self.held.is_repeating() || !self.awaiting.is_empty())
            .then_some(Changes::ManyTimesASecond);
        // A write may fail, and its warning is then to be shown.
        let writes = (!self.saves.is_idle()).then_some(Changes::EverySecond);
        entities.map(|(_, changes)| changes).chain(clocks).chain(repeats).chain(writes).max()
    }

    /// Such work needs no frames. A job wakes the game when it is done.
    pub(super) fn has_background_work(&self) -> bool {
        !self.jobs.is_empty() || !self.saves.is_idle()
    }

    /// Whether a board's clock waits for something, such as for the card with its goal to go.
    pub(super) fn holds_up_a_board(&self) -> bool {
        self.awaited.iter().any(|entity| !self.is_paused(entity))
    }

    /// A board in play, and all that is on it, stands still under a menu.
    fn is_paused(&self, entity: Entity) -> bool {
        *self.menu != Menu::None && self.boards.contains(self.parents.root_ancestor(entity))
    }
}
