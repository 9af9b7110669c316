//! Finds the words, strings and punctuation of a text, and passes over spaces and comments.

use std::iter;

use super::characters::{half_width, is_line_end};
use super::error::Fault;
use super::source::Span;
use super::wording::quoted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Lexeme {
    /// A name or a number, in half-width characters.
    Word(String),
    Text(Text),
    Open(Bracket),
    Close(Bracket),
    Colon,
    Comma,
    End,
}

/// A string, still with its escapes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Text {
    /// As typed, but in the straight quotes that `ron` knows.
    pub(super) ron: String,
    /// What stands between the quotes.
    pub(super) inside: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bracket {
    pub(super) open: char,
    pub(super) close: char,
}

impl Bracket {
    pub(super) const ROUND: Self = Self { open: '(', close: ')' };
    pub(super) const SQUARE: Self = Self { open: '[', close: ']' };
    pub(super) const CURLY: Self = Self { open: '{', close: '}' };
}

/// The comments of a text that starts outside any string or comment.
pub(super) fn comments(text: &str) -> impl Iterator<Item = Span> {
    let mut scanner = Scanner::new(text);
    iter::from_fn(move || {
        loop {
            if let Some(comment) = scanner.comment().ok()? {
                return Some(comment);
            }
            scanner.next().ok().filter(|(lexeme, _)| *lexeme != Lexeme::End)?;
        }
    })
}

pub(super) struct Scanner<'a> {
    text: &'a str,
    at: usize,
    /// The first string that ran past the end of its line. RON allows it, but in a file that then
    /// makes no sense, a lost quote is the likely cause.
    pub(super) runaway: Option<Fault>,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0, runaway: None }
    }

    pub(super) fn next(&mut self) -> Result<(Lexeme, Span), Fault> {
        while self.comment()?.is_some() {}
        let start = self.at;
        let lexeme = if let Some(text) = self.string()? {
            Lexeme::Text(text)
        } else if self.at_word() {
            Lexeme::Word(self.word()?)
        } else {
            self.punctuation()?
        };
        Ok((lexeme, start..self.at))
    }

    /// Passes over spaces, and then over a comment if one comes next.
    fn comment(&mut self) -> Result<Option<Span>, Fault> {
        while self.ahead().next().is_some_and(char::is_whitespace) {
            self.take();
        }
        let start = self.at;
        if self.eat("//") {
            self.at += self.rest().find(is_line_end).unwrap_or(self.rest().len());
        } else if self.eat("/*") {
            let opening = start..self.at;
            let mut depth = 1;
            while depth > 0 {
                if self.eat("*/") {
                    depth -= 1;
                } else if self.eat("/*") {
                    depth += 1;
                } else if self.take().is_none() {
                    return Err(Fault::new(
                        &opening,
                        "this comment never ends",
                        "end it with `*/`",
                    ));
                }
            }
        }
        Ok((start < self.at).then_some(start..self.at))
    }

    fn at_word(&self) -> bool {
        let in_word = |next: char| !next.is_whitespace() && !"()[]{}:,\"';=".contains(next);
        self.ahead().next().is_some_and(in_word) && !self.sees("//") && !self.sees("/*")
    }

    fn word(&mut self) -> Result<String, Fault> {
        let start = self.at;
        while self.at_word() {
            self.take();
        }
        let word: String = self.text[start..self.at].chars().map(half_width).collect();
        let (cause, fix) = if word.contains(char::is_control) {
            (
                "a control character stands here, as in a binary file or a terminal's colour codes",
                "take it out, and save the level as plain text",
            )
        } else if word.starts_with('#') && word != "#!" {
            (
                "`#` starts no comment in RON",
                "a comment starts with `//`, and a wall stands in a string: \"#\"",
            )
        } else {
            return Ok(word);
        };
        Err(Fault::new(&(start..self.at), cause, fix))
    }

    fn punctuation(&mut self) -> Result<Lexeme, Fault> {
        let start = self.at;
        let fix = match self.take().map(half_width) {
            None => return Ok(Lexeme::End),
            Some('(') => return Ok(Lexeme::Open(Bracket::ROUND)),
            Some('[') => return Ok(Lexeme::Open(Bracket::SQUARE)),
            Some('{') => return Ok(Lexeme::Open(Bracket::CURLY)),
            Some(')') => return Ok(Lexeme::Close(Bracket::ROUND)),
            Some(']') => return Ok(Lexeme::Close(Bracket::SQUARE)),
            Some('}') => return Ok(Lexeme::Close(Bracket::CURLY)),
            Some(':') => return Ok(Lexeme::Colon),
            Some(',') => return Ok(Lexeme::Comma),
            Some('=') => "a colon stands between a field and its value: `kinds: 5`",
            Some(';') => "commas part fields and rows",
            Some(_) => "text stands in double quotes: \"1 2 1\"",
        };
        let cause = format!("{} has no meaning here", quoted(&self.text[start..self.at]));
        Err(Fault::new(&(start..self.at), cause, fix))
    }

    fn string(&mut self) -> Result<Option<Text>, Fault> {
        let start = self.at;
        let raw = self.rest().strip_prefix('r').map(|rest| rest.trim_start_matches('#'));
        let text = match raw {
            Some(rest) if rest.starts_with('"') => self.raw(self.rest().len() - rest.len() - 1),
            _ if self.sees("\"") => self.escaped(),
            _ => return Ok(None),
        };
        let typed = &self.text[start..text.as_ref().map_or(self.text.len(), |_| self.at)];
        let line = typed.split(is_line_end).next().unwrap_or(typed);
        let unclosed = || {
            let cause = match line.starts_with('"') && line.contains(['“', '”']) {
                true => {
                    "this string opens with a straight quote, and a curly quote cannot close it"
                }
                false => "this string is never closed",
            };
            Fault::new(&(start..start + line.len()), cause, "end it with `\"` on the same line")
        };
        if line.len() < typed.len() && !line.ends_with('\\') {
            self.runaway.get_or_insert_with(unclosed);
        }
        text.map(Some).ok_or_else(unclosed)
    }

    fn raw(&mut self, hashes: usize) -> Option<Text> {
        let from = self.at + "r\"".len() + hashes;
        let closing = format!("\"{}", "#".repeat(hashes));
        let inside = from..from + self.text[from..].find(&closing)?;
        let ron = self.text[self.at..inside.end + closing.len()].to_owned();
        self.at += ron.len();
        Some(Text { ron, inside })
    }

    /// Within straight quotes a curly one is a character like any other, as a name may need.
    fn escaped(&mut self) -> Option<Text> {
        let straight = self.take()? == '"';
        let from = self.at;
        loop {
            let inside = from..self.at;
            let next = self.take()?;
            if next == '\\' {
                self.take();
            } else if next == '"' || !straight && half_width(next) == '"' {
                return Some(Text { ron: format!("\"{}\"", &self.text[inside.clone()]), inside });
            }
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn ahead(&self) -> impl Iterator<Item = char> {
        self.rest().chars().map(half_width)
    }

    fn sees(&self, ascii: &str) -> bool {
        self.ahead().take(ascii.len()).eq(ascii.chars())
    }

    fn eat(&mut self, ascii: &str) -> bool {
        self.sees(ascii) && ascii.chars().all(|_| self.take().is_some())
    }

    fn take(&mut self) -> Option<char> {
        self.rest().chars().next().inspect(|next| self.at += next.len_utf8())
    }
}
