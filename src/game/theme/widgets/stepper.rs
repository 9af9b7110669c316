//! A setting with a button on each side of its value.

use bevy::prelude::*;

use super::{LABEL, ONE_LINE, SMALL, centred, pressable, row, square};
use crate::game::theme::{Phrase, palette};

/// Which way a setting is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notch {
    Down,
    Up,
}

impl Notch {
    /// The next of `count` choices after `index`, going round at the ends.
    pub(crate) fn round(self, index: usize, count: usize) -> usize {
        (index + if self == Self::Up { 1 } else { count - 1 }) % count
    }
}

/// `value` is a binding that gives a phrase, in a space `width` wide.
pub(crate) fn stepper(
    label: Phrase,
    value: impl Bundle,
    width: f32,
    turn: impl Fn(&mut World, Notch) + Clone + Send + Sync + 'static,
) -> impl Bundle {
    let knob = |sign: &str, notch| {
        let turn = turn.clone();
        let node = Node { border_radius: BorderRadius::MAX, ..centred(square(30.0)) };
        (
            node,
            pressable(palette::BUTTON, move |world| turn(world, notch)),
            children![LABEL.text(sign)],
        )
    };
    (
        Node { flex_shrink: 0.0, ..row(2.0) },
        children![
            (SMALL.text(label), ONE_LINE, Node { flex_grow: 1.0, ..default() }),
            knob("−", Notch::Down),
            (
                centred(Node { width: px(width), flex_shrink: 0.0, ..default() }),
                children![(LABEL.sized(14.0).bundle(), value, ONE_LINE)]
            ),
            knob("+", Notch::Up),
        ],
    )
}
