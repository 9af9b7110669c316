//! Changes to the list of Swap Three's goals.

use super::Draft;
use super::edit::Edits;
use crate::level::modes::swap::goals;
use crate::level::value::{Group, Item};
use crate::rules::swap::Goal;

impl Draft {
    /// The goals that can be read, whatever else is wrong.
    pub(crate) fn goals(&self) -> Vec<Goal> {
        let items = self.goal_list().into_iter().flat_map(|list| &list.items);
        items.filter_map(|item| goals::goal(&item.value).ok()).collect()
    }

    pub(crate) fn set_goals(&mut self, goals: &[Goal]) {
        let written: Vec<String> = goals.iter().copied().map(goals::written).collect();
        if written.is_empty() {
            self.set_field("goals", None);
        } else if self.goal_list().is_none() {
            self.set_field("goals", Some(&format!("[{}]", written.join(", "))));
        } else {
            self.change(|draft, edits| {
                draft.goal_list().into_iter().for_each(|list| set_items(edits, list, &written));
            });
        }
    }

    fn goal_list(&self) -> Option<&Group> {
        self.level.field("goals")?.list()
    }
}

/// Makes a list hold `values`. One that goes from the middle leaves the others beside their comments.
fn set_items(edits: &mut Edits, list: &Group, values: &[String]) {
    let items = &list.items;
    let same = |(item, value): &(&Item, &String)| item.value.ron() == **value;
    let same_at_end = items.iter().rev().zip(values.iter().rev()).take_while(same).count();
    let gone = values.len() - same_at_end..items.len() - same_at_end;
    let rewritten = if gone.is_empty() { values } else { &values[..gone.start] };
    for (item, value) in items.iter().zip(rewritten) {
        edits.set_value(&item.value, value);
    }
    match values.get(items.len()..) {
        Some(added) => edits.append(list, added),
        None => edits.remove(&items[gone.clone()], items[..gone.start].last()),
    }
}
