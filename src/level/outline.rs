//! Where each value of a file starts and ends, which `ron` does not tell.

use std::mem;

use serde::de::DeserializeOwned;

use super::characters::quoted;
use super::error::Fault;
use super::limits;
use super::scan::{Bracket, Lexeme, Scanner, Text};
use super::source::Span;
use crate::rules::{link, swap};

pub(super) const HOW_TO_START: &str =
    "a level starts with `Link(` or `Swap(`, as in `Link(board: [\"1 2 2 1\"])`";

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
    /// The one value that a file holds.
    pub(super) fn outline(text: &str) -> Result<Self, Fault> {
        let scanner = Scanner::new(text);
        let mut outliner = Outliner { scanner, next: Lexeme::End, span: 0..0, values: 0 };
        outliner.file().map_err(|fault| outliner.scanner.runaway.unwrap_or(fault))
    }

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

struct Outliner<'a> {
    scanner: Scanner<'a>,
    next: Lexeme,
    /// Of `next`.
    span: Span,
    values: usize,
}

impl Outliner<'_> {
    fn advance(&mut self) -> Result<(Lexeme, Span), Fault> {
        let (next, span) = self.scanner.next()?;
        Ok((mem::replace(&mut self.next, next), mem::replace(&mut self.span, span)))
    }

    fn file(&mut self) -> Result<Value, Fault> {
        self.advance()?;
        // `#![enable(implicit_some)]` asks for nothing that is not allowed anyway.
        while matches!(&self.next, Lexeme::Word(word) if word == "#!") {
            self.advance()?;
            self.value(0)?;
        }
        if self.next == Lexeme::End {
            return Err(Fault::new(&(0..0), "the file is empty: it holds no level", HOW_TO_START));
        }
        let value = self.value(0)?;
        if self.next == Lexeme::Comma {
            self.advance()?;
        }
        // What does not even start as a level is better told that.
        if self.next != Lexeme::End && value.group().is_some_and(|group| group.head.is_some()) {
            let fix = "a file holds one level: take this out, or look for a `)` too many above";
            return Err(Fault::new(&self.span, "there is more text after the level's end", fix));
        }
        Ok(value)
    }

    fn value(&mut self, depth: usize) -> Result<Value, Fault> {
        self.values += 1;
        if self.values > limits::VALUES {
            let cause = format!("the file holds more than {} values", limits::VALUES);
            let (link, swap) = (link::MAX_SIDE, swap::MAX_SIDE);
            let fix = format!(
                "a board is at most {link} x {link} in Link Two, and {swap} x {swap} in Swap Three"
            );
            return Err(Fault::new(&self.span, cause, fix));
        }
        match self.advance()? {
            (Lexeme::Word(text), span) if self.next == Lexeme::Open(Bracket::ROUND) => {
                let (_, opening) = self.advance()?;
                self.group(Some(Word { text, span }), Bracket::ROUND, opening, depth + 1)
            }
            (Lexeme::Word(word), span) => Ok(Value { span, shape: Shape::Word(word) }),
            (Lexeme::Text(text), span) => Ok(Value { span, shape: Shape::Text(text) }),
            (Lexeme::Open(bracket), opening) => self.group(None, bracket, opening, depth + 1),
            (_, span) => {
                let fix = if depth == 0 { HOW_TO_START } else { "write a value, or take this out" };
                Err(Fault::new(&span, "a value is missing here", fix))
            }
        }
    }

    fn group(
        &mut self,
        head: Option<Word>,
        bracket: Bracket,
        opening: Span,
        depth: usize,
    ) -> Result<Value, Fault> {
        if depth > limits::DEPTH {
            let cause = format!("brackets are nested more than {} deep", limits::DEPTH);
            return Err(Fault::new(&opening, cause, "a board is a list of rows, and no deeper"));
        }
        let mut items: Vec<Item> = Vec::new();
        while !matches!(self.next, Lexeme::Close(_) | Lexeme::End) {
            if let Some(Item { comma: None, value, .. }) = items.last() {
                let cause = format!("a comma is missing after {}", quoted(&value.ron()));
                let fix = "commas part fields and rows, a colon follows a field's name, \
                           and text stands in double quotes";
                return Err(Fault::new(&value.span, cause, fix));
            }
            items.push(self.item(bracket, depth)?);
        }
        let Bracket { open, close } = bracket;
        match self.advance()? {
            (Lexeme::Close(found), closing) if found == bracket => {
                let span = head.as_ref().map_or(&opening, |head| &head.span).start..closing.end;
                let inside = opening.end..closing.start;
                Ok(Value { span, shape: Shape::Group(Group { head, bracket, inside, items }) })
            }
            (Lexeme::Close(found), closing) => {
                let cause = format!("`{}` cannot close the `{open}` before it", found.close);
                let fix = format!("add the missing `{close}` or `{}`", found.open);
                Err(Fault::new(&closing, cause, fix))
            }
            _ => {
                let cause = format!("this `{open}` is never closed");
                Err(Fault::new(&opening, cause, format!("add the missing `{close}`")))
            }
        }
    }

    fn item(&mut self, within: Bracket, depth: usize) -> Result<Item, Fault> {
        let (mut key, mut value) = (None, self.value(depth)?);
        if self.next == Lexeme::Colon {
            if within == Bracket::SQUARE {
                let fix = "close the list above with `],`";
                return Err(Fault::new(&value.span, "a field cannot stand in a list", fix));
            }
            self.advance()?;
            let word = Word { text: value.ron(), span: value.span };
            let missing = matches!(self.next, Lexeme::Comma | Lexeme::Close(_) | Lexeme::End);
            if missing {
                let cause = format!("{} has no value", quoted(&word.text));
                return Err(Fault::new(&word.span, cause, "give it one, or take the field out"));
            }
            (key, value) = (Some(word), self.value(depth)?);
        }
        let comma = if self.next == Lexeme::Comma { Some(self.advance()?.1) } else { None };
        Ok(Item { key, value, comma })
    }
}
