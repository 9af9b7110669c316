//! What counts towards a goal flies to its counter.

use bevy::prelude::*;

use super::badges::describe;
use super::cascade::Stepped;
use super::hud::GoalIcon;
use crate::game::board::effects::Effects;
use crate::game::board::spot;
use crate::rules::Cell;
use crate::rules::swap::{Content, Event, Goal, Token};

/// More would only hide the board.
const MOST_AT_ONCE: usize = 8;

pub(super) fn send_to_goals(
    mut steps: MessageReader<Stepped>,
    icons: Query<(Entity, &GoalIcon)>,
    mut effects: Effects,
) {
    for step in steps.read() {
        for (icon, &GoalIcon(goal)) in
            icons.iter().filter(|(_, icon)| step.wanted.contains(&icon.0))
        {
            for (nth, cell) in harvest(step, goal).into_iter().take(MOST_AT_ONCE).enumerate() {
                effects.send(
                    describe(goal).art,
                    spot(cell),
                    icon,
                    step.timing.reaching(cell) + 0.1 + 0.04 * nth as f32,
                );
            }
        }
    }
}

/// The cells on which the step got something for `goal`.
fn harvest(step: &Stepped, goal: Goal) -> Vec<Cell> {
    let gone = step
        .events
        .iter()
        .filter_map(|event| if let &Event::Gone(cell) = event { Some(cell) } else { None });
    let lost = |has: fn(Token) -> bool| {
        step.before
            .size()
            .cells()
            .filter(move |&cell| has(step.before[cell]) && !has(step.after[cell]))
            .collect()
    };
    match goal {
        Goal::Collect { kind, .. } if step.is_clearing() => {
            gone.filter(|&cell| step.before[cell].gem_kind() == Some(kind)).collect()
        }
        Goal::Pearls(_) => gone.take(step.pearls_collected()).collect(),
        Goal::Ice => lost(|token| token.ice > 0),
        Goal::Crates => lost(|token| matches!(token.content, Content::Crate { .. })),
        Goal::Moss => lost(|token| token.content == Content::Moss),
        Goal::Collect { .. } | Goal::Score(_) | Goal::Clear => Vec::new(),
    }
}
