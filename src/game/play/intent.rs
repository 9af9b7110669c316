//! What a player asked for, kept in order until their board can take it.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::clock::Clock;
use super::round::{Notice, PlayedBy};
use crate::game::board::{BoardInput, Gesture, OnBoard};
use crate::game::flow::{GameSystems, Menu};
use crate::game::navigation::Go;
use crate::rules::{Move, Turn};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(queue_gesture).add_systems(Update, take_next.in_set(GameSystems::TakeIntent));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Intent {
    Gesture(Gesture),
    /// Two cells for the mode's rules to judge: picked by gestures, or chosen by a bot.
    Play(Move),
    Hint,
    Shuffle,
    Undo,
    Redo,
    Rewind,
    /// To any position of a game that is watched.
    GoTo(Turn),
}

/// On a board: the intents that wait, oldest first.
#[derive(Component, Default, Deref)]
#[require(CurrentIntent)]
pub(crate) struct Intents(VecDeque<Intent>);

impl Intents {
    pub(super) const CAPACITY: usize = 512;

    pub(super) fn replace_all(&mut self, intent: Intent) {
        self.0 = [intent].into();
    }

    /// A full queue drops the intent.
    pub(crate) fn push(&mut self, intent: Intent) {
        if self.0.len() < Self::CAPACITY {
            self.0.push_back(intent);
        }
    }
}

/// On a board: its one intent of this frame.
#[derive(Component, Default)]
pub(crate) struct CurrentIntent(pub(crate) Option<Intent>);

/// A board's intents wait for as long as it or one of its children has this.
#[derive(Component, Default)]
pub(crate) struct BlocksInput;

/// The observer of a button that closes any menu, and asks `board` for `intent`.
pub(crate) fn ask(
    board: Entity,
    intent: Intent,
) -> impl Fn(On<Activate>, Commands, Query<&mut Intents>) {
    move |_, mut commands, mut boards| {
        if let Ok(mut intents) = boards.get_mut(board) {
            intents.push(intent);
        }
        commands.trigger(Go::Menu(Menu::None));
    }
}

fn queue_gesture(input: On<BoardInput>, mut boards: Query<&mut Intents, With<PlayedBy>>) {
    if let Ok(mut intents) = boards.get_mut(input.board)
        && !matches!(input.gesture, Gesture::Stroke { .. })
    {
        intents.push(Intent::Gesture(input.gesture));
    }
}

fn take_next(
    boards: Query<(Entity, &mut Intents, &mut CurrentIntent, &mut Notice, &Clock)>,
    blocked: OnBoard<With<BlocksInput>>,
) {
    for (board, mut intents, mut current, mut notice, clock) in boards {
        current.0 = None;
        if intents.is_empty() {
            continue;
        }
        if clock.has_run_out() {
            intents.0.clear();
        } else if !blocked.any(board) {
            current.0 = intents.0.pop_front();
        }
        // These end a press, and the notice may be the answer to that very press.
        let ends_press =
            |intent| matches!(intent, Intent::Gesture(Gesture::Tap(_) | Gesture::Drag { .. }));
        if current.0.is_some_and(|intent| !ends_press(intent)) {
            notice.set_if_neq(Notice(None));
        }
    }
}
