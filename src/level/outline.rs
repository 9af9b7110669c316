//! Finds where each value of a file starts and ends, which `ron` does not tell.

use std::mem;

use super::error::Fault;
use super::limits;
use super::scan::{Bracket, Lexeme, Scanner};
use super::source::Span;
use super::value::{Group, Item, Shape, Value, Word};
use super::wording::quoted;
use crate::rules::{link, swap};

pub(super) const HOW_TO_START: &str =
    "a level starts with `Link(` or `Swap(`, as in `Link(board: [\"1 2 2 1\"])`";

/// The one value that a file holds.
pub(super) fn of(text: &str) -> Result<Value, Fault> {
    let scanner = Scanner::new(text);
    let mut outliner = Outliner { scanner, next: Lexeme::End, span: 0..0, values: 0 };
    outliner.file().map_err(|fault| outliner.scanner.runaway.unwrap_or(fault))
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
