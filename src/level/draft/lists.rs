//! Changes to the lists of a Swap Three level: goals, weights, exits, portals, spouts and treasures.

use super::Draft;
use crate::level::Listed;
use crate::level::value::{Value, parse_start};
use crate::rules::swap::Goal;

impl Draft {
    /// The items of a list that can be read, whatever else is wrong.
    pub(crate) fn list<T: Listed>(&self) -> Vec<T> {
        self.items(T::FIELD).into_iter().filter_map(read).collect()
    }

    /// An item that goes from the middle leaves the others beside their comments.
    pub(crate) fn set_list<T: Listed>(&mut self, wanted: &[T]) {
        self.set_items(T::FIELD, wanted, read, T::written);
    }

    /// Takes out the item at `index` of [`Self::list`].
    pub(crate) fn remove_item<T: Listed>(&mut self, index: usize) {
        let others = self.list::<T>().into_iter().enumerate().filter(|&(at, _)| at != index);
        self.set_list(&Vec::from_iter(others.map(|(_, item)| item)));
    }

    pub(crate) fn goals(&self) -> Vec<Goal> {
        self.list()
    }

    pub(crate) fn set_goals(&mut self, goals: &[Goal]) {
        self.set_list(goals);
    }

    /// The weights that can be read. There are none if the field is left out.
    pub(crate) fn weights(&self) -> Vec<u32> {
        self.items("weights").into_iter().filter_map(Value::parse).collect()
    }

    pub(crate) fn set_weights(&mut self, weights: &[u32]) {
        self.set_items("weights", weights, |item| item.parse(), |weight| weight.to_string());
    }

    fn items(&self, field: &str) -> Vec<Value<'_>> {
        self.document.level().field(field).and_then(Value::list).unwrap_or_default()
    }

    fn set_items<T: Copy + PartialEq>(
        &mut self,
        field: &str,
        wanted: &[T],
        read: fn(Value) -> Option<T>,
        written: fn(T) -> String,
    ) {
        let texts: Vec<String> = wanted.iter().copied().map(written).collect();
        let document = self.document.clone();
        let list = document.level().field(field).filter(|_| !wanted.is_empty());
        let Some((list, items)) = list.zip(list.and_then(Value::list)) else {
            let list = format!("[{}]", texts.join(", "));
            return self.set_field(field, (!wanted.is_empty()).then_some(&list));
        };
        let same = |item: Value, wanted: T| read(item) == Some(wanted);
        let from_the_end = items.iter().rev().zip(wanted.iter().rev());
        let same_at_end = from_the_end.take_while(|&(&item, &new)| same(item, new)).count();
        let gone = wanted.len() - same_at_end..items.len() - same_at_end;
        let rewritten = if gone.is_empty() { wanted } else { &wanted[..gone.start] };
        self.change(|edits, _| {
            for (&item, &new) in items.iter().zip(rewritten) {
                if !same(item, new) {
                    edits.set_value(item, &written(new));
                }
            }
            match texts.get(items.len()..) {
                Some(added) => edits.append(list, added),
                None => edits.remove(&items, gone),
            }
        });
    }
}

fn read<T: Listed>(item: Value) -> Option<T> {
    parse_start(item.ron).0.ok().map(T::read)
}
