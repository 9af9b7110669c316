//! A file's values, each with where it starts and ends.

use serde::de::DeserializeOwned;

use super::scan::{Bracket, Text};
use super::source::Span;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Value {
    pub(super) span: Span,
    pub(super) shape: Shape,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Word(String),
    Text(Text),
    Group(Group),
}

/// Items in brackets, perhaps after a name: `[1, 2]`, `Collect(kind: 1, count: 9)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Group {
    pub(super) head: Option<Word>,
    pub(super) bracket: Bracket,
    pub(super) inside: Span,
    pub(super) items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Item {
    pub(super) key: Option<Word>,
    pub(super) value: Value,
    pub(super) comma: Option<Span>,
}

/// A word as it is read, and where it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Word {
    pub(super) text: String,
    pub(super) span: Span,
}

impl Value {
    /// What `ron` makes of it.
    pub(super) fn parse<T: DeserializeOwned>(&self) -> Result<T, ron::Error> {
        ron::from_str(&self.ron()).map_err(|error| error.code)
    }

    /// The value on one line, in ASCII punctuation and without comments.
    pub(super) fn ron(&self) -> String {
        match &self.shape {
            Shape::Word(ron) | Shape::Text(Text { ron, .. }) => ron.clone(),
            Shape::Group(group) => {
                let item = |item: &Item| match &item.key {
                    Some(key) => format!("{}: {}", key.text, item.value.ron()),
                    None => item.value.ron(),
                };
                let items = group.items.iter().map(item).collect::<Vec<_>>().join(", ");
                format!("{}{}{items}{}", group.name(), group.bracket.open, group.bracket.close)
            }
        }
    }

    /// The value itself, the one within `Some(..)`, or nothing for `None`.
    pub(super) fn given(&self) -> Option<&Self> {
        match &self.shape {
            Shape::Word(word) if word == "None" => None,
            Shape::Group(group) if group.name() == "Some" => match &group.items[..] {
                [Item { key: None, value, .. }] => Some(value),
                _ => Some(self),
            },
            _ => Some(self),
        }
    }

    pub(super) fn group(&self) -> Option<&Group> {
        if let Shape::Group(group) = &self.shape { Some(group) } else { None }
    }

    pub(super) fn list(&self) -> Option<&Group> {
        self.group().filter(|group| group.bracket == Bracket::SQUARE)
    }
}

impl Group {
    pub(super) fn name(&self) -> &str {
        self.head.as_ref().map_or("", |head| &head.text)
    }

    pub(super) fn item(&self, key: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.key() == Some(key))
    }

    /// The value of a field, unless it is left out or `None`.
    pub(super) fn field(&self, key: &str) -> Option<&Value> {
        self.item(key)?.value.given()
    }
}

impl Item {
    pub(super) fn key(&self) -> Option<&str> {
        self.key.as_ref().map(|key| key.text.as_str())
    }

    /// From its key to the end of its value.
    pub(super) fn span(&self) -> Span {
        self.key.as_ref().map_or(&self.value.span, |key| &key.span).start..self.value.span.end
    }
}
