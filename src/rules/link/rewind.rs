//! Going back to the last position of a game that can be proved winnable.

use super::work::Limit;
use super::{CanWin, Link};
use crate::rules::{Budget, History, Turn, Verdict};

/// Gives nothing if no earlier position is known to be winnable. All the searches share `budget`.
pub(crate) fn rewound(history: History<Link>, budget: Budget) -> Option<History<Link>> {
    let (Turn(last_win), _) = history.last_line(history.previous()?)?;
    let halvings = (history.turn().0 - last_win).next_power_of_two().ilog2();
    let deadline = Limit::from(budget).work.deadline();
    rewound_by(history, |history| {
        (!deadline.has_passed()).then(|| CanWin::of(history).answer_within(budget.part(halvings)))
    })
}

/// No move saves a lost position, so this searches the history by halves. A position that stays
/// unknown says nothing of those after it, so they are searched in a later pass.
///
/// `search` answers for the present position of a history, or gives nothing once it has no work left.
pub(super) fn rewound_by(
    mut history: History<Link>,
    mut search: impl FnMut(&History<Link>) -> Option<Verdict>,
) -> Option<History<Link>> {
    let latest = history.previous()?;
    let mut turns = Vec::new();
    loop {
        if turns.is_empty() {
            turns = unsearched_turns(&history, latest)?;
        }
        let middle = turns.len() / 2;
        let Some(&turn) = turns.get(middle) else { break };
        history.go_to(turn);
        if history.verdict().is_none() {
            let Some(verdict) = search(&history) else { break };
            history.learn(&history.game().clone(), verdict);
        }
        if let Some(Verdict::Solved(_)) = history.verdict() {
            turns.drain(..=middle);
        } else {
            turns.truncate(middle);
        }
    }
    let (last_win, _) = history.last_line(latest)?;
    history.go_to(last_win);
    Some(history)
}

/// The turns from the last known win up to `latest` that have no verdict yet.
fn unsearched_turns(history: &History<Link>, latest: Turn) -> Option<Vec<Turn>> {
    let (last_win, _) = history.last_line(latest)?;
    let turns = (last_win.0..=latest.0).map(Turn);
    Some(turns.filter(|&turn| !history.has_verdict_at(turn)).collect())
}
