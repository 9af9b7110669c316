//! A setting for each goal that a level can have.

use std::iter;

use super::kinds::dealt_kinds;
use crate::game::fields::{Field, NumberField, NumberRange};
use crate::game::swap::badges::badge_of;
use crate::game::widgets::Adjust;
use crate::game::words::{Phrase, say};
use crate::level::{Draft, limits};
use crate::rules::swap::{Goal, MAX_KINDS, Obstacle};
use crate::rules::{Kind, Score};

const ONE_AND_UP: NumberRange = NumberRange::new(limits::Count::RANGE, 1);

pub(super) fn editors() -> impl Iterator<Item = Field<Draft>> {
    let points = NumberRange::new(limits::GoalScore::RANGE, 3000).by(500);
    iter::once(counted(points, |points| Goal::Score(Score(points))))
        .chain(Obstacle::ALL.map(obstacle))
        .chain([counted(ONE_AND_UP, Goal::Pearls), clear()])
        .chain(Kind::first(MAX_KINDS).map(gems))
}

fn gems(kind: Kind) -> Field<Draft> {
    let goal = move |count| Goal::Collect { kind, count };
    counted(NumberRange::new(limits::Count::RANGE, 20), goal).only_if(move |draft| {
        kind.index() < dealt_kinds(draft)
            || asked(draft, goal(1)).is_some()
            || draft.swap_tokens().iter().any(|(_, token)| token.gem_kind() == Some(kind))
    })
}

/// It steps from no goal to all of the obstacle, and on through the counts.
fn obstacle(obstacle: Obstacle) -> Field<Draft> {
    let all = Goal::All(obstacle);
    let read = move |draft: &Draft| match asked(draft, all) {
        Some(goal) => count_of(goal).map_or(say!("goal-all"), Phrase::from),
        None => yes_or_no(false),
    };
    let apply = move |draft: &mut Draft, adjust| {
        let new = match (asked(draft, all).map(count_of), adjust) {
            (None, Adjust::Up) => Some(all),
            (None | Some(None), Adjust::Down) => None,
            (Some(count), _) => {
                let count = ONE_AND_UP.adjusted(count, adjust);
                Some(count.map_or(all, |count| Goal::Count(obstacle, count)))
            }
        };
        replace(draft, all, new);
    };
    let Field { label, icon, number, .. } =
        counted(ONE_AND_UP, move |count| Goal::Count(obstacle, count));
    Field { icon, number, ..Field::new(label, read, apply) }
}

fn clear() -> Field<Draft> {
    let badge = badge_of(Goal::Clear);
    let read = |draft: &Draft| yes_or_no(asked(draft, Goal::Clear).is_some());
    let editor = Field::new(badge.name, read, |draft, _| {
        let new = asked(draft, Goal::Clear).is_none().then_some(Goal::Clear);
        replace(draft, Goal::Clear, new);
    });
    Field { icon: Some(badge.art), ..editor }
}

fn counted(
    range: NumberRange,
    goal: impl Fn(u32) -> Goal + Copy + Send + Sync + 'static,
) -> Field<Draft> {
    let get = move |draft: &Draft| count_of(asked(draft, goal(1))?);
    let set = move |draft: &mut Draft, count: Option<u32>| replace(draft, goal(1), count.map(goal));
    let badge = badge_of(goal(1));
    let editor = NumberField::new(range, get, set).field(badge.name, yes_or_no(false));
    Field { icon: Some(badge.art), ..editor }
}

fn yes_or_no(answer: bool) -> Phrase {
    say!("field-word", word = answer.to_string())
}

fn count_of(goal: Goal) -> Option<u32> {
    match goal {
        Goal::Score(Score(count))
        | Goal::Pearls(count)
        | Goal::Collect { count, .. }
        | Goal::Count(_, count) => Some(count),
        Goal::All(_) | Goal::Clear => None,
    }
}

/// Whether two goals ask for the same thing, however much of it.
fn is_alike(one: Goal, other: Goal) -> bool {
    let without_count = |goal| match goal {
        Goal::Score(_) => Goal::Score(Score(1)),
        Goal::Pearls(_) => Goal::Pearls(1),
        Goal::Collect { kind, .. } => Goal::Collect { kind, count: 1 },
        Goal::All(obstacle) | Goal::Count(obstacle, _) => Goal::All(obstacle),
        Goal::Clear => Goal::Clear,
    };
    without_count(one) == without_count(other)
}

fn asked(draft: &Draft, like: Goal) -> Option<Goal> {
    draft.goals().into_iter().find(|&goal| is_alike(goal, like))
}

/// Puts `new` in the place of the first goal that is `like` it, or else at the end.
fn replace(draft: &mut Draft, like: Goal, new: Option<Goal>) {
    let mut goals = draft.goals();
    let old = goals.iter().position(|&goal| is_alike(goal, like));
    goals.splice(old.map_or(goals.len()..goals.len(), |at| at..at + 1), new);
    draft.set_goals(&goals);
}
