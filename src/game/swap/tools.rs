//! What the workbench can change in a Swap Three level.

use super::badges::describe;
use crate::game::play::{Brush, Dial, Scale, Tools};
use crate::game::theme::{Phrase, say};
use crate::level::Draft;
use crate::rules::swap::{Goal, MAX_KINDS, Token};
use crate::rules::{Kind, Score};

pub(super) fn tools() -> Tools {
    let switches = [
        Dial::switch("specials", say!("dial-specials")),
        Dial::switch("refill", say!("dial-refill")),
    ];
    let rules = Dial::size(1)
        .into_iter()
        .chain([kinds(), moves(), Dial::seconds(), Dial::hints()])
        .chain(switches);
    Tools { brushes: brushes(), rules: rules.collect(), goals: goals() }
}

pub(super) fn kinds() -> Dial {
    let scale = Scale { least: 2, most: MAX_KINDS.into(), step: 1, usual: 6 };
    Dial::number("kinds", say!("dial-kinds"), scale, say!("automatic"))
}

fn moves() -> Dial {
    Dial::number(
        "moves",
        say!("dial-moves"),
        Scale { least: 1, most: 999, step: 1, usual: 25 },
        say!("no-limit"),
    )
}

fn brushes() -> Vec<Brush> {
    let solid = |(word, name)| Brush::solid(word, name);
    let fixed = [
        ("?", "dealt"),
        (".", "empty"),
        ("#", "wall"),
        ("x", "crate"),
        ("xx", "crate"),
        ("xxx", "crate"),
        ("m", "moss"),
        ("p", "pearl"),
        ("*", "prism"),
    ]
    .map(solid);
    let coats = [("?i", "ice"), ("?ii", "ice"), ("?l", "lock")]
        .map(|coated| Brush { over: coat, ..solid(coated) });
    let powers = [("", "typed"), ("-", "line"), ("|", "line"), ("+", "bomb")];
    let gems = Kind::first(MAX_KINDS)
        .flat_map(|kind| powers.map(|(mark, name)| Brush::solid(format!("{kind}{mark}"), name)));
    fixed.into_iter().chain(coats).chain(gems).collect()
}

/// Ice goes under what a cell holds, and a lock over it, wherever the notation allows that.
fn coat(brush: &str, cell: &str) -> Option<String> {
    let (brush, cell): (Token, Token) = (brush.parse().ok()?, cell.parse().ok()?);
    let coated = if brush.locked {
        Token { locked: true, ..cell }
    } else {
        Token { ice: brush.ice, ..cell }
    }
    .to_string();
    coated.parse::<Token>().is_ok().then_some(coated)
}

fn goals() -> Vec<Dial> {
    let points = Scale { least: 500, most: 500_000, step: 500, usual: 3000 };
    let gems = Scale { least: 1, most: 999, step: 1, usual: 20 };
    let mut dials = vec![counted_goal(points, |points| Goal::Score(Score(points)))];
    dials.extend([Goal::Ice, Goal::Crates, Goal::Moss, Goal::Clear].map(plain_goal));
    dials.push(counted_goal(Scale { usual: 1, ..gems }, Goal::Pearls));
    dials.extend(
        Kind::first(MAX_KINDS)
            .map(|kind| counted_goal(gems, move |count| Goal::Collect { kind, count })),
    );
    dials
}

fn plain_goal(goal: Goal) -> Dial {
    let read =
        move |draft: &Draft| say!("dial-word", word = draft.goals().contains(&goal).to_string());
    Dial::new(describe(goal).name, read, move |draft, _| {
        let old = draft.goals().contains(&goal).then_some(goal);
        replace(draft, old, old.is_none().then_some(goal));
    })
}

fn counted_goal(scale: Scale, goal: impl Fn(u32) -> Goal + Copy + Send + Sync + 'static) -> Dial {
    let asked = move |draft: &Draft| {
        draft.goals().into_iter().find_map(|given| match given {
            Goal::Score(Score(count)) | Goal::Pearls(count) | Goal::Collect { count, .. } => {
                (goal(count) == given).then_some(count)
            }
            _ => None,
        })
    };
    let read =
        move |draft: &Draft| asked(draft).map_or(say!("dial-word", word = "false"), Phrase::from);
    let name = describe(goal(1)).name;
    let label = if let Goal::Collect { kind, .. } = goal(1) {
        say!("counted", what = name, left = format!("({kind})"))
    } else {
        name
    };
    Dial::new(label, read, move |draft, notch| {
        let old = asked(draft);
        replace(draft, old.map(goal), scale.turned(old, notch).map(goal));
    })
}

fn replace(draft: &mut Draft, old: Option<Goal>, new: Option<Goal>) {
    let mut goals = draft.goals();
    let place = goals
        .iter()
        .position(|&goal| Some(goal) == old)
        .map_or(goals.len()..goals.len(), |at| at..at + 1);
    goals.splice(place, new);
    draft.set_goals(&goals);
}
