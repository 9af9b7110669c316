//! What the player asked for, kept in order until the board can take it.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Clock, Jumped, Notice, Pilot, Round};
use crate::game::board::Gesture;
use crate::game::flow::{Frame, Menu, Screen, go};
use crate::game::rest::{Need, Wake};
use crate::game::theme::Tempo;
use crate::rules::Move;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Intents>().init_resource::<Doing>().add_message::<Attempt>();
    app.add_systems(OnExit(Screen::Playing), |mut intents: ResMut<Intents>| intents.0.clear());
    let systems = (queue_gestures, take_next).chain().run_if(in_state(Screen::Playing));
    app.add_systems(Update, systems.in_set(Frame::Intend));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Intent {
    Gesture(Gesture),
    /// A move that needs no picking, from a bot or a winning line.
    Play(Move),
    Hint,
    Shuffle,
    Undo,
    Redo,
    Rewind,
}

#[derive(Resource, Default)]
pub(super) struct Intents(pub(super) VecDeque<Intent>);

/// The one intent of this frame.
#[derive(Resource, Default, Deref)]
pub(crate) struct Doing(Option<Intent>);

/// Intents wait for as long as an entity has this.
#[derive(Component, Default)]
pub(crate) struct Holds;

/// Two cells for the mode's rules to judge.
#[derive(Message, Clone, Copy)]
pub(crate) struct Attempt(pub(crate) Move);

/// A command for a button: closes any menu and asks for `intent`.
pub(crate) fn ask(intent: Intent) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        world.resource_mut::<Intents>().0.push_back(intent);
        go(Menu::None)(world);
    }
}

/// A run condition.
pub(crate) fn doing(intent: Intent) -> impl Fn(Res<Doing>) -> bool + Clone {
    move |doing| doing.0 == Some(intent)
}

fn queue_gestures(
    mut gestures: MessageReader<Gesture>,
    mut intents: ResMut<Intents>,
    round: Res<Round>,
) {
    let on_tiles = gestures.read().filter(|gesture| !matches!(gesture, Gesture::Stroke { .. }));
    intents
        .0
        .extend(on_tiles.filter(|_| round.pilot == Pilot::Player).copied().map(Intent::Gesture));
}

fn take_next(
    (mut intents, mut doing): (ResMut<Intents>, ResMut<Doing>),
    (holds, mut jumps): (Query<(), With<Holds>>, MessageReader<Jumped>),
    clock: Res<Clock>,
    mut attempts: MessageWriter<Attempt>,
    mut notice: ResMut<Notice>,
    mut tempo: ResMut<Tempo>,
    mut wake: ResMut<Wake>,
) {
    if clock.has_run_out() {
        intents.0.clear();
    }
    // After a jump, tiles stand on the cells of the old position until the board is laid out again.
    let is_free = jumps.read().count() == 0 && holds.is_empty();
    doing.0 = intents.0.pop_front_if(|_| is_free);
    if !holds.is_empty() && !intents.0.is_empty() {
        // A quick player does not wait for a cascade.
        tempo.hasten(6.0);
    }
    if let Some(intent) = doing.0 {
        wake.need(Need::Frame);
        notice.set_if_neq(Notice(None));
        if let Intent::Play(chosen) = intent {
            attempts.write(Attempt(chosen));
        }
    }
}
